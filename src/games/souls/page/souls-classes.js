// The choice of a class, before the first fight.
import { button, h } from "./dom.js";
import { list, parts } from "./notation.js";
import { nameIn, readGauge, readSkill } from "./souls-facts.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{ health: number, power: string, mana: number, skills: string[] }} Hero */

/**
 * The English name, by which the rule `class` knows a class.
 * @param {string} entry
 */
const idOf = (entry) => entry.split(":")[0];

/**
 * Begins a game with this class, only in order to look at its hero.
 * @param {import("./protocol.js").Rules} rules
 * @param {string} entry
 * @returns {Promise<Hero>}
 */
async function fetchHero(rules, entry) {
  const board = await rules.start(`class=${idOf(entry)}`);
  const { view } = await rules.view(board, "hero");
  const facts = await rules.describe(view, "hero", false);
  const { health, power, mana } = parts(view);
  return { health: readGauge(health).max, power, mana: readGauge(mana).max, skills: list(facts.skills) };
}

/**
 * Finds the hero of each class, as long as none is chosen.
 * @param {import("./protocol.js").Rules} rules
 * @param {import("./table.js").Situation} now
 */
export async function* studyClasses(rules, { steps, facts }) {
  if (steps[0].details.wish) return;
  yield { heroes: await Promise.all(list(facts.classes).map((entry) => fetchHero(rules, entry))) };
}

/** @param {Hero} hero */
function describeHero({ health, power, mana, skills }) {
  const skillLines = skills.map((entry) => {
    const { name, effect } = readSkill(entry);
    return h("span", {}, `${name}: ${effect}`);
  });
  return [h("span.faint", {}, say("class-figures", { health, power, mana })), skillLines];
}

/**
 * A card for each class, with its figures and skills once they have arrived.
 * @param {Table} table
 * @param {string[]} entries
 */
export function drawClasses(table, entries) {
  const cards = entries.map((entry, index) => {
    const hero = table.findings.heroes?.[index];
    const body = [h("strong", {}, nameIn(entry)), hero && describeHero(hero)];
    const start = () => table.restart({ extraRule: `class=${idOf(entry)}` });
    return button(`class-${idOf(entry)}`, body, start, { class: "option wide", "data-first": index === 0 });
  });
  return [h("h2", {}, say("choose-class")), h("div.options", {}, cards)];
}
