// Draws a Souls fight: the map of the run, both fighters, and what the monster is about to do.
import { h } from "./dom.js";
import { t } from "./frame.js";
import { list, parts } from "./words.js";

/** @typedef {import("./words.js").Pairs} Pairs */

/** The name at the start of an entry, in the page's language. @param {string} entry */
export function named(entry) {
  const [english, german] = entry.split(":");
  return decodeURIComponent(t(english, german).replaceAll("_", " "));
}

/** @param {string} entry @param {number} [bonus] */
export function skill(entry, bonus = 0) {
  const [kind, amount, cost] = entry.split(":").slice(2);
  const damage = Number(amount) + bonus;
  const effect =
    { physical: t(`${damage} physical`, `${damage} körperlich`), sorcery: t(`${damage} sorcery`, `${damage} Zauber`) }[
      kind
    ] ?? t(`heals ${amount}`, `heilt ${amount}`);
  return { name: named(entry), effect, cost: cost === "0" ? "" : t(`${cost} mana`, `${cost} Mana`) };
}

/** @param {string} kind @param {string} label @param {string} gauge */
function bar(kind, label, gauge) {
  const [value, most] = list(gauge).map(Number);
  const track = h(`span.bar.${kind}`, { "aria-hidden": true, "--share": most ? value / most : 0 });
  return h("div.gauge", {}, h("span", {}, label), track, h("span", {}, `${value} / ${most}`));
}

/** @param {string} name @param {string} health @param {string} mana @param {(string | false)[]} notes */
function fighter(name, health, mana, notes) {
  const gauges = [bar("health", t("Health", "Leben"), health), bar("mana", "Mana", mana)];
  return h(
    "div.fighter",
    {},
    h("h2", {}, name),
    gauges,
    h(
      "p.tags",
      {},
      notes.map((note) => note && h("span", {}, note)),
    ),
  );
}

/** @param {string} board @param {Pairs} facts */
export function picture(board, facts) {
  const [part, route] = [parts(board), list(facts.route)];
  const current = Number(part.fight) - 1;
  const won = current + Number(part["monster-health"].startsWith("0,"));
  const stop = (/** @type {string} */ entry, /** @type {number} */ index) => {
    const boss = entry.endsWith(":boss");
    const label = `${named(entry)}${boss ? ", Boss" : ""}${index < won ? t(", beaten", ", besiegt") : ""}`;
    return h(
      `li.${boss ? "boss" : ""}`,
      { title: label, "aria-label": label, "aria-current": index === won && "step" },
      index < won ? "✓" : boss ? "♛" : index + 1,
    );
  };
  const [armour, ward, poise, regain] = facts.traits.split(":").map(Number);
  const monster = fighter(named(route[current]), part["monster-health"], part["monster-mana"], [
    route[current].endsWith(":boss") && "Boss",
    armour > 0 && t(`Armour ${armour}%`, `Rüstung ${armour} %`),
    ward > 0 && t(`Ward ${ward}%`, `Bann ${ward} %`),
    poise > 0 && t(`Poise ${poise}`, `Haltung ${poise}`),
    regain > 0 && t(`+${regain} mana a turn`, `+${regain} Mana je Runde`),
    Number(part.rage) > 0 && t(`RAGE, turns left: ${part.rage}`, `RASEREI, Runden: ${part.rage}`),
  ]);
  const hero = fighter(named(facts.hero), part.health, part.mana, [
    t(`Level ${part.fight}`, `Stufe ${part.fight}`),
    t(`Power ${part.power}`, `Kraft ${part.power}`),
    t(`Turn ${part.turn}`, `Runde ${part.turn}`),
  ]);
  const intent = part.intent !== "none" && skill(list(facts["monster-skills"])[Number(part.intent) - 1]);
  const warning = intent
    ? t(`It prepares ${intent.name}: ${intent.effect}`, `Es bereitet ${intent.name} vor: ${intent.effect}`)
    : "";
  return h(
    "div.souls",
    {},
    h("ol.map", {}, route.map(stop)),
    h("div.fields", {}, hero, monster),
    h("p.intent", {}, warning),
  );
}
