// Draws a Mastermind board. Each pin carries its digit.
import { h } from "./dom.js";
import { parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("mastermind");

/** @param {string} digit */
export const pin = (digit) => h("span.pin", { "data-color": digit }, digit);

/**
 * The rules and the rows of a board or view such as `4x6x12/code:hidden/1325:0:3`.
 * @param {string} board
 */
export function readBoard(board) {
  const [size, ...rest] = board.split("/");
  const [pins, colors, guesses] = size.split("x").map(Number);
  const rows = rest.filter((part) => /^\d+:/.test(part)).map((row) => row.split(":"));
  return { pins, colors, guesses, rows };
}

/**
 * @param {string[]} row
 * @param {number} index
 */
function drawRow([guess, exact, misplaced], index) {
  const pegs = "●".repeat(Number(exact)) + "○".repeat(Number(misplaced));
  const feedback = [
    h("span.pegs", { "aria-hidden": true }, pegs),
    h("small", {}, say("feedback", { exact, misplaced })),
  ];
  return h(
    "div.row",
    {},
    h("span.faint", {}, `${index + 1}.`),
    h("span.pins", {}, [...guess].map(pin)),
    h("span.answer", {}, feedback),
  );
}

/** @param {string} board */
export function picture(board) {
  const { pins, rows } = readBoard(board);
  const { code } = parts(board);
  const isKnown = /^\d/.test(code);
  const secret = [...(isKnown ? code : "?".repeat(pins))].map(pin);
  const codeRow = h("div.row.secret", {}, h("span.faint", {}, say("code")), h("span.pins", {}, secret), h("span"));
  return h("div.mastermind", {}, codeRow, rows.map(drawRow));
}
