// Bonfires: after a death or a draw, the person goes back to an earlier step of the game.
import { button, h } from "./dom.js";
import { hasMonsterFallen, isBoss, monsterOn, nameIn } from "./souls-facts.js";
import { bonfirePortrait } from "./souls-portraits.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./notation.js").Pairs} Pairs */

/** The step of the hero's first turn, after the monster's first announcement. */
const FIRST_TURN = 1;

/**
 * Whether a boss has just fallen.
 * @param {string} board
 * @param {Pairs} facts
 */
export const isAtBonfire = (board, facts) => hasMonsterFallen(board) && isBoss(monsterOn(board, facts));

/** Says that a bonfire burns here. */
export const drawLitBonfire = () => h("div.bonfire", {}, bonfirePortrait(), h("p", {}, say("bonfire-lit")));

/**
 * The step of the last bonfire, and the question that offers it. Until a boss has fallen, it is the start of the run.
 * @param {import("./table.js").Situation} now
 */
function lastBonfire({ steps, facts }) {
  const at = steps.findLastIndex(({ board }) => isAtBonfire(board, facts));
  if (at < 0) return { at: FIRST_TURN, question: say("bonfire-at-start") };
  const boss = nameIn(monsterOn(steps[at].board, facts));
  return { at, question: say("bonfire-after-boss", { boss }) };
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("./table.js").Situation} now
 */
export function drawBonfireOffer(table, now) {
  const { at, question } = lastBonfire(now);
  const goOn = button("bonfire", say("button-bonfire"), () => table.goTo(at), { class: "primary", "data-first": true });
  return h("div.bonfire", {}, bonfirePortrait(), h("div", {}, h("p", {}, question), goOn));
}
