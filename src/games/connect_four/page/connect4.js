// Playing Connect Four.
import { analyze, columnNotes } from "./connect4-analysis.js";
import { drawBoard, side } from "./connect4-picture.js";
import { h, upTo } from "./dom.js";
import { drawReview, reviewMoves } from "./review.js";
import { plainOptions, toggle } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

const MAX_DEPTH = 12;
const STONES = ["red", "yellow"];
/** The one size on which `best` is sure to play perfectly. */
const STANDARD_SIZE = "7 × 6";
const SIZES = [STANDARD_SIZE, "5 × 4", "6 × 5", "9 × 7"];

/** @param {string} size */
function players(size) {
  const levels = upTo(MAX_DEPTH).map((depth) => [`minimax:${depth}`, say("player-level", { depth })]);
  const best = size === STANDARD_SIZE ? say("player-perfect") : say("player-best");
  return [["human", say("player-person")], ["random", say("player-random")], ...levels, ["best", best]];
}

/**
 * During a game, the analysis if that is wanted. After it, the review of the people's moves, or else of all.
 * @param {import("./protocol.js").Server} server
 * @param {import("./table.js").Situation} now
 */
async function* study(server, now) {
  if (now.state !== "turn") yield* reviewMoves(server, now, now.people.length > 0 ? now.people : STONES);
  else if (now.settings.analysis === "on") yield { analysis: await analyze(server, now.view) };
}

/**
 * The number of each blunder, by the cell of its stone.
 * @param {import("./table.js").Situation} now
 * @param {import("./review.js").Review} [review]
 */
function blunderMarks({ steps, view }, review) {
  const rows = view.split("/").length;
  const marks = (review?.blunders ?? []).map(({ number }) => {
    const column = steps[number].move;
    const stonesBelow = steps.slice(0, number).filter(({ move }) => move === column).length;
    return [`${column}:${rows - stonesBelow}`, String(number)];
  });
  return Object.fromEntries(marks);
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "connect4",
  stones: STONES,
  title: () => say("title"),
  help: () => say("page-help"),
  settings: ({ size = STANDARD_SIZE }) => [
    { key: "red", label: side("red"), options: players(size) },
    { key: "yellow", label: side("yellow"), options: players(size), usual: "minimax:4" },
    { key: "size", label: say("setting-size"), options: plainOptions(SIZES), restarts: true },
    toggle("analysis", say("setting-analysis")),
  ],
  rules({ size }) {
    const [columns, rows] = size.split(" × ");
    return `columns=${columns} rows=${rows}`;
  },
  viewer: () => "red",
  player: (settings, stone) => settings[stone],
  side,
  hint: (column) => say("hint", { column }),
  tell: ({ stone, move }) => say("played", { side: side(stone), column: move }),
  study,
  keyAction(table, { view, people }, { key }) {
    if (!upTo(view.indexOf("/")).map(String).includes(key)) return false;
    // Two people may type a game ahead. Against the computer, nobody moves without having seen its reply.
    return people.length === STONES.length ? () => table.playTyped(key) : () => table.play(key);
  },
  draw(table, now) {
    const { analysis, review } = table.findings;
    const isAnalysing = now.settings.analysis === "on";
    const board = drawBoard(now.view, now.facts, {
      play: (column) => table.play(column),
      dropped: table.isAfterMove ? now.steps.at(-1)?.move : undefined,
      refused: table.refused,
      hinted: table.hinted,
      notes: isAnalysing ? columnNotes(now, analysis) : undefined,
      marks: blunderMarks(now, review),
    });
    const whyUnknown = analysis?.whyUnknown && h("p.why-unknown", {}, analysis.whyUnknown);
    return [board, whyUnknown, review && drawReview(table, now, review)];
  },
};
