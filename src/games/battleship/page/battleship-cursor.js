// Makes the cells of a field buttons. The whole field is one stop for Tab, and the arrows move within it.
import { cellAt, placeOf } from "./battleship-picture.js";

/** @type {Record<string, { across: number, down: number } | undefined>} */
const ARROWS = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/**
 * @param {KeyboardEvent} event
 * @param {string} cell
 */
function followArrow(event, cell) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const { column, row } = placeOf(cell);
  const neighbour = document.querySelector(`button[data-cell="${cellAt(column + arrow.across, row + arrow.down)}"]`);
  if (neighbour instanceof HTMLElement) neighbour.focus();
}

/**
 * The cell on which the cursor stands.
 * @param {import("./table.js").Table} table
 * @returns {string}
 */
export const cursorOf = (table) => table.pageState.cursor ?? "A1";

/**
 * The cell of a move, without the direction that a ship has.
 * @param {string} move
 */
export const cellOf = (move) => move.replace(/[hv]$/, "");

/**
 * The attributes of the button for `cell`, which plays `move`.
 * @param {import("./table.js").Table} table
 * @param {string} cell
 * @param {string} move
 * @returns {import("./dom.js").Attributes}
 */
export function cellButton(table, cell, move) {
  const hasCursor = cell === cursorOf(table);
  return {
    "data-key": cell,
    "data-first": hasCursor,
    "data-refused": move === table.refused,
    "data-hinted": cell === cellOf(table.hinted),
    tabindex: hasCursor ? 0 : -1,
    onkeydown: (event) => followArrow(event, cell),
    onfocus: () => table.setPageState({ cursor: cell }),
    onclick: () => table.play(move),
  };
}
