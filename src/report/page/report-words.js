// Numbers, and the words of a record, in the page's language.
import { games } from "./catalogues.js";
import { language } from "./look.js";
import { say, wordingOf } from "./wording.js";

/** @import { Forfeit, Translated } from "./report-data.js" */

/** @param {Translated} text */
export const translated = (text) => text[language()] ?? text.en;

/**
 * A game without a catalogue is called by its name.
 * @param {string} game
 */
export const gameTitle = (game) => (Object.hasOwn(games, game) ? wordingOf(game)("title") : game);

/**
 * @param {number} value
 * @param {number} digits How many stand behind the decimal point.
 */
export const decimal = (value, digits) => value.toFixed(digits).replace(".", say("decimal-point")).replace("-", "−");

/**
 * The nearest whole number. A half goes to the even one, as it does in the terminal.
 * @param {number} value
 */
export const whole = (value) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/**
 * A whole number with its sign.
 * @param {number} value
 */
export const signed = (value) => (whole(value) > 0 ? "+" : "") + decimal(whole(value), 0);

/**
 * Such as 3, 3½ or ½.
 * @param {number} points
 */
export const pointsText = (points) => (Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`);

/** @param {number} share From 0 to 1. */
export const percent = (share) => say("percent", { number: Math.round(100 * share) });

/**
 * The parts that are there, with dots between them.
 * @param {(string | false | null | undefined)[]} parts
 */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * The rule that has decided a tie or a rank. Points go without saying.
 * @param {string | null | undefined} criterion
 */
export function criterionText(criterion) {
  /** @type {Record<string, string>} */
  const ids = {
    progress: "by-progress",
    share: "by-share",
    buchholz: "by-buchholz",
    "tie-break": "by-tie-break",
    wins: "by-wins",
    forfeits: "by-forfeits",
    seeding: "by-seeding",
  };
  const id = ids[criterion ?? ""];
  return id ? say(id) : "";
}

/** @param {string} reason Of a forfeit. */
export function reasonText(reason) {
  /** @type {Record<string, string>} */
  const ids = {
    "cannot-start": "reason-cannot-start",
    exited: "reason-exited",
    timeout: "reason-timeout",
    "not-reading": "reason-not-reading",
    "answered-twice": "reason-answered-twice",
    refused: "reason-refused",
    "illegal-move": "reason-illegal-move",
    flood: "reason-flood",
    "endless-line": "reason-endless-line",
    memory: "reason-memory",
    processes: "reason-processes",
  };
  return Object.hasOwn(ids, reason) ? say(ids[reason]) : reason;
}

/**
 * @param {Forfeit} forfeit
 * @param {string[]} names By seat.
 */
export function forfeitText({ seat, reason, what }, names) {
  return say("player-forfeits", { player: names[seat], cause: what ? translated(what) : reasonText(reason) });
}
