// Which parts people have in a game, and what follows from that.
import { lastPlace } from "./history.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {import("./history.js").Playthrough} Playthrough */

/**
 * The stones that people play. There are none in a game that is only watched.
 * @param {Game} game
 * @param {import("./notation.js").Pairs} settings
 */
export const peopleIn = (game, settings) => game.stones.filter((stone) => game.player(settings, stone) === "human");

/**
 * Whether someone would miss this game. Nobody misses a game without a move, or with only the computer's opening move.
 * @param {Game} game
 * @param {Playthrough} playthrough
 */
export function isWorthKeeping(game, { settings, steps }) {
  const people = peopleIn(game, settings);
  const moves = steps.slice(1);
  return moves.length > 1 || moves.some(({ stone }) => people.includes(stone));
}

/**
 * The step to which Undo (-1) or Redo (1) leads within a game, if any: the nearest at which a person decided.
 * @param {Game} game
 * @param {Playthrough} playthrough
 * @param {-1 | 1} direction
 */
export function nearestStop(game, playthrough, direction) {
  const { settings, steps } = playthrough;
  const people = peopleIn(game, settings);
  for (let at = playthrough.at + direction; steps[at]; at += direction) {
    if (at === lastPlace(playthrough) || people.length === 0) return at;
    const { stone, inSeries = 1 } = steps[at + 1];
    if (people.includes(stone) && inSeries === 1) return at;
  }
  return undefined;
}

/**
 * How many moves people have made in a game, or the computers if it is only watched.
 * @param {Game} game
 * @param {Playthrough} playthrough
 */
export function countMoves(game, playthrough) {
  const people = peopleIn(game, playthrough.settings);
  if (people.length === 0) return lastPlace(playthrough);
  return playthrough.steps.filter(({ stone }) => people.includes(stone)).length;
}
