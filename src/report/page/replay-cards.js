// What stands beside a replay: how the game ended, its parts, and its review.
import { button, h } from "./dom.js";
import { chapterAt, partsOf, resultText } from "./replay-steps.js";
import { card, note } from "./report-parts.js";
import { dotted, forfeitText, translated } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Step } from "./replay-steps.js" */
/** @import { ExplainedForfeit, Mistake, Replay, SeatReview } from "./report-data.js" */
/** @typedef {(step: Step) => unknown} GoTo */

/**
 * @param {ExplainedForfeit} forfeit
 * @param {string[]} players
 */
function forfeitStory(forfeit, players) {
  const { seat, refusal, last_words } = forfeit;
  const outputs = last_words.map(({ label, text }) => [note(translated(label)), h("pre", {}, text)]);
  return [
    h("p", {}, forfeitText(forfeit, players), refusal && ` ${translated(refusal)}`),
    outputs.length > 0 && h("div.last-words", {}, h("h3", {}, say("last-words", { player: players[seat] })), outputs),
  ];
}

/** @param {Replay} replay */
export function endingCard(replay) {
  const { legs, forfeits, players } = replay;
  const conclusions = legs.map(({ conclusion }, index) => {
    const label = legs.length > 1 && h("span.faint", {}, `${say("leg", { number: index + 1 })}: `);
    return conclusion && h("p", {}, label, translated(conclusion));
  });
  const stories = forfeits.map((forfeit) => forfeitStory(forfeit, players));
  const isCompared = legs.length > 1 && forfeits.length === 0;
  const rule = isCompared && h("p", {}, say("legs-compared"));
  return card("ending", say("how-it-ended"), conclusions, stories, rule, h("strong", {}, resultText(replay)));
}

/**
 * A button for each leg and each chapter.
 * @param {Replay} replay
 * @param {Step} current
 * @param {GoTo} goTo
 */
export function partsCard(replay, current, goTo) {
  const parts = partsOf(replay);
  if (parts.length < 2) return null;
  const currentPart = parts.findLast(({ leg, move }) => leg === current.leg && move <= current.move);
  const buttons = parts.map((part) => {
    const chapter = chapterAt(replay, part);
    const title = dotted(
      replay.legs.length > 1 && say("leg", { number: part.leg }),
      chapter && translated(chapter.title),
    );
    return button(`part-${part.leg}-${part.move}`, title, () => goTo(part), { "aria-current": part === currentPart });
  });
  return card("parts", say("parts"), h("div.jumps", {}, buttons));
}

/** @param {Mistake} mistake */
export function mistakeText({ number, is_blunder, text }) {
  const verdict = is_blunder ? say("review-blunder", { number }) : say("review-inaccuracy", { number });
  return [h(is_blunder ? "strong.blunder" : "strong", {}, verdict), ` ${translated(text)}`];
}

/**
 * @param {Replay} replay
 * @param {SeatReview} review
 * @param {Step} current
 * @param {GoTo} goTo
 */
function seatReview({ players, legs }, review, current, goTo) {
  const { seat, best, inaccuracies, blunders, out_of_reach, mistakes } = review;
  const inOrder = mistakes.toSorted((a, b) => a.leg - b.leg || a.number - b.number);
  const buttons = inOrder.map((mistake) => {
    const { leg, number: move } = mistake;
    const label = [legs.length > 1 && `${say("leg", { number: leg })} · `, mistakeText(mistake)];
    const isCurrent = leg === current.leg && move === current.move;
    return button(`mistake-${leg}-${move}`, label, () => goTo({ leg, move }), { "aria-current": isCurrent });
  });
  return [
    h("h3", {}, players[seat]),
    note(
      say("review-counts", { best, inaccuracies, blunders, moves: best + inaccuracies + blunders }),
      out_of_reach > 0 && ` ${say("review-out-of-reach", { moves: out_of_reach })}`,
    ),
    buttons.length > 0 && h("div.jumps", { "data-key": `mistakes-${seat}` }, buttons),
  ];
}

/**
 * @param {Replay} replay
 * @param {SeatReview[]} reviews
 * @param {Step} current
 * @param {GoTo} goTo
 */
export function reviewCard(replay, reviews, current, goTo) {
  const judged = reviews.filter((seat) => seat.best + seat.inaccuracies + seat.blunders + seat.out_of_reach > 0);
  const seats = judged.map((review) => seatReview(replay, review, current, goTo));
  const isEstimate = reviews.some(({ is_estimate }) => is_estimate);
  return seats.length > 0 && card("review", say("review"), seats, isEstimate && note(say("review-estimate")));
}
