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
 * @param {import("./table.js").Table} table
 * @param {string} cell
 */
function moveCursor(table, cell) {
  table.pageState.cursor = cell;
  for (const other of document.querySelectorAll("button.cell")) {
    other.setAttribute("tabindex", other.getAttribute("data-cell") === cell ? "0" : "-1");
  }
}

/**
 * The attributes of the button for `cell`, which plays `move`.
 * @param {import("./table.js").Table} table
 * @param {string} cell
 * @param {string} move
 * @returns {import("./dom.js").Attributes}
 */
export function cellButton(table, cell, move) {
  const hasCursor = cell === (table.pageState.cursor ?? "A1");
  const hintedCell = table.hinted.replace(/[hv]$/, "");
  return {
    "data-key": cell,
    "data-first": hasCursor,
    "data-refused": move === table.refused,
    "data-hinted": cell === hintedCell,
    tabindex: hasCursor ? 0 : -1,
    onkeydown: (event) => followArrow(event, cell),
    onfocus: () => moveCursor(table, cell),
    onclick: () => table.play(move),
  };
}
