// The hero's moves, as cards that say what each would do.
import { button, h } from "./dom.js";
import { list, parts } from "./notation.js";
import { readGauge, readSkill } from "./souls-facts.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */
/**
 * @typedef {object} Card
 * @property {string} move
 * @property {string} title
 * @property {string} summary
 * @property {string} [outcome] What the move would lead to, in the protocol's word.
 * @property {string} hint The sentence that suggests the move.
 */

/** @param {Situation} now */
export const isLevellingUp = (now) => "level-up" in now.facts;

/**
 * @param {Situation} now
 * @returns {Card[]}
 */
function levelUpCards({ view, facts }) {
  const run = parts(view);
  const attributes = [
    {
      move: "health",
      title: say("attribute-health"),
      purpose: say("purpose-health"),
      value: readGauge(run.health).max,
    },
    { move: "power", title: say("attribute-power"), purpose: say("purpose-power"), value: Number(run.power) },
    { move: "mana", title: say("attribute-mana"), purpose: say("purpose-mana"), value: readGauge(run.mana).max },
  ];
  const gains = facts["level-up"].split(":").map(Number);
  return attributes.map(({ move, title, purpose, value }, index) => ({
    move,
    title: `${title} ${value} → ${value + gains[index]}`,
    summary: purpose,
    hint: say("hint-level-up", { attribute: title }),
  }));
}

/**
 * @param {string} skill
 * @param {string | undefined} outcome
 */
function skillHint(skill, outcome) {
  if (outcome === "kills") return say("hint-kill", { skill });
  if (outcome === "interrupts") return say("hint-interrupt", { skill });
  return say("hint-skill", { skill });
}

/**
 * @param {Situation} now
 * @returns {Card[]}
 */
function skillCards({ view, facts }) {
  const outcomes = list(facts.outcomes);
  return list(facts.skills).map((entry, index) => {
    const { name, effect, cost } = readSkill(entry, Number(parts(view).riposte));
    const outcome = outcomes[index];
    const summary = cost ? `${effect} · ${cost}` : effect;
    return { move: String(index + 1), title: name, summary, outcome, hint: skillHint(name, outcome) };
  });
}

/**
 * What a guard does is known only after the monster's announcement.
 * @param {Situation} now
 * @returns {Card}
 */
function guardCard({ facts }) {
  const card = { move: "guard", title: say("guard-name"), summary: "", hint: say("hint-guard") };
  if (!facts.guard) return card;
  const [taken, mana, riposte] = facts.guard.split(":");
  const effects = [
    say("guard-taken", { taken }),
    mana === "0" ? "" : say("guard-mana", { mana }),
    riposte === "0" ? "" : say("guard-riposte", { riposte }),
  ];
  return { ...card, summary: effects.filter(Boolean).join(" · "), outcome: list(facts.outcomes).at(-1) };
}

/** @param {Situation} now */
export const cardsOf = (now) => (isLevellingUp(now) ? levelUpCards(now) : [...skillCards(now), guardCard(now)]);

/** @param {string | undefined} outcome */
function outcomeNote(outcome) {
  if (outcome === "kills") return h("span.welcome", {}, `★ ${say("would-kill")}`);
  if (outcome === "interrupts") return h("span.welcome", {}, `↯ ${say("would-interrupt")}`);
  if (outcome === "falls") return h("span.deadly", {}, `☠ ${say("would-fall")}`);
  return undefined;
}

/**
 * @param {Table} table
 * @param {Situation} now
 * @param {Card} card
 */
function drawCard(table, now, { move, title, summary, outcome }) {
  const isUsable = now.isPersonsTurn && now.legal.includes(move);
  const body = [h("strong", {}, title), h("span", {}, summary), isUsable && outcomeNote(outcome)];
  return button(`move-${move}`, body, isUsable && (() => table.play(move)), {
    class: "option",
    "data-hinted": move === table.hinted,
    "data-first": isUsable,
  });
}

/**
 * @param {Table} table
 * @param {Situation} now
 */
export function drawCards(table, now) {
  const cards = cardsOf(now).map((card) => drawCard(table, now, card));
  return h("div.options", {}, cards);
}
