// Placing the fleet, by pointer or by keyboard.
import { cellButton } from "./battleship-cursor.js";
import { cellsOf, drawField } from "./battleship-picture.js";
import { button, h, upTo } from "./dom.js";
import { list, parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/** @typedef {import("./table.js").Table} Table */

/**
 * The button that begins anew, with the person's whole fleet placed at random.
 * @param {Table} table
 * @param {string} view
 */
export function shuffleButton(table, view) {
  const shipCount = list(parts(view).fleet).length;
  return button("shuffle", say("button-shuffle"), () => table.playAtRandom("first", 0, shipCount));
}

/**
 * Marks the `cells` that a ship would cover, and no others.
 * @param {string[]} cells
 * @param {boolean} isLegal
 */
function showPreview(cells, isLegal) {
  for (const square of document.querySelectorAll("button.cell")) {
    const isCovered = cells.includes(square.getAttribute("data-cell") ?? "");
    square.setAttribute("data-preview", isCovered ? String(isLegal) : "");
  }
}

/**
 * The cell under the pointer, or an empty string.
 * @param {PointerEvent} event
 */
const cellUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell") ?? "";

/**
 * The person's field, and beside it the next ship, which has this `length`.
 * @param {Table} table
 * @param {import("./table.js").Situation} now
 * @param {number} length
 */
export function drawPlacing(table, { view, facts, legal }, length) {
  /** @type {"h" | "v"} */
  const direction = table.pageState.direction ?? "h";
  const turnShip = () => {
    table.pageState.direction = direction === "h" ? "v" : "h";
    table.draw();
  };
  const moveAt = (/** @type {string} */ cell) => cell + direction;
  /** @param {string} cell */
  const previewAt = (cell) => showPreview(cell ? cellsOf(moveAt(cell), length) : [], legal.includes(moveAt(cell)));

  const field = drawField(view, facts, "first", say("own-field"), {
    buttonFor: (cell) => ({
      ...cellButton(table, cell, moveAt(cell)),
      onpointerenter: () => previewAt(cell),
      onfocus: () => previewAt(cell),
    }),
    isBarred: (cell) => !legal.includes(moveAt(cell)),
  });

  /** @type {import("./dom.js").Attributes} */
  const dragging = {
    onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
    onpointermove: (event) => previewAt(cellUnder(event)),
    onpointerup(event) {
      const cell = cellUnder(event);
      if (cell) table.play(moveAt(cell));
    },
  };
  const label = say("next-ship", { length });
  const segments = upTo(length).map(() => h("span.cell.ship", {}, "■"));
  const dock = h(
    "div.field",
    {},
    h("h2", {}, label),
    h(`div.dock.${direction}`, { role: "img", "aria-label": label, ...dragging }, segments),
    h("div.actions", {}, button("turn", say("button-turn"), turnShip), shuffleButton(table, view)),
  );

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const isReload = event.ctrlKey || event.metaKey;
    if (event.key.toLowerCase() === "r" && !isReload) turnShip();
  };
  return h("div.fields", { onkeydown }, field, dock);
}
