// The tables of a contest. Each name and each score leads to its games.
import { h } from "./dom.js";
import { linkTo } from "./report-address.js";
import { card, link, note, scroller, table } from "./report-parts.js";
import { criterionText, decimal, percent, pointsText, reasonText, signed, whole } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Report, Standing, Standings } from "./report-data.js" */
/** @import { Column } from "./report-parts.js" */

/** A larger cross table is of no use on a screen; standings.json has it whole. */
const MAX_CROSS_TABLE = 64;

/** The sentence on what each format ranks by. */
const RANKING_RULES = {
  "knock-out": "ranked-knock-out",
  groups: "ranked-knock-out",
  "round-robin": "ranked-round-robin",
  swiss: "ranked-swiss",
  gauntlet: "ranked-gauntlet",
};

/**
 * The players, from the first rank to the last.
 * @param {Standing[]} players
 */
export const byRank = (players) => [...players.keys()].sort((a, b) => players[a].rank - players[b].rank);

/**
 * A player's name behind a number. It leads to the player's games.
 * @param {Standing[]} players
 * @param {number} player
 * @param {number} number
 */
const numberedName = (players, player, number) =>
  h("span.numbered", {}, h("span.faint", {}, `${number}.`), link({ player }, players[player].name));

/**
 * The first two columns of the standings.
 * @param {Standing[]} players
 * @returns {Column<number>[]}
 */
export const nameAndPoints = (players) => [
  { head: say("column-player"), cell: (player) => numberedName(players, player, players[player].rank) },
  { head: say("column-points"), cell: (player) => pointsText(players[player].points) },
];

/**
 * The columns that decide a rank beside the points, in a gauntlet or a Swiss tournament. In other formats they are empty.
 * @param {Standings} standings
 * @returns {Column<number>[]}
 */
export function decidingColumns({ players, format }) {
  /** @param {number} player */
  const share = (player) => {
    const { points, wins, draws, losses } = players[player];
    const games = wins + draws + losses;
    return format === "gauntlet" && player > 0 && games > 0 ? percent(points / games) : "";
  };
  /** @param {Standing} standing */
  const buchholz = ({ buchholz }) => (buchholz === null ? "" : pointsText(buchholz));
  return [
    { head: say("column-share"), cell: share },
    { head: say("column-buchholz"), cell: (player) => buchholz(players[player]) },
  ];
}

/**
 * In how many Swiss rounds the player has had no opponent.
 * @param {Standings} standings
 * @param {number} player
 */
export const byesOf = ({ rounds }, player) =>
  rounds.flat().filter(({ players }) => players.length === 1 && players[0] === player).length;

/**
 * A rating with its margin, as text and as a bar. Bars that overlap tell little about who is stronger.
 * @param {Standing} standing
 * @param {number} reach The bars have room from minus this to plus this.
 */
function ratingCell({ rating, margin }, reach) {
  if (rating === null || margin === null) return "";
  const bar = h("span", { "--from": (reach + rating - margin) / (2 * reach), "--width": margin / reach });
  return h("span.rating", {}, `${signed(rating)} ± ${whole(margin)}`, h("span.interval", {}, bar));
}

/**
 * @param {Standings} standings
 * @returns {Column<number>[]}
 */
function rankingColumns(standings) {
  const { players } = standings;
  const order = byRank(players);
  const reach = Math.max(1, ...players.map(({ rating, margin }) => Math.abs(rating ?? 0) + (margin ?? 0)));
  // Of those that share a rank, only the last is ahead of the line below it.
  const lastOfRank = new Map(order.map((player) => [players[player].rank, player]));
  /** @type {(head: string, cell: (standing: Standing, player: number) => import("./dom.js").Child) => Column<number>} */
  const column = (head, cell) => ({ head, cell: (player) => cell(players[player], player) });
  const ahead = column(say("column-ahead"), ({ rank, decided_by }, player) =>
    lastOfRank.get(rank) === player ? criterionText(decided_by) : "",
  );
  return [
    ...nameAndPoints(players),
    ...decidingColumns(standings),
    { ...ahead, isText: true },
    column(say("column-wins"), ({ wins }) => wins),
    column(say("column-draws"), ({ draws }) => draws),
    column(say("column-losses"), ({ losses }) => losses),
    column(say("column-byes"), (_, player) => byesOf(standings, player) || ""),
    column(say("forfeits"), ({ forfeits }, player) => forfeits && link({ player, reason: "any" }, forfeits)),
    // Two players get a card with their difference instead.
    column(say("column-rating"), (standing) => (players.length > 2 ? ratingCell(standing, reach) : "")),
  ];
}

/** @param {Standings} standings */
export function ranking(standings) {
  const { players, format, games, repeats } = standings;
  const hasRatings = players.length > 2 && games > 0;
  return card(
    "standings",
    say("standings"),
    scroller(say("standings"), table(byRank(players), String, rankingColumns(standings))),
    note(say(RANKING_RULES[format], { player: players[0].name }), hasRatings && ` ${say("ratings-explained")}`),
    repeats > 0 && note(say("repeats", { repeats, count: games })),
  );
}

/**
 * @param {Report} report
 * @param {number} index Of the group.
 */
function groupTable({ standings, advance }, index) {
  const { players, groups, groups_decided_by, bracket } = standings;
  const group = groups[index];
  /** @param {number} place */
  const goesOn = (place) => bracket.length > 0 && place < advance;
  /** @param {number} place */
  const remarks = (place) => [goesOn(place) && say("goes-on"), criterionText(groups_decided_by[index][place])];
  const lines = table([...group.keys()], (place) => group[place][0], [
    { head: say("column-player"), cell: (place) => numberedName(players, group[place][0], place + 1) },
    {
      head: say("column-points"),
      cell: (place) => link({ player: group[place][0], round: 0 }, pointsText(group[place][1])),
    },
    { head: say("column-remark"), cell: (place) => remarks(place).filter(Boolean).join(", "), isText: true },
  ]);
  return h("div.group", {}, h("h3", {}, say("group", { number: index + 1 })), lines);
}

/** @param {Report} report */
export function groupTables(report) {
  const tables = report.standings.groups.map((_, index) => groupTable(report, index));
  const rule = note(say("ranked-group", { count: report.advance }));
  return tables.length > 0 && card("groups", say("groups"), h("div.groups", {}, tables), rule);
}

/** @param {Standings} standings */
export function crossTable({ players, cross, finished, format }) {
  if (players.length <= 2 || format === "gauntlet") return null;
  const best = byRank(players).slice(0, MAX_CROSS_TABLE);
  // While games come in, the cells stay where they are.
  const shown = finished ? best : best.toSorted((a, b) => a - b);
  const scores = new Map(
    cross.map(([player, opponent, points, games]) => [`${player} ${opponent}`, { points, games }]),
  );
  /** @type {(player: number, opponent: number) => import("./dom.js").Description} */
  const cell = (player, opponent) => {
    const score = scores.get(`${player} ${opponent}`);
    if (!score) return h("td", { class: player === opponent && "own" });
    const text = [h("strong", {}, pointsText(score.points)), h("small", {}, `/${score.games}`)];
    const title = `${players[player].name} – ${players[opponent].name}`;
    return h(
      "td",
      { "--share": score.points / score.games },
      h("a", { href: linkTo({ player, opponent }), title }, text),
    );
  };
  const heads = shown.map((player) => h("th", { scope: "col" }, link({ player }, players[player].name)));
  const rows = shown.map((player) => {
    const name = h("th", { scope: "row" }, link({ player }, players[player].name));
    const cells = shown.map((opponent) => cell(player, opponent));
    return h("tr", { "data-key": `cross-${player}` }, name, cells);
  });
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say("column-player")), heads));
  return card(
    "cross-table",
    say("cross-table"),
    scroller(say("cross-table"), h("table.cross", {}, head, h("tbody", {}, rows))),
    note(
      say("cross-table-explained"),
      shown.length < players.length && ` ${say("cross-table-cut", { count: shown.length })}`,
    ),
  );
}

/** @param {Report} report */
export function forfeitTable({ standings: { players }, forfeits }) {
  if (forfeits.length === 0) return null;
  const lines = table(forfeits, ({ player, reason }) => `${player}-${reason}`, [
    { head: say("column-player"), cell: ({ player }) => link({ player }, players[player].name) },
    {
      head: say("column-reason"),
      cell: ({ player, reason }) => link({ player, reason }, reasonText(reason)),
      isText: true,
    },
    { head: say("games"), cell: ({ count }) => count },
  ]);
  return card("forfeits", say("forfeits"), scroller(say("forfeits"), lines));
}

/** @param {Report} report */
export function moveTimes({ standings: { players }, times }) {
  const rows = times.flatMap((time, player) => (time ? [{ player, ...time }] : []));
  const lines = table(rows, ({ player }) => player, [
    { head: say("column-player"), cell: ({ player }) => link({ player }, players[player].name) },
    { head: say("column-mean-time"), cell: ({ mean_ms }) => decimal(mean_ms, 1) },
    { head: say("column-longest-time"), cell: ({ longest_ms }) => decimal(longest_ms, 1) },
  ]);
  return rows.length > 0 && card("move-times", say("move-times"), scroller(say("move-times"), lines));
}
