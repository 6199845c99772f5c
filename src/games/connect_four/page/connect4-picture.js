// Draws a Connect Four board. Red stones carry a cross and yellow ones a ring.
import { button, h, upTo } from "./dom.js";
import { list } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

/**
 * What a board in play has beyond one in a replay. Columns are named by their numbers.
 * @typedef {object} Controls
 * @property {(column: string) => unknown} [play]
 * @property {string} [dropped] The column whose top stone has just been played, and so falls.
 * @property {string} [refused]
 * @property {string} [hinted]
 * @property {string[]} [notes] A text above each column.
 * @property {import("./notation.js").Pairs} [marks] A short text on some stones, by their cells such as `4:6`.
 */
/** @typedef {{ isRed: boolean, isWinning: boolean, row: number, mark?: string }} Stone */

/** @param {string} stone */
export const side = (stone) => (stone === "red" ? `${say("red")} ✕` : `${say("yellow")} ○`);

/**
 * @param {Stone} stone
 * @param {boolean} isFalling
 */
function disc({ isRed, isWinning, row }, isFalling) {
  const classes = [isRed ? "r" : "y", isWinning && "winning", isFalling && "falling"].filter(Boolean);
  const sign = isRed ? h("path", { d: "M14 14l12 12M26 14l-12 12" }) : h("circle", { cx: 20, cy: 20, r: 7 });
  return h(
    `svg.disc.${classes.join(".")}`,
    { viewBox: "0 0 40 40", "--fall": isFalling ? row : 0 },
    h("circle.body", { cx: 20, cy: 20, r: 18 }),
    h("g.sign", {}, sign),
  );
}

/**
 * What a screen reader says of a column. It names the stones from the bottom up.
 * @param {number} column
 * @param {Stone[]} stones
 */
function describeColumn(column, stones) {
  const names = stones.toReversed().map(({ isRed, isWinning }) => {
    const color = isRed ? say("red") : say("yellow");
    return isWinning ? say("winning-stone", { color }) : color;
  });
  return say("column-content", { column, stones: names.join(", ") || say("no-stones") });
}

/**
 * @param {number} column
 * @param {(Stone | null)[]} cells From the top down.
 * @param {Controls} controls
 */
function drawColumn(column, cells, { play, dropped, refused, hinted, notes }) {
  const move = String(column);
  const stones = cells.filter((cell) => cell !== null);
  const falling = move === dropped && stones[0];
  const holes = cells.map((stone) => {
    const mark = stone?.mark && h("span.mark", {}, stone.mark);
    return h("span.hole", {}, stone && disc(stone, stone === falling), mark);
  });
  const note = notes?.[column - 1] ?? "";
  const label = `${describeColumn(column, stones)} ${note}`;
  const drawing = [notes && h("span.note", {}, note), h("span.shaft", {}, holes), h("span.faint", {}, column)];
  const body = [h("span.unseen", {}, label), h("span.column-drawing", { "aria-hidden": true }, drawing)];
  if (!play) return h("div.column", {}, body);
  return button(`column-${move}`, body, () => play(move), {
    class: "column",
    "data-refused": move === refused,
    "data-hinted": move === hinted,
  });
}

/**
 * @param {string} board
 * @param {import("./notation.js").Pairs} facts
 * @param {Controls} controls
 */
export function drawBoard(board, facts, controls) {
  const rows = board.split("/");
  const winningCells = list(facts.line);
  const columns = upTo(rows[0].length).map((column) => {
    const cells = upTo(rows.length).map((row) => {
      const letter = rows[row - 1][column - 1];
      if (letter === ".") return null;
      const cell = `${column}:${row}`;
      return { isRed: letter === "r", isWinning: winningCells.includes(cell), row, mark: controls.marks?.[cell] };
    });
    return drawColumn(column, cells, controls);
  });
  return h("div.connect4", { "--columns": columns.length }, columns);
}

/**
 * @param {string} board
 * @param {import("./notation.js").Pairs} facts
 */
export const picture = (board, facts) => drawBoard(board, facts, {});
