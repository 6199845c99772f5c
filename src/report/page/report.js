// A contest: from the data inside a report.html, or live from the server.
import { fill, h } from "./dom.js";
import { frame, t } from "./frame.js";
import { viewer } from "./replay.js";

/** @typedef {{ name: string, rank: number, points: number, wins: number, draws: number, losses: number, forfeits: number }} Row */
/** @typedef {{ players: number[], points: number[], winner: number | null }} Tie */
/** @typedef {{ game: string, games: number, finished: boolean, winner: string | null, players: Row[], groups: number[][][], bracket: Tie[][], cross: number[][] }} Standings */
/** @typedef {{ player: string, count: number, listed: [string, Record<string, string>][] }} Forfeits */
/** @typedef {{ standings: Standings, forfeits: Forfeits[], replays: import("./replay.js").Replay[] }} Report */
/** @typedef {import("./dom.js").Child} Child */

/** A larger cross table is of no use on a screen; standings.json has it whole. */
const CROSS = 64;

/** @param {string} title @param {...Child} body */
const section = (title, ...body) =>
  h(
    "section.card",
    {},
    h("h2", {}, title),
    h("div.scroll", { tabindex: 0, role: "region", "aria-label": title }, body),
  );

/** The first cell of each row names it. @param {Child[]} head @param {Child[][]} rows */
function table(head, rows) {
  const row = (/** @type {Child[]} */ [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((cell) => h("th", { scope: "col" }, cell)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}

/** @param {Standings} standings */
function tables({ players, groups, cross }) {
  const order = players.map((_, index) => index).sort((a, b) => players[a].rank - players[b].rank);
  const head = t("Player,Points,Wins,Draws,Losses,Forfeits", "Spieler,Punkte,Siege,Remis,Niederlagen,Verstöße").split(
    ",",
  );
  const rows = order
    .map((index) => players[index])
    .map((row) => [`${row.rank}. ${row.name}`, row.points, row.wins, row.draws, row.losses, row.forfeits]);
  const [met, top] = [
    new Map(cross.map(([a, b, points, games]) => [`${a} ${b}`, `${points}/${games}`])),
    order.slice(0, CROSS),
  ];
  const against = top.map((a, place) => [
    `(${place + 1}) ${players[a].name}`,
    ...top.map((b) => (a === b ? "×" : met.get(`${a} ${b}`))),
  ]);
  return [
    section(t("Standings", "Tabelle"), table(head, rows)),
    groups.map((group, index) =>
      section(
        `${t("Group", "Gruppe")} ${index + 1}`,
        table(
          head.slice(0, 2),
          group.map(([player, points]) => [players[player].name, points]),
        ),
      ),
    ),
    section(
      t("Cross table: points/games", "Kreuztabelle: Punkte/Partien"),
      table([head[0], ...top.map((_, place) => `(${place + 1})`)], against),
    ),
  ];
}

/** @param {Standings} standings */
function bracket({ bracket: rounds, players }) {
  const tie = (/** @type {Tie} */ { players: sides, points, winner }) => {
    const line = (/** @type {number} */ player, /** @type {number} */ index) =>
      h(
        `div.${player === winner ? "winner" : ""}`,
        {},
        h("span", {}, player === winner && "✓ ", players[player].name),
        h("span", {}, sides.length > 1 ? points[index] : t("bye", "Freilos")),
      );
    return h("div.tie", {}, sides.map(line));
  };
  const round = (/** @type {Tie[]} */ ties, /** @type {number} */ index) =>
    h(
      "div.round",
      {},
      h("h3", {}, ties.length === 1 ? t("Final", "Finale") : `${t("Round", "Runde")} ${index + 1}`),
      h("div.ties", {}, ties.map(tie)),
    );
  return rounds.length > 0 && section(t("Knock-out", "K.-o.-Runde"), h("div.bracket", {}, rounds.map(round)));
}

/** @param {Forfeits} forfeits */
function offences({ player, count, listed }) {
  const evidence = (/** @type {Record<string, string>} */ offence) =>
    ["line", "debug", "stderr"].map((key) => offence[key] !== "" && h("pre", {}, `${key}: ${offence[key]}`));
  const items = listed.map(([id, offence]) => h("li", {}, `${id}: ${offence.detail}`, evidence(offence)));
  const more =
    count > listed.length &&
    h(
      "p.faint",
      {},
      t(`${count - listed.length} more are in the journal.`, `${count - listed.length} weitere stehen im Journal.`),
    );
  return h(
    "details",
    { "data-key": `${player} ${listed[0][1].reason}` },
    h("summary", {}, `${player}: ${listed[0][1].reason} (${count}×)`),
    h("ul", {}, items),
    more,
  );
}

/** @param {Report | null} report */
function page(report) {
  if (!report) return h("h1", {}, t("Waiting for a tournament …", "Warten auf ein Turnier …"));
  const { standings, forfeits, replays } = report;
  const ended =
    standings.winner === null
      ? t("First place is shared", "Der erste Platz ist geteilt")
      : `${t("Winner", "Sieger")}: ${standings.winner}`;
  const kept = t(
    `${replays.length} of ${standings.games} games are here: later rounds first, then first forfeits, then each pair's earliest games. “spielzug replay” shows any other.`,
    `${replays.length} von ${standings.games} Partien sind hier: spätere Runden zuerst, dann erste Verstöße, dann die frühesten Partien jedes Paars. „spielzug replay“ zeigt jede andere.`,
  );
  return [
    h("h1", {}, standings.finished ? ended : t("The tournament is running", "Das Turnier läuft")),
    h("p.faint", {}, `${standings.game} · ${standings.games} ${t("games", "Partien")}`),
    bracket(standings),
    tables(standings),
    forfeits.length > 0 && section(t("Forfeits", "Verstöße"), forfeits.map(offences)),
    replays.length > 0 &&
      section(
        t("Replays", "Partien"),
        viewer(standings.game, replays),
        replays.length < standings.games && h("p.faint", {}, kept),
      ),
  ];
}

const embedded = document.querySelector("#report")?.textContent;
let [json, trouble] = [embedded ?? "null", ""];

function draw() {
  const opened = [...document.querySelectorAll("details[open]")].map((details) => details.getAttribute("data-key"));
  fill(
    document.querySelector("main"),
    h("div.report", {}, trouble !== "" && h("p.notice", { role: "alert" }, trouble), page(JSON.parse(json))),
  );
  document
    .querySelectorAll("details")
    .forEach((details) => (details.open = opened.includes(details.getAttribute("data-key"))));
}

async function follow() {
  const before = json + trouble;
  try {
    const response = await fetch("contest.json");
    [json, trouble] = response.ok ? [await response.text(), ""] : [json, await response.text()];
  } catch {
    trouble = t("The server does not answer.", "Der Server antwortet nicht.");
  }
  if (json + trouble !== before) draw();
  setTimeout(follow, 1500);
}

frame(() => !embedded && h("a", { href: "./" }, t("Play", "Spielen")), draw);
if (!embedded) follow();
