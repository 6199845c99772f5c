// The first view of a contest: how far it has got, and its tables.
import { h } from "./dom.js";
import { gameItems } from "./report-games.js";
import { eloCard, sprtCard } from "./report-match.js";
import { card, heading, link, note } from "./report-parts.js";
import { roundColumns, roundTitle } from "./report-rounds.js";
import { dotted, gameTitle } from "./report-words.js";
import { crossTable, forfeitTable, groupTables, moveTimes, ranking } from "./standings.js";
import { say } from "./wording.js";

/** @import { Report, Standings } from "./report-data.js" */
/** @import { Lookups } from "./report-games.js" */

/** So many of the newest games stand on the overview. */
const NEWEST = 5;
/** So many of those who share the first place stand in the headline. */
const MAX_NAMED = 3;

const FORMATS = {
  "knock-out": "knock-out",
  groups: "format-groups",
  "round-robin": "format-round-robin",
  swiss: "format-swiss",
  gauntlet: "format-gauntlet",
};
const TOTALS = { exactly: "games-of", about: "games-of-about", "at-most": "games-of-at-most" };
const TEST_RESULTS = { stronger: "test-passed", "not-stronger": "test-failed", open: "test-open" };

/**
 * @param {Standings} standings
 * @param {boolean} isRunning
 */
function headline({ finished, winner, bracket, sprt, players }, isRunning) {
  if (!finished && !isRunning) return say("stopped");
  if (!finished) return sprt ? say("test-running") : say("running");
  // To have more points is not what a test asks about.
  if (sprt) return say(TEST_RESULTS[sprt.verdict]);
  if (winner !== null) return say("winner", { player: winner });
  if (bracket.length > 0) return say("no-winner");
  const first = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const named = first.length > MAX_NAMED ? [...first.slice(0, MAX_NAMED), "…"] : first;
  return say("shared-first-place", { players: named.join(", ") });
}

/** @param {Report} report */
function currentRound({ standings, progress: { round, rounds } }) {
  return rounds === null ? roundTitle(standings, round) : say("round-of", { number: round, count: rounds });
}

/**
 * The headline, and how far the contest has got.
 * @param {Report} report
 * @param {boolean} isRunning
 */
export function banner(report, isRunning) {
  const { game, format, players, games, finished } = report.standings;
  const { total } = report.progress;
  const isMatch = players.length === 2 && format === "round-robin";
  const count = finished ? say("game-count", { count: games }) : say(TOTALS[total.kind], { games, total: total.games });
  return h(
    "div.banner",
    {},
    heading(headline(report.standings, isRunning)),
    note(
      dotted(
        gameTitle(game),
        isMatch ? say("format-match") : say(FORMATS[format]),
        !finished && currentRound(report),
        count,
      ),
    ),
    !finished && h("progress", { max: total.games, value: games, "aria-label": count }),
    !finished && !isRunning && h("p.notice", {}, say("stopped-explained")),
  );
}

/**
 * @param {Report} report
 * @param {boolean} isRunning
 * @param {Lookups} lookups
 */
export function overview(report, isRunning, lookups) {
  const { standings } = report;
  const newest = gameItems(report.games.slice(-NEWEST).toReversed(), lookups);
  const [rounds, table] = [roundColumns(standings), ranking(standings)];
  return [
    banner(report, isRunning),
    sprtCard(report),
    eloCard(standings),
    standings.bracket.length > 0 ? [rounds, groupTables(report), table] : [groupTables(report), table, rounds],
    crossTable(standings),
    forfeitTable(report),
    moveTimes(report),
    standings.games > 0 && card("newest", say("newest-games"), newest, link({ view: "games" }, say("all-games"))),
  ];
}
