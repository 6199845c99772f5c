// The review after a game: the server judges the moves, and each blunder leads back to its board.
import { button, h } from "./dom.js";
import { isOutOfReach } from "./protocol.js";
import { say } from "./wording.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */
/** @typedef {{ number: number, stone: string, text: string }} Blunder */
/**
 * @typedef {object} Review
 * @property {Blunder[]} blunders In the order of the moves.
 * @property {number} unjudged How many moves were too hard to judge.
 * @property {boolean} isComplete
 */

/**
 * Judges the moves of these `stones`, and gives the review as it grows. It begins at the end, where that is quickest.
 * @param {import("./protocol.js").Server} server
 * @param {Situation} now
 * @param {string[]} stones
 * @returns {AsyncGenerator<{ review: Review }>}
 */
export async function* reviewMoves(server, { steps }, stones) {
  const numbers = [...steps.keys()].filter((number) => stones.includes(steps[number].stone));
  /** @type {Review} */
  let review = { blunders: [], unjudged: 0, isComplete: false };
  for (const [earlierMoves, number] of [...numbers.entries()].reverse()) {
    yield { review };
    const { stone, move } = steps[number];
    const judged = await server.review(steps[number - 1].board, move).catch(unlessOutOfReach);
    if (!judged) {
      // The moves before it are harder still.
      review = { ...review, unjudged: earlierMoves + 1 };
      break;
    }
    if (judged.verdict === "blunder") {
      review = { ...review, blunders: [{ number, stone, text: judged.text }, ...review.blunders] };
    }
  }
  yield { review: { ...review, isComplete: true } };
}

/** @param {unknown} error */
function unlessOutOfReach(error) {
  if (isOutOfReach(error)) return undefined;
  throw error;
}

/** @param {Review} review */
function closingNote({ blunders, unjudged, isComplete }) {
  if (!isComplete) return say("review-pending");
  if (unjudged > 0) return say("review-out-of-reach", { moves: unjudged });
  return blunders.length === 0 ? say("review-no-blunders") : "";
}

/**
 * @param {Table} table
 * @param {Situation} now
 * @param {Review} review
 */
export function drawReview(table, now, review) {
  const items = review.blunders.map(({ number, stone, text }) => {
    const sentence = now.people.length === 1 ? text : `${table.game.side(stone)}: ${text}`;
    const label = now.people.length === 0 ? say("review-go-there") : say("review-try-again");
    const goThere = button(`blunder-${number}`, label, table.isUpToDate && (() => table.goTo(number - 1)));
    return h("li", { "data-key": number }, h("strong", {}, number), h("span", {}, sentence), goThere);
  });
  return h(
    "section.review",
    { "data-complete": review.isComplete },
    h("h2", {}, say("review-blunders")),
    h("ol", {}, items),
    h("p.faint", {}, closingNote(review)),
  );
}
