// What stands beside the board: the buttons, the settings and the help.
import { LEAVES_FOCUS, button, choice, h } from "./dom.js";
import { gamesOf } from "./history.js";
import { countMoves } from "./people.js";
import { say } from "./wording.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function commands(table) {
  const { now } = table;
  const isComputersTurn = now?.state === "turn" && !now.isPersonsTurn;
  const pauseLabel = isComputersTurn && table.isPaused ? say("button-go-on") : say("button-pause");
  return h(
    "div.actions.commands",
    {},
    button("new", say("button-new"), () => table.restart()),
    button("undo", say("button-undo"), table.undoOrRedoAction(-1)),
    button("redo", say("button-redo"), table.undoOrRedoAction(1)),
    button("hint", say("button-hint"), Boolean(now?.isPersonsTurn) && (() => table.hint()), LEAVES_FOCUS),
    button("pause", pauseLabel, isComputersTurn && (() => table.togglePause())),
  );
}

/**
 * The menu of all games that are kept, if there are several.
 * @param {Table} table
 */
function gameMenu(table) {
  const { history } = table;
  if (!history || gamesOf(history).length === 1) return undefined;
  const options = [...gamesOf(history).entries()]
    .sort(([, one], [, other]) => one.number - other.number)
    .map(([index, kept]) => [
      String(index),
      say("kept-game", { number: kept.number, moves: countMoves(table.game, kept) }),
    ]);
  const current = String(history.before.length);
  return choice("games", say("kept-games"), options, current, (index) => table.goToGame(Number(index)));
}

/** @param {Table} table */
export function panel(table) {
  const { game, now, settings } = table;
  const menus = game.settings(settings).map((setting) => {
    const { key, label, options } = setting;
    return choice(key, label, options, settings[key], (value) => table.set(setting, value));
  });
  return h(
    "aside.card",
    {},
    commands(table),
    !table.isStored && h("p.notice", {}, say("not-stored")),
    menus,
    now && game.panel?.(table, now),
    gameMenu(table),
    h("p.faint", {}, game.help(settings)),
  );
}
