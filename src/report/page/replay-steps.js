// A replay as one row of steps through all its legs, and what is shown at each.
import { h } from "./dom.js";
import { readLine } from "./notation.js";
import { pictures } from "./pictures.js";
import { fitted } from "./report-parts.js";
import { dotted, forfeitText, translated } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Replay } from "./report-data.js" */
/**
 * A board of the game. Legs count from 1, and move 0 is a leg's first board.
 * @typedef {{ leg: number, move: number }} Step
 */

/**
 * @param {Replay} replay
 * @returns {Step[]}
 */
export const stepsOf = ({ legs }) =>
  legs.flatMap(({ scenes }, index) => scenes.map((_, move) => ({ leg: index + 1, move })));

/**
 * The steps at which a leg or a chapter begins.
 * @param {Replay} replay
 * @returns {Step[]}
 */
export const partsOf = ({ legs }) =>
  legs.flatMap(({ chapters }, index) => {
    const starts = new Set([0, ...chapters.map(({ start }) => start)]);
    return [...starts].map((move) => ({ leg: index + 1, move }));
  });

/**
 * @param {Replay} replay
 * @param {Step} step
 */
export const chapterAt = ({ legs }, { leg, move }) => legs[leg - 1].chapters.findLast(({ start }) => start <= move);

/**
 * Such as "Leg 2 · Fight 3 · Move 12 of 80".
 * @param {Replay} replay
 * @param {Step} step
 */
export function positionText(replay, step) {
  const { legs } = replay;
  const chapter = chapterAt(replay, step);
  return dotted(
    legs.length > 1 && say("leg", { number: step.leg }),
    chapter && translated(chapter.title),
    say("move-of", { number: step.move, count: legs[step.leg - 1].scenes.length - 1 }),
  );
}

/**
 * Who has won.
 * @param {Replay} replay
 */
export function resultText({ players, winner, forfeits }) {
  if (winner !== null) return say("won", { player: players[winner] });
  return forfeits.length > 0 ? say("both-lost") : say("drawn");
}

/**
 * The sentences on the move that has led to this step, and on the end of the leg if it is that.
 * @param {Replay} replay
 * @param {Step} step
 */
export function commentaryAt({ legs, forfeits, players }, { leg, move }) {
  const { scenes, conclusion } = legs[leg - 1];
  const { commentary } = scenes[move];
  const onMove = commentary ? translated(commentary) : say("first-board");
  if (move < scenes.length - 1) return [onMove];
  if (conclusion) return [onMove, translated(conclusion)];
  return [onMove, ...(leg === legs.length ? forfeits : []).map((forfeit) => forfeitText(forfeit, players))];
}

/**
 * Draws a board with its facts. A game without a picture shows the board's text.
 * @param {string} game
 * @param {string} line
 * @param {Record<string, string>} [names] Of each stone's player.
 */
export function boardPicture(game, line, names) {
  const { fields, pairs: facts } = readLine(line);
  const picture = pictures.get(game);
  return h("div.board-drawing", {}, picture ? picture(fields[0], facts, names) : h("pre", {}, fields[0]));
}

/**
 * Who has which side, and the board.
 * @param {Replay} replay
 * @param {Step} step
 */
export function sceneAt({ game, legs, players }, { leg, move }) {
  const { roles, scenes } = legs[leg - 1];
  const names = Object.fromEntries(roles.map(({ stone, seat }) => [stone, players[seat]]));
  const sides = roles.map(({ side, seat }) =>
    h("span", {}, h("span.faint", {}, `${translated(side)}: `), players[seat]),
  );
  return [h("p.roles", {}, sides), fitted(boardPicture(game, scenes[move].board, names))];
}
