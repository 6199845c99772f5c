// A contest: from the data inside a report.html, or live from the server.
import { fill, h } from "./dom.js";
import { evidence } from "./fault.js";
import { frame } from "./frame.js";
import { viewer } from "./replay.js";
import { crossTable, groupTables, knockOut, moveTimes, ranking, section, swissRounds } from "./standings.js";
import { say } from "./wording.js";

/** @typedef {import("./standings.js").Standings} Standings */
/** @typedef {import("./fault.js").Fault} Fault */
/** @typedef {{ player: string, count: number, listed: [id: string, fault: Fault][] }} Forfeits */
/**
 * @typedef {object} Report
 * @property {Standings} standings
 * @property {import("./standings.js").Timing[]} times
 * @property {Forfeits[]} forfeits
 * @property {import("./replay.js").Replay[]} replays
 */

/** How long the live page waits before it asks again. */
const POLL_MS = 1500;

/**
 * One player's forfeits for one reason.
 * @param {Forfeits} forfeits
 */
function forfeitList({ player, count, listed }) {
  const [[, { reason }]] = listed;
  const items = listed.map(([id, fault]) => h("li", {}, `${id}: ${fault.detail}`, evidence(fault)));
  const unlisted = count - listed.length;
  return h(
    "details",
    { "data-key": `${player} ${reason}` },
    h("summary", {}, `${player}: ${reason} (${count}×)`),
    h("ul", {}, items),
    unlisted > 0 && h("p.faint", {}, say("more-forfeits", { count: unlisted })),
  );
}

/** @param {Standings} standings */
function headline({ finished, winner, bracket }) {
  if (!finished) return say("running");
  if (winner !== null) return say("winner", { player: winner });
  return bracket.length > 0 ? say("no-winner") : say("shared-first-place");
}

/** @param {Report} report */
function replaySection({ standings, replays }) {
  const isPartial = replays.length < standings.games;
  const note = h("p.faint", {}, say("replays-kept", { kept: replays.length, count: standings.games }));
  return section(say("replays"), viewer(standings.game, replays, draw), isPartial && note);
}

/** @param {Report | null} report */
function page(report) {
  if (!report) return h("h1", {}, say("waiting"));
  const { standings, times, forfeits, replays } = report;
  return [
    h("h1", {}, headline(standings)),
    h("p.faint", {}, `${standings.game} · ${say("game-count", { count: standings.games })}`),
    knockOut(standings),
    ranking(standings),
    groupTables(standings),
    swissRounds(standings),
    crossTable(standings),
    moveTimes(standings, times),
    forfeits.length > 0 && section(say("forfeits"), forfeits.map(forfeitList)),
    replays.length > 0 && replaySection(report),
  ];
}

const embedded = document.querySelector("#report")?.textContent;
let json = embedded ?? "null";
/** Why the live data could not be fetched, if so. */
let problem = "";

function draw() {
  const notice = problem !== "" && h("p.notice", { role: "alert" }, problem);
  fill(document.querySelector("main"), h("div.report", {}, notice, page(JSON.parse(json))));
}

async function follow() {
  const before = { json, problem };
  try {
    const response = await fetch("contest.json");
    const text = await response.text();
    if (response.ok) json = text;
    problem = response.ok ? "" : text;
  } catch {
    problem = say("no-answer");
  }
  if (json !== before.json || problem !== before.problem) draw();
  setTimeout(follow, POLL_MS);
}

frame(() => !embedded && h("a", { href: "./" }, say("link-play")), draw);
if (!embedded) follow();
