// Draws a table: the headline and the notice, the game's own board, the last moves, and the panel.
import { button, fill, h, speak } from "./dom.js";
import { failureNotice } from "./notice.js";
import { commands, panel } from "./panel.js";
import { say } from "./wording.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */

/**
 * @param {Table} table
 * @param {Situation} now
 */
function headline({ game, isPaused, isFollowing }, { state, stone, people, isPersonsTurn }) {
  if (state === "draw") return say("drawn");
  const side = game.side(stone);
  const isAlone = people.length === 1;
  if (state === "won" && isAlone) return people.includes(stone) ? say("you-won") : say("you-lost");
  if (state === "won") return say("side-won", { side });
  if (isPersonsTurn) return isAlone ? say("your-move") : say("side-your-move", { side });
  if (isFollowing) return say("other-tab");
  return isPaused ? say("paused") : say("side-thinks", { side });
}

/**
 * All that the game's own page has a part in.
 * @param {Table} table
 */
function gameParts(table) {
  const { game, now } = table;
  return {
    title: now ? headline(table, now) : "",
    board: now && game.draw(table, now),
    aside: panel(table),
    announcement: now && game.announcement?.(now),
  };
}

/**
 * The last parts of each table that could be drawn.
 * @type {WeakMap<Table, ReturnType<typeof gameParts>>}
 */
const lastParts = new WeakMap();

/**
 * The game's parts, and the notice to show. If the game's page fails, its last parts stay, and the notice says so.
 * @param {Table} table
 */
function partsAndNotice(table) {
  try {
    const parts = gameParts(table);
    lastParts.set(table, parts);
    return { ...parts, notice: table.notice };
  } catch (error) {
    console.error(error);
    const onlyCommands = { title: "", board: "", aside: h("aside.card", {}, commands(table)), announcement: "" };
    return { ...(lastParts.get(table) ?? onlyCommands), notice: failureNotice(error) };
  }
}

/** @param {Table} table */
export function drawTable(table) {
  const { game, now } = table;
  const { title, board, aside, announcement, notice } = partsAndNotice(table);
  const told = now?.told.filter(Boolean) ?? [];
  const toldItems = told.map((sentence) => h("li", {}, sentence));
  const retry = notice?.kind === "failure" && button("retry", say("button-retry"), () => table.tryAgain());
  const isWaitingForOtherTab = table.isFollowing && now?.state === "turn" && !now.isPersonsTurn;
  const advice = isWaitingForOtherTab && say("other-tab-advice");
  const status = h(
    "div.status",
    {},
    h("h1", {}, h("span.unseen", {}, `${game.title()}. `), title),
    h("p.notice", { class: notice?.kind ?? "hint" }, notice?.text ?? advice, retry),
  );
  const stage = h(
    "section.card.stage",
    { tabindex: -1, "data-state": now?.state, "aria-busy": Boolean(table.awaited) },
    status,
    board,
    h("ol.told.faint", {}, toldItems),
  );
  document.title = `${game.title()} · spielzug`;
  fill(document.querySelector("main"), h("div.table", { "data-key": `${game.name}-table` }, stage, aside));

  const news = [...told.slice(-2), announcement, title];
  speak(notice?.text || news.filter(Boolean).join(" "));
}
