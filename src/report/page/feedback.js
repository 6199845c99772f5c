// One student's results, from the data inside the page.
import { fill, h } from "./dom.js";
import { evidence } from "./fault.js";
import { frame } from "./frame.js";
import { language } from "./look.js";
import { readLine } from "./notation.js";
import { pictures } from "./pictures.js";
import { viewer } from "./replay.js";
import { section } from "./standings.js";
import { say } from "./wording.js";

/** @typedef {Record<string, string>} Translated */
/** @typedef {{ id: string, status: "ok" | "note" | "wrong", what: Translated, problem: Translated | null }} Check */
/** @typedef {{ board: string, stone: string, is_blunder: boolean, text: Translated }} WorstMove */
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
 * @property {number} entrants
 * @property {{ wins: number, draws: number, losses: number }} score
 * @property {[id: string, fault: import("./fault.js").Fault][]} forfeits
 * @property {import("./replay.js").Replay[]} replays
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

/** @param {Translated} text */
const translated = (text) => text[language()] ?? text.en;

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
    strategy !== null && tile(say("feedback-strategy"), `${Math.round(100 * strategy)} %`),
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
      h("div", {}, translated(what), problem && h("pre", {}, translated(problem))),
    );
  const sorted = ORDER.flatMap((status) => checks.filter((check) => check.status === status));
  return section(say("feedback-checks"), h("ul.checks", {}, sorted.map(item)));
}

/**
 * @param {string} game
 * @param {WorstMove} move
 */
function worstMove(game, { board, stone, is_blunder, text }) {
  const { fields, pairs: facts } = readLine(board);
  const picture = pictures.get(game);
  const verdict = is_blunder ? say("review-some-blunder") : say("review-some-inaccuracy");
  return h(
    "figure",
    {},
    h("div.stage", {}, picture ? picture(fields[0], facts) : h("pre", {}, fields[0])),
    h(
      "figcaption",
      {},
      h("strong", {}, verdict),
      ` ${translated(text)} `,
      h("span.faint", {}, say("feedback-stone", { stone })),
    ),
  );
}

/**
 * @param {string} game
 * @param {Strategy} strategy
 */
function strategySection(game, { best, inaccuracies, blunders, failures, is_estimate, worst }) {
  const counts = { best, inaccuracies, blunders, moves: best + inaccuracies + blunders };
  return section(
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

/**
 * @param {string} game
 * @param {Contest} contest
 */
function contestSection(game, { score, forfeits, replays }) {
  const items = forfeits.map(([id, fault]) => h("li", {}, `${id}: ${fault.detail}`, evidence(fault)));
  return section(
    say("feedback-games"),
    h("p", {}, say("feedback-score", score), " ", h("span.faint", {}, say("feedback-opponents"))),
    items.length > 0 && h("details", {}, h("summary", {}, say("forfeits")), h("ul", {}, items)),
    replays.length > 0 && viewer(game, replays, draw),
  );
}

/** @type {Feedback} */
const feedback = JSON.parse(document.querySelector("#report")?.textContent ?? "null");

function draw() {
  const { game, measures, checks, strategy, contest } = feedback;
  document.title = measures.name;
  const parts = [
    h("h1", {}, measures.name),
    h("p.faint", {}, [game, measures.language].filter(Boolean).join(" · ")),
    summary(feedback),
    checkList(checks),
    strategy && strategySection(game, strategy),
    contest && contestSection(game, contest),
  ];
  fill(document.querySelector("main"), h("div.report", {}, parts));
}

frame(() => false, draw);
