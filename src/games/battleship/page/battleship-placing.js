// Placing the fleet, by pointer or by keyboard.
import { cellButton, cursorOf } from "./battleship-cursor.js";
import { cellsOf, drawField } from "./battleship-picture.js";
import { button, h, upTo } from "./dom.js";
import { list, parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */

/**
 * The lengths of the ships that the person has yet to place.
 * @param {Situation} now
 */
export function unplaced({ view }) {
  const { fleet, first } = parts(view);
  return list(fleet).slice(list(first).length).map(Number);
}

/** @param {Table} table */
export function turnShip(table) {
  table.setPageState({ direction: table.pageState.direction === "v" ? "h" : "v" });
}

/**
 * Until the first shot, the button that places the shuffled ships anew. Those that the person has placed stay.
 * @param {Table} table
 * @param {Situation} now
 */
export function shuffleAgainButton(table, { steps }) {
  const place = steps.findLastIndex(({ stone }) => stone === "first");
  const count = steps[place]?.inSeries;
  if (!count) return undefined;
  return button("shuffle-again", say("button-shuffle-again"), () => table.playAtRandom("first", place - count, count));
}

/**
 * The cell under the pointer, or an empty string.
 * @param {PointerEvent} event
 */
const cellUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell") ?? "";

/**
 * The person's field, and beside it the next ship. While they aim, the field shows where that would lie.
 * @param {Table} table
 * @param {Situation} now
 */
export function drawPlacing(table, now) {
  const { view, facts, legal, steps } = now;
  const lengths = unplaced(now);
  const [length] = lengths;
  const direction = length > 1 && table.pageState.direction === "v" ? "v" : "h";
  /** @param {string} cell */
  const aimAt = (cell) => table.setPageState(cell ? { cursor: cell, isAiming: true } : { isAiming: false });
  /** @param {string} cell */
  const placeAt = (cell) => {
    aimAt("");
    if (cell) table.play(cell + direction);
  };

  const aimedMove = cursorOf(table) + direction;
  const covered = table.pageState.isAiming ? cellsOf(aimedMove, length) : [];
  const field = drawField(view, facts, "first", say("own-field"), {
    buttonFor: (cell) => ({
      ...cellButton(table, cell, cell + direction),
      "data-preview": covered.includes(cell) && String(legal.includes(aimedMove)),
      onpointerenter: () => aimAt(cell),
      onfocus: () => aimAt(cell),
      onclick: () => placeAt(cell),
    }),
    isBarred: (cell) => !legal.includes(cell + direction),
  });

  /** @type {import("./dom.js").Attributes} */
  const dragging = {
    onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
    onpointermove: (event) => aimAt(cellUnder(event)),
    onpointerup: (event) => placeAt(cellUnder(event)),
  };
  const label = say("next-ship", { length });
  const segments = upTo(length).map(() => h("span.cell.ship", {}, "■"));
  const turn = button("turn", say("button-turn"), () => turnShip(table), { "data-repeatable": true });
  const shuffle = () => table.playAtRandom("first", steps.length - 1, lengths.length);
  const harbour = h(
    "div.harbour",
    {},
    h("h2", {}, label),
    h("div.actions", {}, turn, button("shuffle", say("button-shuffle"), shuffle)),
    h(`div.dock.${direction}`, { role: "img", "aria-label": label, ...dragging }, segments),
  );
  return h("div.fields", {}, field, harbour);
}
