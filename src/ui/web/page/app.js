// The page for playing: one table for each game, chosen by the address.
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { games } from "./games.js";
import { Table } from "./table.js";

const tables = games.map((game) => new Table(game));
const chosenTable = () => tables.find(({ game }) => location.hash === `#${game.name}`) ?? tables[0];

/** @param {Table} table */
function link(table) {
  const { name, title } = table.game;
  return h("a", { href: `#${name}`, "data-key": name, "aria-current": table === chosenTable() && "page" }, title());
}

function showChosenTable() {
  for (const table of tables) {
    if (table === chosenTable()) table.show();
    else table.hide();
  }
}

function drawPage() {
  frame(() => tables.map(link), showChosenTable);
}

addEventListener("hashchange", drawPage);
drawPage();
