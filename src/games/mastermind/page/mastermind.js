// Playing Mastermind: guessing a code, setting one, or keeping one in mind.
import { h } from "./dom.js";
import { IN_MIND, drawEditor, keyAction } from "./mastermind-editor.js";
import { picture, readBoard } from "./mastermind-picture.js";
import { plainOptions } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("mastermind");

/** @typedef {import("./table.js").Situation} Situation */

const SIZES = ["4 × 6", "3 × 4", "5 × 8", "6 × 9"];

/** @param {string} code */
const spaced = (code) => [...code].join(" ");

/** @param {string} role */
const stoneOf = (role) => (role === IN_MIND ? "maker" : role);

/**
 * @param {string} move
 * @param {Situation} now
 */
function hint(move, { settings }) {
  if (settings.role === IN_MIND) return say("hint-answer", { exact: move[0], misplaced: move[1] });
  const advice = say("hint-guess", { guess: spaced(move) });
  return settings.role === "maker" ? `${say("hint-code")} ${advice}` : advice;
}

/**
 * The guess that waits for an answer, or else the last row.
 * @param {Situation} now
 */
function announcement({ view }) {
  const { rows, unanswered } = readBoard(view);
  if (unanswered) return say("quiz-prompt", { guess: spaced(unanswered) });
  const last = rows.at(-1);
  return last ? `${spaced(last.guess)}: ${say("feedback", last)}.` : "";
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "mastermind",
  stones: ["maker", "breaker"],
  title: () => say("title"),
  help: ({ role }) => (role === IN_MIND ? say("page-quiz-help") : say("page-help")),
  settings() {
    const roles = [
      ["breaker", say("guess-the-code")],
      [IN_MIND, say("keep-a-code-in-mind")],
      ["maker", say("set-the-code")],
    ];
    const players = [
      ["best", say("player-best")],
      ["knuth", "Knuth"],
      ["random", say("player-random")],
    ];
    return [
      { key: "role", label: say("setting-you"), options: roles, restarts: true },
      { key: "computer", label: say("setting-computer"), options: players },
      { key: "size", label: say("setting-size"), options: plainOptions(SIZES), restarts: true },
    ];
  },
  rules({ size }) {
    const [pins, colors] = size.split(" × ");
    return `pins=${pins} colors=${colors}`;
  },
  options: ({ role }) => (role === IN_MIND ? "reversed=yes" : ""),
  viewer: ({ role }) => stoneOf(role),
  player: ({ role, computer }, stone) => (stone === stoneOf(role) ? "human" : computer),
  side: (stone) => (stone === "maker" ? say("side-maker") : say("side-breaker")),
  wantsOdds: () => true,
  ignoresLegalMoves: true,
  hint,
  pageStateForHint: (draft) => ({ draft }),
  // The rows show every move.
  tell: () => "",
  announcement,
  keyAction,
  draw(table, now) {
    // At the end, the code is shown.
    if (now.state !== "turn") return h("div.codes", {}, picture(now.board));
    const { guesses, rows } = readBoard(now.view);
    const counts = h("p.faint", {}, say("counts", { codes: now.facts.codes, guesses: guesses - rows.length }));
    return h("div.codes", {}, picture(now.view), h("div.entry", {}, drawEditor(table, now), counts));
  },
};
