// Playing Souls as the hero.
import { button, h } from "./dom.js";
import { t } from "./frame.js";
import { named, picture, skill } from "./souls-picture.js";
import { ask, list, parts } from "./words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {string} move @param {string} title @param {(string | undefined)[]} lines */
function card(table, move, title, lines) {
  const body = [h("strong", {}, title), lines.map((line) => line && h("span", {}, line))];
  const usable = table.mayMove && Boolean(table.now?.legal.includes(move));
  return button(`move-${move}`, body, usable && (() => table.play(move)), {
    class: "option",
    "data-hinted": move === table.hinted,
    "data-first": usable,
  });
}

/** @param {Table} table @param {import("./table.js").Now} now */
function options(table, { view, facts }) {
  const part = parts(view);
  if (facts["level-up"]) {
    const [before, gains] = [[list(part.health)[1], part.power, list(part.mana)[1]], facts["level-up"].split(":")];
    const titles = [t("Health", "Leben"), t("Power", "Kraft"), "Mana"];
    return ["health", "power", "mana"].map((move, index) =>
      card(table, move, titles[index], [`${before[index]} → ${Number(before[index]) + Number(gains[index])}`]),
    );
  }
  /** @type {Record<string, string>} */
  const words = {
    kills: t("★ kills", "★ tötet"),
    falls: t("☠ you would fall", "☠ du würdest fallen"),
    interrupts: t("↯ interrupts", "↯ unterbricht"),
  };
  const [outcomes, [taken, mana, riposte]] = [list(facts.outcomes), (facts.guard ?? "0:0:0").split(":")];
  const skills = list(facts.skills).map((entry, index) => {
    const { name, effect, cost } = skill(entry, Number(part.riposte));
    return card(table, String(index + 1), name, [effect, cost, words[outcomes[index]]]);
  });
  const guard = [
    t(`take ${taken}`, `${taken} Schaden`) + (mana === "0" ? "" : t(`, +${mana} mana`, `, +${mana} Mana`)),
    t(`next hit +${riposte}`, `nächster Treffer +${riposte}`),
  ];
  return [skills, card(table, "guard", t("Guard", "Deckung"), [...guard, words[outcomes[skills.length]]])];
}

/** A card for each class, with its figures and skills once they have arrived. @param {Table} table @param {string[]} entries */
function classes(table, entries) {
  const look = async (/** @type {string} */ entry) => {
    const [board] = (await ask(`new souls class=${entry.split(":")[0]}`)).fields;
    const [view] = (await ask(`view souls ${board} hero`)).fields;
    return { ...parts(view), ...(await ask(`describe souls ${view} hero`)).pairs };
  };
  table.scratch.asked ??= Promise.all(entries.map(look)).then(
    (found) => {
      table.scratch.classes = found;
      table.draw();
    },
    () => {},
  );
  return entries.map((entry, index) => {
    const [name, found] = [entry.split(":")[0], table.scratch.classes?.[index]];
    const figures =
      found &&
      `${t("Health", "Leben")} ${list(found.health)[1]} · ${t("Power", "Kraft")} ${found.power} · Mana ${list(found.mana)[1]}`;
    const skills = list(found?.skills)
      .map((own) => skill(own))
      .map((own) => h("span", {}, `${own.name}: ${own.effect}`));
    const start = () => table.restart({ wish: `class=${name}` });
    return button(`class-${name}`, [h("strong", {}, named(entry)), h("span.faint", {}, figures), skills], start, {
      class: "option wide",
      "data-first": index === 0,
    });
  });
}

/** @type {import("./table.js").Game} */
export const souls = {
  name: "souls",
  title: () => "Souls",
  help: () =>
    t(
      "The monster shows its next skill, and you act first. Guard against heavy blows. A hit as high as its poise interrupts a sorcery or a healing. A boss rages at a third of its health.",
      "Das Monster zeigt seine nächste Fertigkeit, und du handelst zuerst. Decke dich gegen schwere Schläge. Ein Treffer in Höhe seiner Haltung unterbricht Zauber und Heilung. Ein Boss rast ab einem Drittel seines Lebens.",
    ),
  settings: () => [
    {
      key: "computer",
      label: t("Monsters", "Monster"),
      options: [
        ["best", t("Cunning", "Gerissen")],
        ["random", t("Random", "Zufall")],
      ],
    },
  ],
  rules: () => "",
  viewer: () => "hero",
  player: ({ computer }, stone) => (stone === "hero" ? "human" : computer),
  side: (stone) => (stone === "hero" ? t("The hero", "Der Held") : t("The monster", "Das Monster")),
  tell({ stone, details: { dealt, healed, blocked, taken, critical, interrupted, rage, slain, level, ...rest } }) {
    const sentences = [
      critical && t("Critical!", "Kritisch!"),
      dealt && t(`You hit for ${dealt}.`, `Du triffst für ${dealt}.`),
      healed && t(`You heal ${healed}.`, `Du heilst ${healed}.`),
      blocked && t(`You block ${blocked}.`, `Du wehrst ${blocked} ab.`),
      interrupted && t("Interrupted!", "Unterbrochen!"),
      taken && t(`You take ${taken}.`, `Du verlierst ${taken}.`),
      rest["monster-healed"] && t(`It heals ${rest["monster-healed"]}.`, `Es heilt ${rest["monster-healed"]}.`),
      rage && t("It flies into a rage!", "Es gerät in Raserei!"),
      slain && t("It falls.", "Es fällt."),
      level && t(`You reach level ${level}.`, `Du erreichst Stufe ${level}.`),
      rest.intent &&
        (rest.intent === "miracle"
          ? t("It prepares to heal.", "Es will sich heilen.")
          : t(`It prepares a blow of ${rest.amount}.`, `Es holt zu ${rest.amount} Schaden aus.`)),
    ];
    return stone ? sentences.filter(Boolean).join(" ") : "";
  },
  refusal: () => t("That cannot be done now.", "Das geht jetzt nicht."),
  draw(table, now) {
    if (!table.steps[0].details.wish)
      return [
        h("h2", {}, t("Choose your class", "Wähle deine Klasse")),
        h("div.options", {}, classes(table, list(now.facts.classes))),
      ];
    const title =
      now.facts["level-up"] && h("h2", {}, t("Level up! What do you raise?", "Stufenaufstieg! Was steigerst du?"));
    return [picture(now.view, now.facts), title, now.state === "turn" && h("div.options", {}, options(table, now))];
  },
};
