// Draws a Mastermind board. Each pin carries its digit.
import { h } from "./dom.js";
import { parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("mastermind");

/** @param {string} digit */
export const pin = (digit) => h("span.pin", { "data-color": digit }, digit);

/** @typedef {{ guess: string, exact: string, misplaced: string }} Row */

/**
 * Takes apart a board or view such as `4x6x12/code:hidden/1325:0:3`. Behind a `+` stands a guess without an answer.
 * @param {string} board
 */
export function readBoard(board) {
  const [answered, unanswered = ""] = board.split("+");
  const [size, ...rest] = answered.split("/");
  const [pins, colors, guesses] = size.split("x").map(Number);
  /** @type {Row[]} */
  const rows = rest
    .filter((part) => /^\d+:/.test(part))
    .map((row) => {
      const [guess, exact, misplaced] = row.split(":");
      return { guess, exact, misplaced };
    });
  return { pins, colors, guesses, code: parts(answered).code, rows, unanswered };
}

/**
 * @param {string} label
 * @param {string} code
 * @param {import("./dom.js").Child} [answer]
 */
function cells(label, code, answer) {
  return [h("span.faint", {}, label), h("span.pins", {}, [...code].map(pin)), h("span.answer", {}, answer)];
}

/**
 * @param {Row} row
 * @param {number} index
 */
function drawRow(row, index) {
  const pegs = "●".repeat(Number(row.exact)) + "○".repeat(Number(row.misplaced));
  const answer = [h("span.pegs", { "aria-hidden": true }, pegs), h("small", {}, say("feedback", row))];
  return h("div.row", {}, cells(`${index + 1}.`, row.guess, answer));
}

/** @param {string} board */
export function picture(board) {
  const { pins, code, rows, unanswered } = readBoard(board);
  const found = rows.find(({ exact }) => Number(exact) === pins)?.guess;
  const secret = /^\d/.test(code) ? code : (found ?? "?".repeat(pins));
  const waiting = unanswered && h("div.row.waiting", {}, cells(`${rows.length + 1}.`, unanswered, say("your-answer")));
  const guesses = h("div", {}, rows.map(drawRow), waiting);
  return h(
    "div.mastermind",
    { "--pins": pins },
    h("div.row.secret", {}, cells(say("code"), secret)),
    h("div.guesses", { role: "group", "aria-label": say("guesses"), tabindex: 0 }, guesses),
  );
}
