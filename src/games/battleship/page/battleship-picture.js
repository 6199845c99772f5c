// Draws Battleship fields. Signs say all that the colours do.
import { h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { list, parts } from "./words.js";

/** @typedef {import("./words.js").Pairs} Pairs */

/** @param {number} column @param {number} row */
export const cellAt = (column, row) => String.fromCharCode(64 + column) + row;

/** @param {string} cell */
export const placeOf = (cell) => [cell.charCodeAt(0) - 64, parseInt(cell.slice(1), 10)];

/** The cells of a ship such as `B3h`. @param {string} ship @param {number} length */
export function segments(ship, length) {
  const [column, row] = placeOf(ship);
  return upTo(length).map((step) =>
    ship.endsWith("h") ? cellAt(column + step - 1, row) : cellAt(column, row + step - 1),
  );
}

/**
 * The field of `stone`. With `live`, its cells are buttons, to which that adds attributes.
 * @param {string} board @param {Pairs} facts @param {string} stone @param {string} title
 * @param {{ live?: (cell: string) => import("./dom.js").Attributes, odds?: Pairs, barred?: (cell: string) => boolean }} [more]
 */
export function field(board, facts, stone, title, { live, odds, barred } = {}) {
  const part = parts(board);
  const [size, fleet] = [Number(part.size), list(part.fleet).map(Number)];
  const ships = list(part[stone]).flatMap((ship, index) => (ship === "hidden" ? [] : segments(ship, fleet[index])));
  const fired = list(part[stone === "first" ? "second-shots" : "first-shots"]).map((shot) => shot.split("-"));
  const [shots, sunk, clear] = [Object.fromEntries(fired), list(facts[`${stone}-sunk`]), list(facts[`${stone}-clear`])];
  const most = Math.max(0.001, ...Object.values(odds ?? {}).map(Number));
  /** @param {string} cell */
  const look = (cell) => {
    if (shots[cell] === "miss") return ["miss", "•", t("miss", "Wasser")];
    if (shots[cell])
      return sunk.includes(cell) ? ["sunk", "✖", t("sunk", "versenkt")] : ["hit", "✸", t("hit", "Treffer")];
    if (ships.includes(cell)) return ["ship", "■", t("ship", "Schiff")];
    if (barred ? barred(cell) : clear.includes(cell))
      return ["clear", "", barred ? t("not allowed", "nicht erlaubt") : t("empty", "leer")];
    const percent = odds?.[cell] && String(Math.round(100 * Number(odds[cell])));
    return ["open", percent ?? "", percent ? `${percent}%` : ""];
  };
  const square = (/** @type {string} */ cell) => {
    const [kind, sign, name] = look(cell);
    const common = {
      "data-cell": cell,
      "data-last": cell === fired.at(-1)?.[0],
      "aria-label": `${cell} ${name}`,
      "--heat": Number(odds?.[cell] ?? 0) / most,
    };
    return live
      ? h(`button.cell.${kind}`, { type: "button", ...common, ...live(cell) }, sign)
      : h(`span.cell.${kind}`, { role: "img", ...common }, sign);
  };
  const edge = (/** @type {string | number} */ text) => h("span.edge", { "aria-hidden": true }, text);
  const rows = upTo(size).map((row) => [edge(row), upTo(size).map((column) => square(cellAt(column, row)))]);
  const grid = h(
    "div.sea",
    { role: "group", "aria-label": title, "--size": size },
    edge(""),
    upTo(size).map((column) => edge(cellAt(column, 1)[0])),
    rows,
  );
  return h("div.field", {}, h("h2", {}, title), grid);
}

/** @param {string} board @param {Pairs} facts */
export const picture = (board, facts) =>
  h(
    "div.fields",
    {},
    ["first", "second"].map((stone) => field(board, facts, stone, stone)),
  );
