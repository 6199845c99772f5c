// One student's results, from the data inside the page.
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { boardPicture } from "./replay-steps.js";
import { openAddressedGame, replayView } from "./replay.js";
import { address, followLinks, linkTo } from "./report-address.js";
import { gameItems } from "./report-games.js";
import { card, heading, note, scroller, showPage, shrinkToFit } from "./report-parts.js";
import { embeddedData, embeddedSource } from "./report-source.js";
import { dotted, gameTitle, percent, translated } from "./report-words.js";
import { say } from "./wording.js";

/** @import { GameLine, PackedReplays, Score, Translated } from "./report-data.js" */
/** @typedef {{ id: string, status: "ok" | "note" | "wrong", what: Translated, problem: Translated | null }} Check */
/** @typedef {{ board: string, side: Translated, is_blunder: boolean, text: Translated }} WorstMove */
/**
 * @typedef {object} Strategy
 * @property {number} best
 * @property {number} inaccuracies
 * @property {number} blunders
 * @property {number} failures
 * @property {boolean} is_estimate
 * @property {WorstMove[]} worst
 */
/**
 * @typedef {object} Measures
 * @property {string} name
 * @property {string | null} language
 * @property {"ok" | "no-program" | "build-failed" | "cannot-start"} status
 * @property {{ passed: number, total: number } | null} rules
 * @property {number | null} strategy
 * @property {number | null} rank
 */
/**
 * @typedef {object} Contest
 * @property {number} entrant
 * @property {number} entrants
 * @property {Score} score
 * @property {Record<number, string>} names
 * @property {GameLine[]} games
 * @property {PackedReplays} replays
 */
/**
 * @typedef {object} Feedback
 * @property {string} game
 * @property {Measures} measures
 * @property {Check[]} checks
 * @property {Strategy | null} strategy
 * @property {Contest | null} contest
 */

/** The faults come first. */
const ORDER = ["wrong", "note", "ok"];
const SIGNS = { ok: "✓", note: "i", wrong: "✗" };

/** @param {Measures["status"]} status */
function statusWord(status) {
  const words = {
    ok: say("status-ok"),
    "no-program": say("status-no-program"),
    "build-failed": say("status-build-failed"),
    "cannot-start": say("status-cannot-start"),
  };
  return words[status];
}

/** @param {Feedback} feedback */
function summary({ measures: { status, rules, strategy, rank }, contest }) {
  /** @type {(label: string, value: string, isBad?: boolean) => import("./dom.js").Description} */
  const tile = (label, value, isBad) =>
    h("div.card", {}, h("dt.faint", {}, label), h(isBad ? "dd.bad" : "dd", {}, value));
  return h(
    "dl.tiles",
    {},
    tile(say("feedback-program"), statusWord(status), status !== "ok"),
    rules &&
      tile(say("feedback-rules"), say("one-of", { one: rules.passed, all: rules.total }), rules.passed < rules.total),
    strategy !== null && tile(say("feedback-strategy"), percent(strategy)),
    contest && rank !== null && tile(say("feedback-rank"), say("one-of", { one: rank, all: contest.entrants })),
  );
}

/** @param {Check[]} checks */
function checkList(checks) {
  const labels = { ok: say("check-ok"), note: say("check-note"), wrong: say("check-wrong") };
  /** @param {Check} check */
  const item = ({ status, what, problem }) =>
    h(
      `li.is-${status}`,
      {},
      h("span.sign", { role: "img", "aria-label": labels[status] }, SIGNS[status]),
      h("div", {}, translated(what), problem && scroller(translated(what), h("pre", {}, translated(problem)))),
    );
  const sorted = ORDER.flatMap((status) => checks.filter((check) => check.status === status));
  return card("checks", say("feedback-checks"), h("ul.checks", {}, sorted.map(item)));
}

/**
 * @param {string} game
 * @param {WorstMove} move
 */
function worstMove(game, { board, side, is_blunder, text }) {
  const verdict = is_blunder ? say("review-some-blunder") : say("review-some-inaccuracy");
  return h(
    "figure",
    {},
    boardPicture(game, board),
    h(
      "figcaption",
      {},
      h("strong", {}, verdict),
      ` ${translated(text)} `,
      h("span.faint", {}, say("feedback-side", { side: translated(side) })),
    ),
  );
}

/**
 * @param {string} game
 * @param {Strategy} strategy
 */
function strategySection(game, { best, inaccuracies, blunders, failures, is_estimate, worst }) {
  const counts = { best, inaccuracies, blunders, moves: best + inaccuracies + blunders };
  return card(
    "strategy",
    say("feedback-strategy"),
    h("p", {}, say("review-counts", counts), failures > 0 && ` ${say("feedback-failures", { count: failures })}`),
    h("p.faint", {}, say("feedback-method"), is_estimate && ` ${say("review-estimate")}`),
    h(
      "div.worst-moves",
      {},
      worst.map((move) => worstMove(game, move)),
    ),
  );
}

/** @param {Contest} contest */
function contestSection({ entrant, score: { wins, draws, losses }, names, games }) {
  /** @type {import("./report-games.js").Lookups} */
  const lookups = {
    nameOf: (player) => names[player],
    roundTitle: (round) => (round > 0 ? say("round", { number: round }) : ""),
    hasReplay: () => true,
  };
  const played = wins + draws + losses;
  return card(
    "games",
    say("feedback-games"),
    h("p", {}, say("score", { wins, draws, losses }), " ", h("span.faint", {}, say("feedback-opponents"))),
    gameItems(games, lookups, entrant),
    games.length < played && note(say("feedback-games-listed", { listed: games.length, count: played })),
  );
}

/** @param {Feedback} feedback */
function overview(feedback) {
  const { game, measures, checks, strategy, contest } = feedback;
  return [
    h("div.banner", {}, heading(measures.name), note(dotted(gameTitle(game), measures.language))),
    summary(feedback),
    checkList(checks),
    strategy && strategySection(game, strategy),
    contest && contestSection(contest),
  ];
}

/** @type {Feedback} */
const feedback = embeddedData();

/** @type {import("./replay.js").Setting} */
const setting = {
  // A student cannot get a review that the page lacks, so it is not missed.
  hasReview: false,
  source: embeddedSource(feedback.contest?.replays ?? {}),
  title: ({ players }) => players.join(" – "),
  redraw: draw,
};

const isInGame = () => address().game !== undefined;

function draw() {
  openAddressedGame(setting);
  const view = isInGame() ? replayView(setting) : overview(feedback);
  showPage(h("div.report", { "data-key": isInGame() ? "game" : "overview" }, view));
}

const links = () => h("a", { href: linkTo({}), "aria-current": !isInGame() && "page" }, say("overview"));

document.title = feedback.measures.name;
frame(links, draw);
followLinks(() => frame(links, draw));
addEventListener("resize", shrinkToFit);
