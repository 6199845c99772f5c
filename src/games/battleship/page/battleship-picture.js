// Draws Battleship fields. Signs say all that the colours do.
import { h, upTo } from "./dom.js";
import { list, pairs, parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/** @typedef {import("./notation.js").Pairs} Pairs */
/**
 * What a field in play has beyond one in a replay.
 * @typedef {object} Controls
 * @property {(cell: string) => import("./dom.js").Attributes} [buttonFor] Makes the cells buttons, with these attributes.
 * @property {Pairs} [odds] Each cell's chance of a ship, from 0 to 1.
 * @property {(cell: string) => boolean} [isBarred] While ships are placed: whether the next one cannot begin there.
 */

const BEFORE_A = "A".charCodeAt(0) - 1;

/** @param {number} column */
const letterOf = (column) => String.fromCharCode(BEFORE_A + column);

/**
 * A cell's name, such as `B3`.
 * @param {number} column
 * @param {number} row
 */
export const cellAt = (column, row) => letterOf(column) + row;

/** @param {string} cell */
export const placeOf = (cell) => ({ column: cell.charCodeAt(0) - BEFORE_A, row: parseInt(cell.slice(1), 10) });

/**
 * The cells of a ship such as `B3h`.
 * @param {string} ship
 * @param {number} length
 */
export function cellsOf(ship, length) {
  const { column, row } = placeOf(ship);
  const offsets = [...Array(length).keys()];
  return offsets.map((offset) => (ship.endsWith("h") ? cellAt(column + offset, row) : cellAt(column, row + offset)));
}

/**
 * The `lengths` that are left after shots with these `outcomes`, such as `miss` and `sunk3`.
 * @param {number[]} lengths
 * @param {string[]} outcomes
 */
function stillAfloat(lengths, outcomes) {
  return outcomes.reduce((afloat, outcome) => {
    const sunk = afloat.findIndex((length) => outcome === `sunk${length}`);
    return afloat.filter((_, index) => index !== sunk);
  }, lengths);
}

/**
 * What is known about the field of `stone`.
 * @param {string} board
 * @param {Pairs} facts
 * @param {string} stone
 */
function readField(board, facts, stone) {
  const part = parts(board);
  const lengths = list(part.fleet).map(Number);
  const shots = pairs(list(stone === "first" ? part["second-shots"] : part["first-shots"]), "-");
  const ships = list(part[stone]);
  return {
    size: Number(part.size),
    ships: ships.flatMap((ship, index) => (ship === "hidden" ? [] : cellsOf(ship, lengths[index]))),
    afloat: ships.length === lengths.length ? stillAfloat(lengths, Object.values(shots)) : [],
    shots,
    lastShot: Object.keys(shots).at(-1),
    sunk: list(facts[`${stone}-sunk`]),
    clear: list(facts[`${stone}-clear`]),
  };
}

/**
 * A cell's CSS class, its sign, and what a screen reader says of it.
 * @param {string} cell
 * @param {ReturnType<typeof readField>} field
 * @param {Controls} controls
 */
function lookOf(cell, { ships, shots, sunk, clear }, { odds, isBarred }) {
  if (shots[cell] === "miss") return { kind: "miss", sign: "•", name: say("cell-miss") };
  if (sunk.includes(cell)) return { kind: "sunk", sign: "✖", name: say("cell-sunk") };
  if (shots[cell]) return { kind: "hit", sign: "✸", name: say("cell-hit") };
  if (ships.includes(cell)) return { kind: "ship", sign: "■", name: say("cell-ship") };
  if (isBarred?.(cell)) return { kind: "clear", sign: "", name: say("cell-barred") };
  if (!isBarred && clear.includes(cell)) return { kind: "clear", sign: "", name: say("cell-empty") };
  if (!odds?.[cell]) return { kind: "open", sign: "", name: "" };
  const percent = Math.round(100 * Number(odds[cell]));
  return { kind: "open", sign: String(percent), name: `${percent}%` };
}

/**
 * The field of `stone`.
 * @param {string} board
 * @param {Pairs} facts
 * @param {string} stone
 * @param {string} title
 * @param {Controls} [controls]
 */
export function drawField(board, facts, stone, title, controls = {}) {
  const field = readField(board, facts, stone);
  const { buttonFor, odds = {} } = controls;
  const bestOdds = Math.max(0, ...Object.values(odds).map(Number));
  /** @param {string} cell */
  const square = (cell) => {
    const { kind, sign, name } = lookOf(cell, field, controls);
    const attributes = {
      "data-cell": cell,
      "data-last": cell === field.lastShot,
      "aria-label": `${cell} ${name}`,
      "--heat": bestOdds > 0 ? Number(odds[cell] ?? 0) / bestOdds : 0,
    };
    if (buttonFor) return h(`button.cell.${kind}`, { type: "button", ...attributes, ...buttonFor(cell) }, sign);
    return h(`span.cell.${kind}`, { role: "img", ...attributes }, sign);
  };
  const edge = (/** @type {string | number} */ text) => h("span.edge", { "aria-hidden": true }, text);
  const numbers = upTo(field.size);
  const topEdge = ["", ...numbers.map(letterOf)].map(edge);
  const rows = numbers.map((row) => [edge(row), numbers.map((column) => square(cellAt(column, row)))]);
  const grid = h("div.sea", { role: "group", "aria-label": title, "--size": field.size }, topEdge, rows);
  const afloat = field.afloat.length > 0 && say("afloat", { lengths: field.afloat.join(" ") });
  return h("div.field", {}, h("h2", {}, title), grid, h("p.afloat", {}, afloat));
}

/**
 * @param {string} board
 * @param {Pairs} facts
 * @param {Pairs} [names] The name of each stone's player.
 */
export function picture(board, facts, names = {}) {
  const titles = { first: say("side-first"), second: say("side-second"), ...names };
  const fields = Object.entries(titles).map(([stone, title]) => drawField(board, facts, stone, title));
  return h("div.fields", {}, fields);
}
