// The page for playing: one table for each game, chosen by the address.
import { battleship } from "./battleship.js";
import { connect4 } from "./connect4.js";
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { mastermind } from "./mastermind.js";
import { souls } from "./souls.js";
import { Table } from "./table.js";

const tables = [connect4, mastermind, battleship, souls].map((game) => new Table(game));
const chosen = () => tables.find(({ game }) => location.hash === `#${game.name}`) ?? tables[0];

/** @param {Table} table */
function link(table) {
  const { name, title } = table.game;
  return h("a", { href: `#${name}`, "data-key": name, "aria-current": table === chosen() && "page" }, title());
}

const route = () =>
  frame(
    () => tables.map(link),
    () => tables.forEach((table) => table.show(table === chosen())),
  );
addEventListener("hashchange", route);
route();
