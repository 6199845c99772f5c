// The tables of a contest, and its knock-out bracket.
import { h } from "./dom.js";
import { say } from "./wording.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} rank
 * @property {string | null} decided_by
 * @property {number} points
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} forfeits
 * @property {number | null} buchholz
 * @property {number | null} rating
 * @property {number | null} margin
 */
/** @typedef {{ mean_ms: number, longest_ms: number } | null} Timing */
/** @typedef {{ players: number[], points: number[], winner?: number | null, decided_by?: string | null }} Tie */
/**
 * As in `standings.json`. A number that stands for a player is a place in `players`.
 * @typedef {object} Standings
 * @property {string} game
 * @property {number} games
 * @property {number} repeats
 * @property {boolean} finished
 * @property {string | null} winner
 * @property {Row[]} players
 * @property {[player: number, points: number][][]} groups
 * @property {string[][]} groups_decided_by
 * @property {Tie[][]} bracket
 * @property {Tie[][]} rounds
 * @property {[player: number, opponent: number, points: number, games: number][]} cross
 */

/** A larger cross table is of no use on a screen; standings.json has it whole. */
const MAX_CROSS_TABLE = 64;
/** Likewise for the meetings of a Swiss round, of which the top ones come first. */
const MAX_MEETINGS = 32;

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

/**
 * The name of the rule that has decided. Points go without saying.
 * @param {string | null | undefined} criterion
 */
function reason(criterion) {
  /** @type {Record<string, string>} */
  const names = {
    progress: say("by-progress"),
    share: say("by-share"),
    buchholz: say("by-buchholz"),
    "tie-break": say("by-tie-break"),
    wins: say("by-wins"),
    forfeits: say("by-forfeits"),
    seeding: say("by-seeding"),
  };
  return names[criterion ?? ""] ?? "";
}

/** @param {Row} row */
function ratingCell({ rating, margin }) {
  if (rating === null || margin === null) return "";
  const whole = Math.round(rating);
  return `${whole > 0 ? "+" : ""}${whole}\u00a0±\u00a0${Math.round(margin)}`;
}

/**
 * A table without the columns that are empty.
 * @template T
 * @param {T[]} rows
 * @param {[heading: string, cell: (row: T) => string | number][]} columns
 */
function tableOf(rows, columns) {
  const shown = columns.filter(([, cell]) => rows.some((row) => cell(row) !== ""));
  const headings = shown.map(([heading]) => heading);
  const cells = rows.map((row) => shown.map(([, cell]) => cell(row)));
  return table(headings, cells);
}

/** @param {Standings} standings */
export function ranking({ players, games, repeats }) {
  const rows = byRank(players).map((index) => players[index]);
  const lines = tableOf(rows, [
    [say("column-player"), ({ rank, name }) => `${rank}. ${name}`],
    [say("column-points"), ({ points }) => points],
    [say("column-wins"), ({ wins }) => wins],
    [say("column-draws"), ({ draws }) => draws],
    [say("column-losses"), ({ losses }) => losses],
    [say("forfeits"), ({ forfeits }) => forfeits],
    [say("column-buchholz"), ({ buchholz }) => buchholz ?? ""],
    [say("column-rating"), ratingCell],
    [say("column-ahead"), ({ decided_by }) => reason(decided_by)],
  ]);
  const note = repeats > 0 && h("p.faint", {}, say("repeats", { repeats, count: games }));
  return section(say("standings"), lines, note);
}

/**
 * @param {Standings} standings
 * @param {Timing[]} times For each player.
 */
export function moveTimes({ players }, times) {
  const rows = byRank(players).flatMap((index) => {
    const time = times[index];
    return time ? [[players[index].name, time.mean_ms.toFixed(1), time.longest_ms.toFixed(1)]] : [];
  });
  const headings = [say("column-player"), say("column-mean-time"), say("column-longest-time")];
  return rows.length > 0 && section(say("move-times"), table(headings, rows));
}

/** @param {Standings} standings */
export function groupTables({ players, groups, groups_decided_by }) {
  return groups.map((group, index) => {
    const lines = tableOf(
      [...group.keys()],
      [
        [say("column-player"), (place) => players[group[place][0]].name],
        [say("column-points"), (place) => group[place][1]],
        [say("column-ahead"), (place) => reason(groups_decided_by[index][place])],
      ],
    );
    return section(say("group", { number: index + 1 }), lines);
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
  const decidedBy = reason(tie.decided_by);
  return h("div.tie", {}, lines, decidedBy !== "" && h("div.faint", {}, decidedBy));
}

/**
 * @param {string} title
 * @param {Tie[]} ties
 * @param {Row[]} players
 */
function roundColumn(title, ties, players) {
  const boxes = ties.map((tie) => tieBox(tie, players));
  return h("div.round", {}, h("h3", {}, title), h("div.ties", {}, boxes));
}

/** @param {Standings} standings */
export function knockOut({ bracket, players }) {
  if (bracket.length === 0) return null;
  const columns = bracket.map((ties, index) => {
    const isFinal = ties.length === 1 && index === bracket.length - 1;
    return roundColumn(isFinal ? say("final") : say("round", { number: index + 1 }), ties, players);
  });
  return section(say("knock-out"), h("div.bracket", {}, columns));
}

/** @param {Standings} standings */
export function swissRounds({ rounds, players }) {
  if (rounds.length === 0) return null;
  const columns = rounds.map((meetings, index) => {
    const shown = meetings.slice(0, MAX_MEETINGS);
    return roundColumn(say("round", { number: index + 1 }), shown, players);
  });
  return section(say("rounds"), h("div.bracket", {}, columns));
}
