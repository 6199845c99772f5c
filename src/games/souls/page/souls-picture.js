// Draws a Souls fight: the map of the run, both fighters, and what the monster is about to do.
import { h } from "./dom.js";
import { list, parts } from "./notation.js";
import { announcement, nameIn, readGauge } from "./souls-facts.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./notation.js").Pairs} Pairs */

/** @param {string} monster */
const isBoss = (monster) => monster.endsWith(":boss");

/**
 * @param {string} kind
 * @param {string} label
 * @param {string} gauge
 */
function bar(kind, label, gauge) {
  const { value, max } = readGauge(gauge);
  const track = h(`span.bar.${kind}`, { "aria-hidden": true, "--share": max > 0 ? value / max : 0 });
  return h("div.gauge", {}, h("span", {}, label), track, h("span", {}, `${value} / ${max}`));
}

/**
 * @param {string} name
 * @param {string} health
 * @param {string} mana
 * @param {(string | false)[]} notes
 */
function fighter(name, health, mana, notes) {
  const bars = [bar("health", say("attribute-health"), health), bar("mana", say("attribute-mana"), mana)];
  const tags = notes.map((note) => note && h("span", {}, note));
  return h("div.fighter", {}, h("h2", {}, name), bars, h("p.tags", {}, tags));
}

/**
 * @param {Pairs} run The parts of the board.
 * @param {Pairs} facts
 */
function drawHero(run, facts) {
  const notes = [say("level-and-turn", { level: run.fight, turn: run.turn }), `${say("attribute-power")} ${run.power}`];
  return fighter(nameIn(facts.hero), run.health, run.mana, notes);
}

/**
 * @param {Pairs} run The parts of the board.
 * @param {Pairs} facts
 */
function drawMonster(run, facts) {
  const monster = list(facts.route)[Number(run.fight) - 1];
  const [armour, ward, poise, regain] = facts.traits.split(":").map(Number);
  const notes = [
    isBoss(monster) && say("boss"),
    armour > 0 && say("armour", { percent: armour }),
    ward > 0 && say("ward", { percent: ward }),
    poise > 0 && say("poise", { damage: poise }),
    regain > 0 && say("regain", { mana: regain }),
    Number(run.rage) > 0 && say("raging", { turns: run.rage }),
  ];
  return fighter(nameIn(monster), run["monster-health"], run["monster-mana"], notes);
}

/**
 * @param {string[]} route
 * @param {number} fightsWon
 */
function drawMap(route, fightsWon) {
  const stops = route.map((monster, index) => {
    const isBeaten = index < fightsWon;
    const words = [nameIn(monster), isBoss(monster) && say("boss"), isBeaten && say("beaten")];
    const label = words.filter(Boolean).join(", ");
    const attributes = { title: label, "aria-label": label, "aria-current": index === fightsWon && "step" };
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
  const hasMonsterFallen = readGauge(run["monster-health"]).value === 0;
  const fightsWon = hasMonsterFallen ? Number(run.fight) : Number(run.fight) - 1;
  return h(
    "div.souls",
    {},
    drawMap(list(facts.route), fightsWon),
    h("div.fields", {}, drawHero(run, facts), drawMonster(run, facts)),
    h("p.intent", {}, announcement(board, facts)),
  );
}
