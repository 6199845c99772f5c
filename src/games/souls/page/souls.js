// Playing Souls as the hero.
import { button, h } from "./dom.js";
import { list, parts } from "./notation.js";
import { drawClasses, studyClasses } from "./souls-classes.js";
import { announcement, readGauge, readSkill } from "./souls-facts.js";
import { picture } from "./souls-picture.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */
/** @typedef {{ move: string, title: string, lines: string[] }} Card */

/** @param {string | undefined} outcome */
function outcomeNote(outcome) {
  if (outcome === "kills") return `★ ${say("would-kill")}`;
  if (outcome === "falls") return `☠ ${say("would-fall")}`;
  if (outcome === "interrupts") return `↯ ${say("would-interrupt")}`;
  return "";
}

/**
 * @param {Situation} now
 * @returns {Card[]}
 */
function levelUpCards({ view, facts }) {
  const run = parts(view);
  const attributes = [
    { move: "health", title: say("attribute-health"), value: readGauge(run.health).max },
    { move: "power", title: say("attribute-power"), value: Number(run.power) },
    { move: "mana", title: say("attribute-mana"), value: readGauge(run.mana).max },
  ];
  const gains = facts["level-up"].split(":").map(Number);
  return attributes.map(({ move, title, value }, index) => ({
    move,
    title,
    lines: [`${value} → ${value + gains[index]}`],
  }));
}

/**
 * The hero's skills and the guard. What they would lead to is known only after the monster's announcement.
 * @param {Situation} now
 * @returns {Card[]}
 */
function fightCards({ view, facts }) {
  const outcomes = list(facts.outcomes);
  const skills = list(facts.skills).map((entry, index) => {
    const { name, effect, cost } = readSkill(entry, Number(parts(view).riposte));
    return { move: String(index + 1), title: name, lines: [effect, cost, outcomeNote(outcomes[index])] };
  });
  const [taken, mana, riposte] = (facts.guard ?? "0:0:0").split(":");
  const guardLines = [
    say("guard-taken", { taken }),
    mana === "0" ? "" : say("guard-mana", { mana }),
    say("guard-riposte", { riposte }),
    outcomeNote(outcomes[skills.length]),
  ];
  return [...skills, { move: "guard", title: say("guard-name"), lines: guardLines }];
}

/** @param {Situation} now */
const isLevellingUp = (now) => "level-up" in now.facts;

/** @param {Situation} now */
const cardsOf = (now) => (isLevellingUp(now) ? levelUpCards(now) : fightCards(now));

/**
 * @param {Table} table
 * @param {Situation} now
 * @param {Card} card
 */
function drawCard(table, now, { move, title, lines }) {
  const body = [h("strong", {}, title), lines.filter(Boolean).map((line) => h("span", {}, line))];
  const isUsable = now.isPersonsTurn && now.legal.includes(move);
  return button(`move-${move}`, body, isUsable && (() => table.play(move)), {
    class: "option",
    "data-hinted": move === table.hinted,
    "data-first": isUsable,
  });
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "souls",
  stones: ["hero", "monster"],
  title: () => say("title"),
  help: () => say("page-help"),
  settings() {
    const players = [
      ["best", say("player-cunning")],
      ["random", say("player-random")],
    ];
    return [{ key: "computer", label: say("setting-monsters"), options: players }];
  },
  rules: () => "",
  viewer: () => "hero",
  player: ({ computer }, stone) => (stone === "hero" ? "human" : computer),
  side: (stone) => (stone === "hero" ? say("hero") : say("monster")),
  hint(move, now) {
    const card = cardsOf(now).find((card) => card.move === move);
    return say("hint", { move: card?.title ?? move });
  },
  study: studyClasses,
  announcement: ({ view, facts }) => announcement(view, facts),
  draw(table, now) {
    const hasClass = Boolean(now.steps[0].details.wish);
    if (!hasClass) return drawClasses(table, list(now.facts.classes));
    const cards = now.state === "turn" && cardsOf(now).map((card) => drawCard(table, now, card));
    return [
      picture(now.view, now.facts),
      isLevellingUp(now) && h("h2", {}, say("prompt-level-up")),
      cards && h("div.options", {}, cards),
    ];
  },
};
