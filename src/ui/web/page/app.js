// The page for playing: one table for each game, chosen by the address.
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { games } from "./games.js";
import { ignoreRepeatedMoves, offerKey } from "./input.js";
import { drawTable } from "./table-view.js";
import { Table } from "./table.js";

/** @type {Table[]} */
const tables = games.map((game) => new Table(game, () => drawTable(chosenTable())));
const chosenTable = () => tables.find(({ game }) => location.hash === `#${game.name}`) ?? tables[0];

/** @param {Table} table */
function link(table) {
  const { name, title } = table.game;
  const attributes = { href: `#${name}`, "data-key": name, "aria-current": table === chosenTable() && "page" };
  return h("a", attributes, title());
}

function openChosenTable() {
  for (const table of tables) table.interrupt();
  chosenTable().open();
}

function drawPage() {
  frame(() => tables.map(link), openChosenTable);
}

function followOtherTab() {
  if (chosenTable().store.hasChanged()) chosenTable().open();
}

ignoreRepeatedMoves();
addEventListener("keydown", (event) => offerKey(chosenTable(), event));
addEventListener("storage", followOtherTab);
addEventListener("error", (event) => chosenTable().fail(event.error));
addEventListener("unhandledrejection", (event) => chosenTable().fail(event.reason));
addEventListener("hashchange", drawPage);
drawPage();
