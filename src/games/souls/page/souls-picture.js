// Draws a Souls fight: the map of the run, both fighters, and what the monster is about to do.
import { h } from "./dom.js";
import { list, parts } from "./notation.js";
import {
  announcement,
  fightsWon,
  hasMonsterFallen,
  isBoss,
  monsterOn,
  nameIn,
  readGauge,
  TURN_LIMIT,
} from "./souls-facts.js";
import { heroPortrait, monsterPortrait } from "./souls-portraits.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./notation.js").Pairs} Pairs */
/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {import("./dom.js").Description} portrait
 * @property {string} health
 * @property {string} mana
 */

/**
 * @param {string} kind
 * @param {string} label
 * @param {string} gauge
 */
function bar(kind, label, gauge) {
  const { value, max } = readGauge(gauge);
  const share = max > 0 ? value / max : 0;
  return h(`div.gauge.${kind}`, { "--share": share }, h("span", {}, label), h("span", {}, `${value} / ${max}`));
}

/** @param {Fighter} fighter */
function drawFighter({ name, portrait, health, mana }) {
  const bars = [bar("health", say("attribute-health"), health), bar("mana", say("attribute-mana"), mana)];
  return h("div.fighter", { "data-fallen": readGauge(health).value === 0 }, portrait, h("h2", {}, name), bars);
}

/**
 * @param {Pairs} run The parts of the board.
 * @param {Pairs} facts
 */
function drawHero({ content, health, mana }, { hero }) {
  return drawFighter({ name: nameIn(hero), portrait: heroPortrait(content, hero), health, mana });
}

/**
 * @param {Pairs} run The parts of the board.
 * @param {string} monster Its entry in the route.
 */
function drawMonster(run, monster) {
  const portrait = monsterPortrait(run.content, monster);
  return drawFighter({ name: nameIn(monster), portrait, health: run["monster-health"], mana: run["monster-mana"] });
}

/** @param {Pairs} run The parts of the board. */
function heroNotes({ fight, turn, power }) {
  // In a draw, the count has gone on to a turn that is never played.
  const progress = { level: fight, turn: Math.min(Number(turn), TURN_LIMIT), limit: TURN_LIMIT };
  return h("ul.traits", {}, h("li", {}, say("level-and-turn", progress)), h("li", {}, say("power-note", { power })));
}

/**
 * Each trait that has an effect, with what it means.
 * @param {Pairs} run The parts of the board.
 * @param {Pairs} facts
 * @param {string} monster Its entry in the route.
 */
function monsterNotes({ rage }, facts, monster) {
  const [armour, ward, poise, regain] = facts.traits.split(":").map(Number);
  const notes = [
    armour > 0 && say("armour", { percent: armour }),
    ward > 0 && say("ward", { percent: ward }),
    poise > 0 && say("poise", { damage: poise }),
    regain > 0 && say("regain", { mana: regain }),
    isBoss(monster) && rage === "none" && say("rage-ahead"),
  ];
  const items = notes.map((note) => note && h("li", {}, note));
  const raging = Number(rage) > 0 && h("li.deadly", {}, say("raging", { turns: rage }));
  return h("ul.traits.of-monster", {}, items, raging);
}

/**
 * @param {string[]} route
 * @param {number} beaten
 */
function drawMap(route, beaten) {
  const stops = route.map((monster, index) => {
    const isBeaten = index < beaten;
    const words = [nameIn(monster), isBoss(monster) && say("boss"), isBeaten && say("beaten")];
    const label = words.filter(Boolean).join(", ");
    const attributes = { title: label, "aria-label": label, "aria-current": index === beaten && "step" };
    const sign = isBoss(monster) ? "♛" : index + 1;
    return h(isBoss(monster) ? "li.boss" : "li", attributes, isBeaten ? "✓" : sign);
  });
  return h("ol.map", {}, stops);
}

/**
 * @param {string} board
 * @param {Pairs} facts
 */
export function picture(board, facts) {
  const run = parts(board);
  const monster = monsterOn(board, facts);
  const notes = !hasMonsterFallen(board) && monsterNotes(run, facts, monster);
  const fighters = [drawHero(run, facts), heroNotes(run), drawMonster(run, monster), notes];
  return h(
    "div.souls",
    {},
    drawMap(list(facts.route), fightsWon(board)),
    h("div.fighters", {}, fighters),
    h("p.intent", {}, announcement(board, facts)),
  );
}
