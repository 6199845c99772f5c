// Draws a Mastermind board. Each pin carries its digit.
import { h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { parts } from "./words.js";

/** @param {string} digit */
export const pin = (digit) => h("span.pin", { "data-color": digit }, digit);

/** Pins, colours and guesses. @param {string} board */
export const size = (board) => board.split("/")[0].split("x").map(Number);

/** @param {string} exact @param {string} misplaced */
export const answer = (exact, misplaced) =>
  t(`${exact} exact, ${misplaced} misplaced`, `${exact} richtig, ${misplaced} versetzt`);

/** @param {string} board */
export function picture(board) {
  const [{ code }, [pins]] = [parts(board), size(board)];
  const secret = /^\d/.test(code) ? [...code] : upTo(pins).map(() => "?");
  const rows = board
    .split("/")
    .filter((part) => /^\d+:/.test(part))
    .map((row, index) => {
      const [guess, exact, misplaced] = row.split(":");
      const pegs = h("span.pegs", { "aria-hidden": true }, "●".repeat(Number(exact)) + "○".repeat(Number(misplaced)));
      return h(
        "div.row",
        {},
        h("span.faint", {}, `${index + 1}.`),
        h("span.pins", {}, [...guess].map(pin)),
        h("span.answer", {}, pegs, h("small", {}, answer(exact, misplaced))),
      );
    });
  return h(
    "div.mastermind",
    {},
    h("div.row.secret", {}, h("span.faint", {}, "Code"), h("span.pins", {}, secret.map(pin)), h("span")),
    rows,
  );
}
