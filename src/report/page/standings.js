// The tables of a contest, and its knock-out bracket.
import { h } from "./dom.js";
import { say } from "./wording.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{ name: string, rank: number, points: number, wins: number, draws: number, losses: number, forfeits: number }} Row */
/** @typedef {{ players: number[], points: number[], winner: number | null }} Tie */
/**
 * As in `standings.json`. A number that stands for a player is a place in `players`.
 * @typedef {object} Standings
 * @property {string} game
 * @property {number} games
 * @property {boolean} finished
 * @property {string | null} winner
 * @property {Row[]} players
 * @property {[player: number, points: number][][]} groups
 * @property {Tie[][]} bracket
 * @property {[player: number, opponent: number, points: number, games: number][]} cross
 */

/** A larger cross table is of no use on a screen; standings.json has it whole. */
const MAX_CROSS_TABLE = 64;

/**
 * @param {string} title
 * @param {...Child} body
 */
export function section(title, ...body) {
  const scroller = h("div.scroll", { tabindex: 0, role: "region", "aria-label": title }, body);
  return h("section.card", {}, h("h2", {}, title), scroller);
}

/**
 * @param {Child[]} headings
 * @param {Child[][]} rows The first cell of each row names it.
 */
function table(headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([name, ...values]) => {
    const cells = values.map((value) => h("td", {}, value));
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/**
 * The places in `players`, from the first rank to the last.
 * @param {Row[]} players
 */
const byRank = (players) => [...players.keys()].sort((a, b) => players[a].rank - players[b].rank);

/** @param {Standings} standings */
export function ranking({ players }) {
  const headings = [
    say("column-player"),
    say("column-points"),
    say("column-wins"),
    say("column-draws"),
    say("column-losses"),
    say("forfeits"),
  ];
  const rows = byRank(players).map((index) => {
    const { rank, name, points, wins, draws, losses, forfeits } = players[index];
    return [`${rank}. ${name}`, points, wins, draws, losses, forfeits];
  });
  return section(say("standings"), table(headings, rows));
}

/** @param {Standings} standings */
export function groupTables({ players, groups }) {
  return groups.map((group, index) => {
    const rows = group.map(([player, points]) => [players[player].name, points]);
    return section(say("group", { number: index + 1 }), table([say("column-player"), say("column-points")], rows));
  });
}

/** @param {Standings} standings */
export function crossTable({ players, cross }) {
  const scores = new Map(
    cross.map(([player, opponent, points, games]) => [`${player} ${opponent}`, `${points}/${games}`]),
  );
  const shown = byRank(players).slice(0, MAX_CROSS_TABLE);
  const labels = shown.map((_, place) => `(${place + 1})`);
  const rows = shown.map((player, place) => {
    const cells = shown.map((opponent) => (opponent === player ? "×" : scores.get(`${player} ${opponent}`)));
    return [`${labels[place]} ${players[player].name}`, ...cells];
  });
  return section(say("cross-table"), table([say("column-player"), ...labels], rows));
}

/**
 * @param {Tie} tie
 * @param {Row[]} players
 */
function tieBox(tie, players) {
  const isBye = tie.players.length === 1;
  const lines = tie.players.map((player, index) => {
    const hasWon = player === tie.winner;
    const name = h("span", {}, hasWon && "✓ ", players[player].name);
    const points = h("span", {}, isBye ? say("bye") : tie.points[index]);
    return h(hasWon ? "div.winner" : "div", {}, name, points);
  });
  return h("div.tie", {}, lines);
}

/** @param {Standings} standings */
export function knockOut({ bracket, players }) {
  if (bracket.length === 0) return null;
  const rounds = bracket.map((ties, index) => {
    const isFinal = ties.length === 1 && index === bracket.length - 1;
    const title = isFinal ? say("final") : say("round", { number: index + 1 });
    const boxes = ties.map((tie) => tieBox(tie, players));
    return h("div.round", {}, h("h3", {}, title), h("div.ties", {}, boxes));
  });
  return section(say("knock-out"), h("div.bracket", {}, rounds));
}
