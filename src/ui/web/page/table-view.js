// Draws a table: the headline, the game's own board, the last moves, and the panel beside them.
import { button, choice, fill, h, speak } from "./dom.js";
import { say } from "./wording.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
function headline({ now, game, mayMove, isPaused }) {
  if (!now) return "";
  if (now.state === "draw") return say("drawn");
  const side = game.side(now.stone);
  if (now.state === "won") return say("side-won", { side });
  if (mayMove) return game.twoPeople ? say("side-your-move", { side }) : say("your-move");
  return isPaused ? say("paused") : say("side-thinks", { side });
}

/**
 * The action of undo or redo, or `false` if there is nowhere to go.
 * @param {Table} table
 * @param {-1 | 1} direction
 */
function travel(table, direction) {
  const stop = table.nearestStop(direction);
  return stop !== undefined && (() => table.goTo(stop));
}

/** @param {Table} table */
function panel(table) {
  const pauseLabel = table.isPaused ? say("button-go-on") : say("button-pause");
  const actions = [
    button("new", say("button-new"), () => table.restart()),
    button("undo", say("button-undo"), travel(table, -1)),
    button("redo", say("button-redo"), travel(table, 1)),
    button("hint", say("button-hint"), table.mayMove && (() => table.hint())),
    button("pause", pauseLabel, table.isComputersTurn && (() => table.togglePause())),
  ];
  const menus = table.game.settings().map((setting) => {
    const { key, label, options } = setting;
    return choice(key, label, options, table.settings[key], (value) => table.set(setting, value));
  });
  return h("aside.card", {}, h("div.actions", {}, actions), menus, h("p.faint", {}, table.game.help()));
}

/** @param {Table} table */
export function drawTable(table) {
  const { game, now } = table;
  const told = now?.told.filter(Boolean) ?? [];
  const toldItems = told.map((sentence) => h("li", {}, sentence));
  const stage = h(
    "section.card.stage",
    { tabindex: -1, "data-state": now?.state, "data-ready": table.mayMove },
    h("h1", {}, h("span.unseen", {}, `${game.title()}. `), headline(table)),
    now && game.draw(table, now),
    h(table.hinted ? "p.notice.hint" : "p.notice", {}, table.notice),
    h("ol.told.faint", {}, toldItems),
  );
  document.title = `${game.title()} · spielzug`;
  fill(document.querySelector("main"), h("div.table", {}, stage, panel(table)));

  const news = [...told.slice(-2), now && game.announcement?.(now), headline(table)];
  speak(table.notice || news.filter(Boolean).join(" "));
}
