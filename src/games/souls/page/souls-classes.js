// The choice of a class, before the first fight.
import { button, h } from "./dom.js";
import { list, parts } from "./notation.js";
import { nameIn, readGauge, readSkill } from "./souls-facts.js";
import { heroPortrait } from "./souls-portraits.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./protocol.js").Server} Server */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */
/**
 * A class, as a new run would have it.
 * @typedef {object} Offer
 * @property {string} rules The rules that begin such a run.
 * @property {import("./notation.js").Pairs} run The parts of its first board.
 * @property {import("./notation.js").Pairs} facts
 */

/**
 * What was found last. It stays on the screen while the server is asked again, as after a change of language.
 * @type {Offer[]}
 */
let latestOffers = [];

/**
 * A game begins without a class. Choosing one begins it anew, with the rules that its first step records.
 * @param {Situation} now
 */
export const isChoosingClass = ({ steps }) => !steps[0].details.wish;

/**
 * The English name, by which the rule `class` knows a class.
 * @param {string} entry
 */
const idOf = (entry) => entry.split(":")[0];

/**
 * Begins a run with these rules, only in order to look at it.
 * @param {Server} server
 * @param {string} rules
 * @returns {Promise<Offer>}
 */
async function preview(server, rules) {
  const board = await server.start(`${rules} seed=0`);
  const { view } = await server.view(board, "hero");
  return { rules, run: parts(view), facts: await server.describe(view, "hero", false) };
}

/**
 * Finds what each class offers, as long as none is chosen.
 * @param {Server} server
 * @param {Situation} now
 */
export async function* studyClasses(server, now) {
  if (!isChoosingClass(now)) return;
  const usual = await preview(server, "");
  // The protocol's default is `v1`, unless the server has a content file. People get `v2` in its place.
  const { rules, facts } = usual.run.content === "v1" ? await preview(server, "content=v2") : usual;
  const offers = list(facts.classes).map((entry) => preview(server, `${rules} class=${idOf(entry)}`));
  latestOffers = await Promise.all(offers);
  yield { offers: latestOffers };
}

/** @param {Situation} now */
export const classHint = ({ facts }) => say("hint-class", { class: nameIn(list(facts.classes)[0]) });

/** @param {Offer} offer */
function describeClass({ run, facts }) {
  const figures = { health: readGauge(run.health).max, power: run.power, mana: readGauge(run.mana).max };
  const skillLines = list(facts.skills).map((entry) => {
    const { name, effect, cost } = readSkill(entry);
    return h("span", {}, `${name}: ${effect} · ${cost || say("free")}`);
  });
  return [h("strong", {}, nameIn(facts.hero)), h("span.faint", {}, say("class-figures", figures)), skillLines];
}

/**
 * A card for each class.
 * @param {Table} table
 */
export function drawClasses(table) {
  /** @type {Offer[]} */
  const offers = table.findings.offers ?? latestOffers;
  const cards = offers.map((offer, index) => {
    const { run, facts } = offer;
    const body = [heroPortrait(run.content, facts.hero), h("span.class-text", {}, describeClass(offer))];
    return button(`class-${idOf(facts.hero)}`, body, () => table.restart({ extraRule: offer.rules }), {
      class: "class-card",
      "data-first": index === 0,
      "data-hinted": index === 0 && Boolean(table.hinted),
    });
  });
  return [h("h2", {}, say("choose-class")), h("div.classes", {}, cards), h("p.faint", {}, say("class-legend"))];
}
