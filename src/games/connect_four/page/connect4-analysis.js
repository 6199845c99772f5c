// What exact scores say about each column during a game.
import { upTo } from "./dom.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

/** @import { ScoreRange } from "./protocol.js" */
/**
 * @typedef {object} Analysis
 * @property {(ScoreRange | null)[]} ranges What is known of each column's score, with `null` for a full one.
 * @property {string} [whyUnknown] Why some scores are not exact.
 */

/**
 * @param {import("./protocol.js").Server} server
 * @param {string} board
 * @returns {Promise<Analysis>}
 */
export async function analyze(server, board) {
  const ranges = await server.analyze(board);
  const isExact = ranges.every((range) => range === null || range.least === range.most);
  return isExact ? { ranges } : { ranges, whyUnknown: say("unknown-columns") };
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
  const text = score > 0 ? say("wins-in", { moves }) : say("loses-in", { moves });
  // The number stays on the line of the word before it.
  return text.replace(` ${moves}`, `\u00a0${moves}`);
}

/**
 * Who wins may be known before it is known when.
 * @param {string} board
 * @param {ScoreRange} range
 */
function note(board, { least, most }) {
  if (least === most) return outlook(board, least);
  if (least > 0) return say("wins");
  return most < 0 ? say("loses") : "?";
}

/**
 * A note for each column. The `analysis` is missing while the server works on it.
 * @param {import("./table.js").Situation} now
 * @param {Analysis} [analysis]
 */
export function columnNotes({ view, state }, analysis) {
  const columns = upTo(view.indexOf("/"));
  if (state !== "turn") return columns.map(() => "");
  if (!analysis) return columns.map(() => "…");
  return analysis.ranges.map((range) => (range === null ? "" : note(view, range)));
}
