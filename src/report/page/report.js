// A contest: from the data inside a report.html, or live from the server. The address chooses the view.
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { forgetMissingGame, hasFailedGame, openAddressedGame, replayView } from "./replay.js";
import { address, followLinks, linkTo } from "./report-address.js";
import { readId } from "./report-games.js";
import { listView } from "./report-list.js";
import { overview } from "./report-overview.js";
import { heading, link, showPage, shrinkToFit } from "./report-parts.js";
import { projectorView, startProjector, stopProjector } from "./report-projector.js";
import { roundTitle } from "./report-rounds.js";
import { embeddedData, embeddedSource, fetchText, liveSource } from "./report-source.js";
import { say } from "./wording.js";

/** @import { Replay, Report } from "./report-data.js" */

/** How long the live page waits before it asks again. */
const POLL_MS = 1500;

/** @type {{ report: Report | null, is_running: boolean }} */
let contest = { report: embeddedData(), is_running: false };
/** Why the live data could not be fetched, if so. */
let problem = "";

const source = contest.report?.replays ? embeddedSource(contest.report.replays) : liveSource;

/** Which view the address names. */
function currentView() {
  const { game, view, player, round } = address();
  if (game !== undefined) return "game";
  if (view === "projector") return "projector";
  return view === "games" || player !== undefined || round !== undefined ? "games" : "overview";
}

/**
 * The players of a game, as links to their other games.
 * @param {Replay} replay
 */
function gameHeading({ id, players: names }) {
  const [a, b] = readId(id).players.map((player, seat) => link({ player }, names[seat]));
  return [a, " – ", b];
}

/**
 * @param {Report} report
 * @returns {import("./replay.js").Setting}
 */
function replaySetting({ has_review }) {
  return { hasReview: has_review, source, title: gameHeading, redraw: draw };
}

/** @param {Report} report */
function drawView(report) {
  const { standings } = report;
  /** @type {import("./report-games.js").Lookups} */
  const lookups = {
    nameOf: (player) => standings.players[player].name,
    roundTitle: (round) => roundTitle(standings, round),
    hasReplay: source.has,
  };
  const views = {
    overview: () => overview(report, contest.is_running, lookups),
    games: () => listView(report, lookups, address()),
    game: () => replayView(replaySetting(report)),
    projector: () => projectorView(report, contest.is_running, lookups),
  };
  return views[currentView()]();
}

const gamesWithReplays = () => (contest.report?.games ?? []).filter(({ id }) => source.has(id));

function draw() {
  const { report } = contest;
  if (report) openAddressedGame(replaySetting(report));
  if (currentView() === "projector") startProjector(gamesWithReplays, source, draw);
  else stopProjector();
  showPage(
    h("div.report", { "data-key": currentView() }, report ? drawView(report) : heading(say("waiting"))),
    problem !== "" && h("p.notice.problem", { role: "alert" }, problem),
  );
}

function links() {
  /** @type {(view: string, label: string) => import("./dom.js").Child} */
  const tab = (view, label) => {
    const href = linkTo(view === "overview" ? {} : { view });
    return h("a", { href, "data-key": `to-${view}`, "aria-current": view === currentView() && "page" }, label);
  };
  return [
    tab("overview", say("overview")),
    tab("games", say("games")),
    tab("projector", say("projector")),
    source.isLive && h("a", { href: "./" }, say("link-play")),
  ];
}

/** @param {string} known The server's last answer. */
async function follow(known) {
  const problemBefore = problem;
  let json = known;
  try {
    json = await fetchText("contest.json");
    problem = "";
  } catch (error) {
    problem = error instanceof Error ? error.message : String(error);
  }
  setTimeout(follow, POLL_MS, json);
  const canTryAgain = problem === "" && hasFailedGame();
  if (json === known && problem === problemBefore && !canTryAgain) return;
  if (json !== known) contest = JSON.parse(json);
  forgetMissingGame();
  draw();
}

frame(links, draw);
followLinks(() => frame(links, draw));
addEventListener("resize", shrinkToFit);
if (source.isLive) follow("");
