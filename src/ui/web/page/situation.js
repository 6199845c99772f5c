// Asks the server for all that is shown of a board.
import { peopleIn } from "./people.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {import("./history.js").Step} Step */
/** @typedef {import("./notation.js").Pairs} Pairs */
/** @typedef {import("./protocol.js").Server} Server */
/**
 * @typedef {object} Situation
 * @property {Pairs} settings
 * @property {Step[]} steps From the first board to this one.
 * @property {string} board
 * @property {string[]} people The stones that people play.
 * @property {string} state "turn", "won" or "draw".
 * @property {string} stone Who is to move, or has won.
 * @property {boolean} isPersonsTurn
 * @property {string[]} legal
 * @property {string} view
 * @property {string} drawing The view as the terminal draws it.
 * @property {Pairs} facts
 * @property {string[]} told What is said about each of the last moves, which may be nothing.
 */

/** At least so many of the last moves are told. */
const TOLD_MOVES = 4;

/**
 * @param {Game} game
 * @param {Server} server
 * @param {import("./history.js").Playthrough} playthrough
 * @returns {Promise<Situation>}
 */
export async function situationOf(game, server, { settings, steps: allSteps, at }) {
  const steps = allSteps.slice(0, at + 1);
  const { board } = steps[at];
  const viewer = game.viewer(settings);
  const people = peopleIn(game, settings);
  const [{ state, stone }, legal, { view, drawing }, told] = await Promise.all([
    server.status(board),
    game.ignoresLegalMoves ? [] : server.moves(board),
    server.view(board, viewer),
    tellMoves(game, server, recentSteps(steps, people), viewer),
  ]);
  const facts = await server.describe(view, viewer, game.wantsOdds?.(settings) ?? false);
  const isPersonsTurn = state === "turn" && people.includes(stone);
  return { settings, steps, board, people, state, stone, isPersonsTurn, legal, view, drawing, facts, told };
}

/**
 * The last steps, back to a person's last move however long the computer's streak was, and the step before those.
 * @param {Step[]} steps
 * @param {string[]} people
 */
function recentSteps(steps, people) {
  const personsMove = steps.findLastIndex(({ stone }) => people.includes(stone));
  const movesSince = personsMove < 0 ? 0 : steps.length - personsMove;
  return steps.slice(-Math.max(TOLD_MOVES, movesSince) - 1);
}

/**
 * A sentence for each step but the first. None is stored, since the language may change: the server tells a move when
 * it is played again.
 * @param {Game} game
 * @param {Server} server
 * @param {Step[]} steps
 * @param {string} viewer
 */
function tellMoves(game, server, steps, viewer) {
  const sentences = steps.slice(1).map(async (step, index) => {
    if (game.tell) return game.tell(step);
    const before = steps[index].board;
    const { text } = await server.play(before, step.stone, step.move, viewer);
    return text;
  });
  return Promise.all(sentences);
}
