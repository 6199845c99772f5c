// Playing Battleship as the first side.
import { cellButton } from "./battleship-cursor.js";
import { drawField } from "./battleship-picture.js";
import { drawPlacing, shuffleButton } from "./battleship-placing.js";
import { h } from "./dom.js";
import { list, pairs, parts } from "./notation.js";
import { toggle } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/**
 * The field that the person shoots at, and their own.
 * @param {import("./table.js").Table} table
 * @param {import("./table.js").Situation} now
 */
function drawShooting(table, { state, board, view, facts }) {
  // At the end, the ships that were not found are shown.
  const known = state === "turn" ? view : board;
  const target = drawField(known, facts, "second", say("target-field"), {
    buttonFor: (cell) => cellButton(table, cell, cell),
    odds: pairs(list(facts.odds), ":"),
  });
  const own = drawField(view, facts, "first", say("own-field"));
  const hasShot = parts(view)["first-shots"] !== "";
  return [h("div.fields", {}, target, own), !hasShot && shuffleButton(table, view)];
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "battleship",
  stones: ["first", "second"],
  title: () => say("title"),
  help: () => say("page-help"),
  settings() {
    const players = [
      ["best", say("player-best")],
      ["density", say("player-strong")],
      ["hunt", say("player-medium")],
      ["random", say("player-random")],
    ];
    const fleets = [
      ["", say("fleet-course")],
      ["fleet=5,4,3,3,2 touching=allowed", say("fleet-common")],
    ];
    return [
      { key: "computer", label: say("setting-computer"), options: players },
      { key: "rules", label: say("setting-fleet"), options: fleets, restarts: true },
      toggle("odds", say("setting-odds")),
    ];
  },
  rules: ({ rules }) => rules,
  viewer: () => "first",
  player: ({ computer }, stone) => (stone === "first" ? "human" : computer),
  side: (stone) => (stone === "first" ? say("own-field") : say("other-fleet")),
  wantsOdds: ({ odds }) => odds === "on",
  hint: (move) => say("hint-move", { move }),
  draw(table, now) {
    const { fleet, first: placed } = parts(now.view);
    const nextLength = list(fleet).at(list(placed).length);
    return nextLength ? drawPlacing(table, now, Number(nextLength)) : drawShooting(table, now);
  },
};
