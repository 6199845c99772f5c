// Playing Souls as the hero.
import { h } from "./dom.js";
import { list } from "./notation.js";
import { drawBonfireOffer, drawLitBonfire, isAtBonfire } from "./souls-bonfire.js";
import { cardsOf, drawCards, isLevellingUp } from "./souls-cards.js";
import { classHint, drawClasses, isChoosingClass, studyClasses } from "./souls-classes.js";
import { announcement, fightsWon, isBoss, monsterOn, nameIn, TURN_LIMIT } from "./souls-facts.js";
import { picture } from "./souls-picture.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("souls");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */

/**
 * @param {Table} table
 * @param {Situation} now
 */
function drawLevelUp(table, now) {
  const { view, facts } = now;
  const ahead = list(facts.route).slice(fightsWon(view));
  const boss = ahead.find(isBoss);
  const outlook = [
    say("next-monster", { monster: nameIn(ahead[0]) }),
    boss !== undefined && !isBoss(ahead[0]) && say("next-boss", { monster: nameIn(boss) }),
  ];
  return [
    isAtBonfire(view, facts) && drawLitBonfire(),
    h("h2", {}, say("prompt-level-up")),
    drawCards(table, now),
    h("p", {}, say("refill"), " ", outlook.filter(Boolean).join(" · ")),
  ];
}

/**
 * @param {Table} table
 * @param {Situation} now
 */
function drawEnding(table, now) {
  const { state, stone, view, facts } = now;
  if (state === "draw")
    return [h("p.ending", {}, say("ending-draw", { turns: TURN_LIMIT })), drawBonfireOffer(table, now)];
  if (stone === "hero") return h("p.ending", {}, say("ending-victory"));
  const values = { monster: nameIn(monsterOn(view, facts)), won: fightsWon(view), fights: list(facts.route).length };
  return [h("p.ending", {}, say("ending-defeat", values)), drawBonfireOffer(table, now)];
}

/**
 * What stands below the two fighters.
 * @param {Table} table
 * @param {Situation} now
 */
function drawChoices(table, now) {
  if (now.state !== "turn") return drawEnding(table, now);
  return isLevellingUp(now) ? drawLevelUp(table, now) : drawCards(table, now);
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
    if (isChoosingClass(now)) return classHint(now);
    return cardsOf(now).find((card) => card.move === move)?.hint ?? "";
  },
  keyAction(table, now, { key }) {
    if (!now.isPersonsTurn || isChoosingClass(now)) return false;
    const move = key.toLowerCase() === "g" ? "guard" : cardsOf(now)[Number(key) - 1]?.move;
    return now.legal.includes(move) && (() => table.play(move));
  },
  study: studyClasses,
  announcement: (now) => (isChoosingClass(now) ? say("choose-class") : announcement(now.view, now.facts)),
  draw(table, now) {
    if (isChoosingClass(now)) return drawClasses(table);
    return [picture(now.view, now.facts), drawChoices(table, now)];
  },
};
