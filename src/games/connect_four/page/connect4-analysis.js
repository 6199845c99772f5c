// What exact scores say about each column during a game.
import { upTo } from "./dom.js";
import { ask } from "./protocol.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

/** @typedef {import("./table.js").Table} Table */
/**
 * The score of each column, with `null` for a full one; or why there are none.
 * @typedef {(number | null)[] | "pending" | "out-of-reach"} Analysis
 */

const MAX_ANALYSIS_MS = 3000;

/** @type {Map<string, Analysis>} */
const analyses = new Map();
/** The server is asked about one board at a time. */
let isAsking = false;

/**
 * @param {string} board
 * @returns {Promise<Analysis>}
 */
async function analyze(board) {
  try {
    const { fields } = await ask(`analyze connect4 ${board} ms=${MAX_ANALYSIS_MS}`);
    return fields.map((score) => (score === "-" ? null : Number(score)));
  } catch {
    return "out-of-reach";
  }
}

/**
 * @param {Table} table
 * @param {string} board
 */
async function analyzeAndRedraw(table, board) {
  isAsking = true;
  analyses.set(board, await analyze(board));
  isAsking = false;
  await table.drawWhenStill();
}

/**
 * What is known of `board` by now. What is missing is asked for, and the table is drawn again when it arrives.
 * @param {Table} table
 * @param {string} board
 */
function requestAnalysis(table, board) {
  if (!analyses.has(board) && !isAsking) analyzeAndRedraw(table, board);
  return analyses.get(board) ?? "pending";
}

/**
 * What `score` means for the side to move. `Outlook` in the library counts in the same way.
 * @param {string} board
 * @param {number} score
 */
function outlook(board, score) {
  if (score === 0) return say("draws");
  const cells = board.replaceAll("/", "");
  const stones = cells.replaceAll(".", "").length;
  // The side to move has played the smaller half of the stones.
  const winnersStones = score > 0 ? Math.floor(stones / 2) : Math.ceil(stones / 2);
  const stonesAtTheEnd = Math.ceil(cells.length / 2) + 1 - Math.abs(score);
  const moves = stonesAtTheEnd - winnersStones;
  return score > 0 ? say("wins-in", { moves }) : say("loses-in", { moves });
}

/**
 * A note for each column.
 * @param {Table} table
 * @param {import("./table.js").Situation} now
 */
export function columnNotes(table, { view, state }) {
  const columns = upTo(view.indexOf("/"));
  if (state !== "turn") return columns.map(() => "");
  const analysis = requestAnalysis(table, view);
  if (analysis === "pending") return columns.map(() => "…");
  if (analysis === "out-of-reach") return columns.map(() => "?");
  return analysis.map((score) => (score === null ? "" : outlook(view, score)));
}
