// What exact scores say about each column during a game.
import { upTo } from "./dom.js";
import { isOutOfReach } from "./protocol.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

/**
 * @typedef {object} Analysis
 * @property {(number | null)[]} [scores] The score of each column, with `null` for a full one.
 * @property {string} [whyUnknown] Why there are no scores.
 */

/**
 * @param {import("./protocol.js").Rules} rules
 * @param {string} board
 * @returns {Promise<Analysis>}
 */
export async function analyze(rules, board) {
  try {
    return { scores: await rules.analyze(board) };
  } catch (error) {
    if (!isOutOfReach(error)) throw error;
    return { whyUnknown: error.message };
  }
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
  const note = score > 0 ? say("wins-in", { moves }) : say("loses-in", { moves });
  // The number stays on the line of the word before it.
  return note.replace(` ${moves}`, `\u00a0${moves}`);
}

/**
 * A note for each column. The `analysis` is missing while the server works on it.
 * @param {import("./table.js").Situation} now
 * @param {Analysis} [analysis]
 */
export function columnNotes({ view, state }, analysis) {
  const columns = upTo(view.indexOf("/"));
  if (state !== "turn") return columns.map(() => "");
  if (!analysis?.scores) return columns.map(() => (analysis ? "?" : "…"));
  return analysis.scores.map((score) => (score === null ? "" : outlook(view, score)));
}
