// The review after a game: the server judges each move, and its blunders are listed.
import { h } from "./dom.js";
import { language } from "./look.js";
import { say } from "./wording.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{ verdict: string, text: string } | "pending" | "out-of-reach"} Review */

/** @type {Map<string, Review>} */
const reviews = new Map();
/** The server is asked about one move at a time. */
let isAsking = false;

/**
 * @param {Table} table
 * @param {string} key
 * @param {Promise<Review>} answer
 */
async function keepAndRedraw(table, key, answer) {
  isAsking = true;
  reviews.set(key, await answer.catch(() => "out-of-reach"));
  isAsking = false;
  await table.drawWhenStill();
}

/**
 * What is known of a move by now. What is missing is asked for, and the table is drawn again when it arrives.
 * @param {Table} table
 * @param {number} number
 * @returns {Review}
 */
function requestReview(table, number) {
  const { board } = table.steps[number - 1];
  const { move } = table.steps[number];
  const key = `${language()} ${board} ${move}`;
  if (!reviews.has(key) && !isAsking) keepAndRedraw(table, key, table.rules.review(board, move));
  return reviews.get(key) ?? "pending";
}

/**
 * @param {Review[]} reviews
 * @param {number} blunderCount
 */
function closingNote(reviews, blunderCount) {
  if (reviews.includes("pending")) return "…";
  if (reviews.includes("out-of-reach")) return say("review-unsolved");
  return blunderCount === 0 ? say("review-no-blunders") : "";
}

/** @param {Table} table */
export function review(table) {
  const moves = table.steps.slice(1, table.at + 1);
  const known = moves.map((_, index) => requestReview(table, index + 1));
  const items = known.flatMap((review, index) => {
    if (typeof review === "string" || review.verdict !== "blunder") return [];
    return [h("li", { value: index + 1 }, `${table.game.side(moves[index].stone)}: ${review.text}`)];
  });
  const note = closingNote(known, items.length);
  return h("section.review", {}, h("h2", {}, say("review-blunders")), h("ol", {}, items), note);
}
