// Playing Battleship as the first side.
import { cellButton, cellOf } from "./battleship-cursor.js";
import { drawField } from "./battleship-picture.js";
import { drawPlacing, shuffleAgainButton, turnShip, unplaced } from "./battleship-placing.js";
import { ruleOptions, rulesPanel, whyRefused } from "./battleship-rules.js";
import { h } from "./dom.js";
import { list, pairs } from "./notation.js";
import { toggle } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/**
 * The field that the person shoots at, and their own.
 * @param {import("./table.js").Table} table
 * @param {import("./table.js").Situation} now
 */
function drawShooting(table, now) {
  const { state, board, view, facts } = now;
  // At the end, the ships that were not found are shown.
  const known = state === "turn" ? view : board;
  const target = drawField(known, facts, "second", say("target-field"), {
    buttonFor: (cell) => cellButton(table, cell, cell),
    odds: pairs(list(facts.odds), ":"),
  });
  const own = drawField(view, facts, "first", say("own-field"));
  return [h("div.fields.battle", {}, target, own), shuffleAgainButton(table, now)];
}

/**
 * @param {string} move
 * @param {import("./table.js").Situation} now
 */
function hint(move, now) {
  const [length] = unplaced(now);
  const cell = cellOf(move);
  if (!length) return say("hint-shot", { cell });
  if (length === 1) return say("hint-place", { cell });
  return move.endsWith("v") ? say("hint-place-down", { cell }) : say("hint-place-across", { cell });
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "battleship",
  stones: ["first", "second"],
  title: () => say("title"),
  help: () => say("page-help"),
  settings({ rules = "" }) {
    const players = [
      ["best", say("player-best")],
      ["density", say("player-strong")],
      ["hunt", say("player-medium")],
      ["random", say("player-random")],
    ];
    return [
      { key: "computer", label: say("setting-computer"), options: players },
      { key: "rules", label: say("setting-fleet"), options: ruleOptions(rules), restarts: true },
      toggle("odds", say("setting-odds")),
    ];
  },
  rules: ({ rules }) => rules,
  viewer: () => "first",
  player: ({ computer }, stone) => (stone === "first" ? "human" : computer),
  side: (stone) => (stone === "first" ? say("side-first") : say("other-side")),
  wantsOdds: ({ odds }) => odds === "on",
  hint,
  pageStateForHint: (move) => ({ cursor: cellOf(move), direction: move.endsWith("v") ? "v" : "h", isAiming: true }),
  keyAction: (table, now, { key }) => key.toLowerCase() === "r" && unplaced(now).length > 0 && (() => turnShip(table)),
  panel: rulesPanel,
  badRules: whyRefused,
  draw: (table, now) => (unplaced(now).length > 0 ? drawPlacing(table, now) : drawShooting(table, now)),
};
