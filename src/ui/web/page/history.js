// All the games that a person has played of one kind, as a value. Nothing here changes it.

/** @typedef {import("./notation.js").Pairs} Pairs */
/**
 * A board, with the move that led to it. The first step has no stone and no move.
 * @typedef {object} Step
 * @property {string} board
 * @property {string} stone
 * @property {string} move
 * @property {Pairs} details
 * @property {number} [inSeries] If one click made several moves: which of them this is, from 1.
 */
/**
 * One game, as far as it was played.
 * @typedef {object} Playthrough
 * @property {number} number By which a person tells it from the others.
 * @property {Pairs} settings
 * @property {Step[]} steps
 * @property {number} at The place of the current board in `steps`. The steps after it can be redone.
 * @property {boolean} isPaused Whether the computer waits.
 */
/**
 * The game on the screen, between those to which Undo and Redo lead.
 * @typedef {{ before: Playthrough[], current: Playthrough, after: Playthrough[] }} History
 */

/** The room for the earlier games of one kind, in characters. A browser stores about 5,000,000 for all kinds. */
const MAX_LENGTH = 800_000;

/**
 * @param {Playthrough} current
 * @returns {History}
 */
export const historyOf = (current) => ({ before: [], current, after: [] });

/** @param {History} history */
export const gamesOf = ({ before, current, after }) => [...before, current, ...after];

/** @param {Playthrough} playthrough */
export const lastPlace = ({ steps }) => steps.length - 1;

/**
 * @param {History} history
 * @param {Partial<Playthrough>} change
 * @returns {History}
 */
export const withCurrent = (history, change) => ({ ...history, current: { ...history.current, ...change } });

/**
 * The last of these `games`, as many as there is room for, and at least one.
 * @param {Playthrough[]} games
 */
function newestThatFit(games) {
  let length = 0;
  for (const [index, game] of [...games.entries()].reverse()) {
    length += JSON.stringify(game).length;
    if (length > MAX_LENGTH) return games.slice(Math.min(index + 1, games.length - 1));
  }
  return games;
}

/**
 * Puts a new game after all others. The game that it replaces is the first to which Undo leads. Only here is an old
 * game ever dropped.
 * @param {History} history
 * @param {Playthrough} game
 * @returns {History}
 */
export function withNewGame({ before, current, after }, game) {
  const earlier = [...before, ...after, current];
  const number = Math.max(...earlier.map(({ number }) => number)) + 1;
  return { before: newestThatFit(earlier), current: { ...game, number }, after: [] };
}

/**
 * Adds a move. If that replaces moves that could be redone, they are kept as a game of their own.
 * @param {History} history
 * @param {Step} step
 * @returns {History}
 */
export function withStep(history, step) {
  const { current } = history;
  const at = current.at + 1;
  const replaced = current.steps[at];
  if (replaced?.board === step.board) return withCurrent(history, { steps: current.steps.with(at, step), at });
  const next = { ...current, steps: [...current.steps.slice(0, at), step], at };
  if (!replaced) return withCurrent(history, next);
  return withNewGame(withCurrent(history, { at: lastPlace(current) }), next);
}

/**
 * Turns to the game at this `index` of `gamesOf`.
 * @param {History} history
 * @param {number} index
 * @returns {History}
 */
export function withGameAt(history, index) {
  const games = gamesOf(history);
  return { before: games.slice(0, index), current: games[index], after: games.slice(index + 1) };
}
