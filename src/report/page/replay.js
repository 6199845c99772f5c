// The view of one game. It loads the game that the address names, and steps through it.
import { button, h } from "./dom.js";
import { endingCard, mistakeText, partsCard, reviewCard } from "./replay-cards.js";
import { commentaryAt, partsOf, positionText, resultText, sceneAt, stepsOf } from "./replay-steps.js";
import { address, goToMove } from "./report-address.js";
import { card, heading, note } from "./report-parts.js";
import { say } from "./wording.js";

/** @import { Child } from "./dom.js" */
/** @import { Step } from "./replay-steps.js" */
/** @import { Replay, SeatReview } from "./report-data.js" */
/** @import { Source } from "./report-source.js" */
/**
 * What the view needs of its page.
 * @typedef {object} Setting
 * @property {boolean} hasReview Whether its moves can be reviewed at all.
 * @property {Source} source
 * @property {(replay: Replay) => Child} title
 * @property {() => unknown} redraw
 */
/**
 * The game that is open. What is `undefined` is on its way, and what is `null` is not to be had.
 * @typedef {object} Opened
 * @property {string} id
 * @property {AbortController} closing Tells the server that the review is no longer wanted.
 * @property {Replay | null} [replay]
 * @property {SeatReview[] | null} [review]
 * @property {string} [problem]
 */

/** For how long each move is shown while the game plays by itself. */
const MOVE_MS = 700;

/** @type {Opened | null} */
let opened = null;
/** It runs while the game plays by itself, and is 0 otherwise. */
let playTimer = 0;

function pause() {
  clearInterval(playTimer);
  playTimer = 0;
}

/**
 * Loads the replay, and after it the review, which may take a while.
 * @param {Opened} game
 * @param {Setting} setting
 */
async function load(game, { source, redraw }) {
  try {
    game.replay = await source.replay(game.id);
    redraw();
    game.review = game.replay && (await source.review(game.replay, game.closing.signal));
  } catch (error) {
    game.replay ??= null;
    game.review = null;
    game.problem = error instanceof Error ? error.message : String(error);
  }
  redraw();
}

/**
 * Opens the game that the address names, unless it is open. Closes the game if the address names none.
 * @param {Setting} setting
 */
export function openAddressedGame(setting) {
  const { game: id } = address();
  if (id === opened?.id) return;
  pause();
  opened?.closing.abort();
  opened = id === undefined ? null : { id, closing: new AbortController() };
  if (opened) load(opened, setting);
}

/** A game that was not to be had is asked for again. It may have been played meanwhile, or the server be back. */
export function forgetMissingGame() {
  if (opened?.replay === null || hasFailedGame()) opened = null;
}

/** Whether a request for the open game has failed. */
export const hasFailedGame = () => opened?.problem !== undefined;

/**
 * The place among the `steps` that the address names, or else the nearest one.
 * @param {Step[]} steps
 */
function addressedIndex(steps) {
  const { leg = 1, move = 0 } = address();
  if (move === "end") return steps.length - 1;
  const isReached = (/** @type {Step} */ step) =>
    step.leg < Number(leg) || (step.leg === Number(leg) && step.move <= Number(move));
  return Math.max(steps.findLastIndex(isReached), 0);
}

/**
 * @param {Replay} replay
 * @param {Step} step
 */
const setStep = ({ legs }, { leg, move }) => goToMove(legs.length > 1 ? leg : undefined, move);

/**
 * Lets the game play by itself; from its start, if it is at its end.
 * @param {Replay} replay
 * @param {() => unknown} redraw
 */
function play(replay, redraw) {
  const steps = stepsOf(replay);
  const advance = () => {
    const next = (addressedIndex(steps) + 1) % steps.length;
    setStep(replay, steps[next]);
    if (next === steps.length - 1) pause();
    redraw();
  };
  playTimer = setInterval(advance, MOVE_MS);
  advance();
}

/**
 * The slider, with a mark for each part and each blunder.
 * @param {Replay} replay
 * @param {SeatReview[]} reviews
 * @param {(step: Step) => unknown} goTo
 */
function timeline(replay, reviews, goTo) {
  const steps = stepsOf(replay);
  const [index, last] = [addressedIndex(steps), steps.length - 1];
  /** @type {(kind: string, step: Step) => Child} */
  const mark = (kind, { leg, move }) => {
    const at = steps.findIndex((step) => step.leg === leg && step.move === move);
    return h(`span.${kind}`, { "--at": at / last });
  };
  const blunders = reviews.flatMap(({ mistakes }) => mistakes.filter(({ is_blunder }) => is_blunder));
  const [, ...laterParts] = partsOf(replay);
  const slider = h("input", {
    type: "range",
    "data-key": "slider",
    max: last,
    value: index,
    "aria-label": say("replay-move"),
    "aria-valuetext": positionText(replay, steps[index]),
    oninput: (event) => goTo(steps[Number(event.target.value)]),
  });
  const marks = [
    laterParts.map((part) => mark(part.move === 0 ? "leg-mark" : "chapter-mark", part)),
    blunders.map(({ leg, number }) => mark("blunder-mark", { leg, move: number })),
  ];
  return h("div.timeline", {}, slider, h("div.marks", {}, marks));
}

/**
 * The buttons that go through the game.
 * @param {Replay} replay
 * @param {(step: Step) => unknown} goTo
 * @param {() => unknown} redraw
 */
function stepButtons(replay, goTo, redraw) {
  const steps = stepsOf(replay);
  const index = addressedIndex(steps);
  const current = steps[index];
  /** @param {Step} step Gives less than 0 if it comes before the current one, and more than 0 if after. */
  const order = ({ leg, move }) => leg - current.leg || move - current.move;
  const stops = [...partsOf(replay), steps[steps.length - 1]];
  /** @type {(key: string, sign: string, label: string, step: Step | undefined) => Child} */
  const jump = (key, sign, label, step) =>
    button(key, sign, step !== undefined && (() => goTo(step)), { "aria-label": label, title: label });
  const partBefore = stops.findLast((stop) => order(stop) < 0);
  const partAfter = stops.find((stop) => order(stop) > 0);
  const toggle = playTimer ? () => goTo(current) : () => play(replay, redraw);
  return h(
    "div.actions",
    {},
    jump("part-back", "«", say("replay-part-back"), partBefore),
    jump("back", "‹", say("replay-back"), steps[index - 1]),
    button("play", playTimer ? say("replay-pause") : say("replay-play"), steps.length > 1 && toggle),
    jump("on", "›", say("replay-next"), steps[index + 1]),
    jump("part-on", "»", say("replay-part-next"), partAfter),
  );
}

/**
 * @param {Replay} replay
 * @param {Opened} opened
 * @param {Setting} setting
 */
function viewer(replay, { review, problem }, { hasReview, source, redraw }) {
  const steps = stepsOf(replay);
  const step = steps[addressedIndex(steps)];
  /** @param {Step} target */
  const goTo = (target) => {
    pause();
    setStep(replay, target);
    redraw();
  };
  const mistakes = (review ?? []).flatMap((seat) => seat.mistakes);
  const mistake = mistakes.find(({ leg, number }) => leg === step.leg && number === step.move);
  const controls = [timeline(replay, review ?? [], goTo), stepButtons(replay, goTo, redraw)];
  const caption = [
    h("span.position.faint", {}, positionText(replay, step)),
    h("span.commentary", {}, commentaryAt(replay, step).join(" ")),
    mistake && h("span.mistake", {}, mistakeText(mistake)),
  ];
  const whyNone = source.isLive ? say("review-too-hard") : say("review-not-kept");
  const noReview = review === undefined ? say("review-coming") : (problem ?? whyNone);
  return h(
    "div.replay",
    {},
    h(
      "div.card.screen",
      {},
      h("div.controls", {}, controls),
      sceneAt(replay, step),
      h("p.caption", { role: "status" }, caption),
    ),
    h(
      "div.beside",
      {},
      endingCard(replay),
      partsCard(replay, step, goTo),
      review && reviewCard(replay, review, step, goTo),
      !review && hasReview && steps.length > 1 && card("review", say("review"), note(noReview)),
    ),
  );
}

/** @param {Setting} setting */
export function replayView(setting) {
  const { replay, problem } = opened ?? {};
  /** @type {(title: Child, text: Child) => Child} */
  const banner = (title, text) => h("div.banner", {}, heading(title), text);
  if (!opened || replay === undefined) return banner(say("replay-loading"), null);
  if (replay === null) {
    const advice = setting.source.isLive ? say("not-played-yet") : say("serve-replays");
    return banner(say("no-such-game"), note(problem ?? advice));
  }
  const top = banner(setting.title(replay), h("p", {}, resultText(replay)));
  if (replay.legs.length === 0) return [top, endingCard(replay), note(say("replay-needs-judge"))];
  return [top, viewer(replay, opened, setting)];
}
