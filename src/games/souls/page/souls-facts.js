// Reads the entries that `describe` gives about a run.
import { language } from "./look.js";
import { list, parts } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** A fight that lasts so many turns ends the run in a draw. It is a frozen rule, and no reply tells it. */
export const TURN_LIMIT = 60;

/** @param {string} word */
const decoded = (word) => decodeURIComponent(word.replaceAll("_", " "));

/** @param {string} entry */
export const englishNameIn = (entry) => decoded(entry.split(":")[0]);

/**
 * The name at the start of an entry. Content has English and German names, and other languages get the English one.
 * @param {string} entry
 */
export function nameIn(entry) {
  const [english, german] = entry.split(":");
  return decoded(language() === "de" ? german : english);
}

/** @param {string} entry A monster of the route. */
export const isBoss = (entry) => entry.endsWith(":boss");

/**
 * The entry of the monster that is fought on this board.
 * @param {string} board
 * @param {import("./notation.js").Pairs} facts
 */
export const monsterOn = (board, facts) => list(facts.route)[Number(parts(board).fight) - 1];

/** @param {string} board */
export const hasMonsterFallen = (board) => readGauge(parts(board)["monster-health"]).value === 0;

/** @param {string} board */
export function fightsWon(board) {
  const fight = Number(parts(board).fight);
  return hasMonsterFallen(board) ? fight : fight - 1;
}

/**
 * @param {string} kind
 * @param {number} amount
 * @param {number} riposte
 */
function effectOf(kind, amount, riposte) {
  if (kind === "physical") return say("effect-physical", { amount: amount + riposte });
  if (kind === "sorcery") return say("effect-sorcery", { amount: amount + riposte });
  return say("effect-miracle", { amount });
}

/**
 * The skill of an entry, in words.
 * @param {string} entry
 * @param {number} [riposte] What a guard has added to the next hit.
 */
export function readSkill(entry, riposte = 0) {
  const [, , kind, amount, mana] = entry.split(":");
  return {
    name: nameIn(entry),
    isHeavyBlow: kind === "physical" && mana !== "0",
    effect: effectOf(kind, Number(amount), riposte),
    cost: mana === "0" ? "" : say("cost", { mana }),
  };
}

/**
 * Health or mana.
 * @param {string} text
 */
export function readGauge(text) {
  const [value, max] = list(text).map(Number);
  return { value, max };
}

/**
 * Says which skill the monster has announced, if any.
 * @param {string} board
 * @param {import("./notation.js").Pairs} facts
 */
export function announcement(board, facts) {
  const { intent } = parts(board);
  if (intent === "none") return "";
  const { name, effect, isHeavyBlow } = readSkill(list(facts["monster-skills"])[Number(intent) - 1]);
  const values = { monster: nameIn(monsterOn(board, facts)), skill: name, effect };
  return isHeavyBlow ? say("announcement-heavy", values) : say("announcement", values);
}
