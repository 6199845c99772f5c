// Steps through recorded games.
import { button, choice, fill, h } from "./dom.js";
import { readLine } from "./notation.js";
import { pictures } from "./pictures.js";
import { say } from "./wording.js";

/** @typedef {[keptStart: number, keptEnd: number, middle: string, caption: string]} Frame */
/** @typedef {{ stone: string, name: string }} Seat */
/** @typedef {{ seats: Seat[], frames: Frame[] }} Leg */
/** @typedef {{ id: string, players: string[], winner: number | null, forfeit: string | null, legs: Leg[] }} Replay */
/** @typedef {{ seats: Seat[], caption: string, line: string }} Scene */

/** What is on the screen. It outlasts a new drawing of the page. */
let shown = { id: "", at: 0 };

/**
 * Every board of a leg. A frame keeps the start and the end of the line before it.
 * @param {Leg} leg
 * @returns {Scene[]}
 */
function scenesOf({ seats, frames }) {
  const scenes = [];
  let line = "";
  for (const [keptStart, keptEnd, middle, caption] of frames) {
    line = line.slice(0, keptStart) + middle + line.slice(line.length - keptEnd);
    scenes.push({ seats, caption, line });
  }
  return scenes;
}

/** @param {Replay} replay */
function title({ id, players, winner, forfeit }) {
  const withoutWinner = forfeit ? "0:0" : "½:½";
  const result = winner === null ? withoutWinner : ["1:0", "0:1"][winner];
  const reason = forfeit ? ` (${forfeit})` : "";
  return `${players.join(" – ")}  ${result}${reason} · ${id}`;
}

/**
 * @param {string} game
 * @param {Scene} scene
 * @param {string} progress
 */
function drawScene(game, { seats, caption, line }, progress) {
  const { fields, pairs: facts } = readLine(line);
  const picture = pictures.get(game);
  return [
    h("p.faint", {}, seats.map(({ stone, name }) => `${stone}: ${name}`).join(" · ")),
    picture ? picture(fields[0], facts) : h("pre", {}, fields[0]),
    h("p.caption", { role: "status" }, `${progress}  ${caption}`),
  ];
}

/**
 * One game with its controls.
 * @param {string} game
 * @param {Replay} replay
 * @param {(at: number) => void} goTo
 */
function player(game, replay, goTo) {
  const scenes = replay.legs.flatMap(scenesOf);
  const last = scenes.length - 1;
  const at = Math.min(shown.at, last);
  const slider = h("input", {
    type: "range",
    "data-key": "slider",
    max: last,
    value: at,
    "aria-label": say("replay-move"),
    oninput: (event) => goTo(Number(event.target.value)),
  });
  const back = button("back", say("replay-back"), at > 0 && (() => goTo(at - 1)));
  const next = button("on", say("replay-next"), at < last && (() => goTo(at + 1)));
  return [h("div.actions", {}, back, slider, next), h("div.stage", {}, drawScene(game, scenes[at], `${at} / ${last}`))];
}

/**
 * A menu of the `replays`, and the chosen one below it.
 * @param {string} game
 * @param {Replay[]} replays
 * @param {() => void} redraw
 */
export function viewer(game, replays, redraw) {
  /** @type {(id: string, at: number) => void} */
  const show = (id, at) => {
    shown = { id, at };
    redraw();
  };
  const replay = replays.find(({ id }) => id === shown.id) ?? replays[0];
  const options = replays.map((replay) => [replay.id, title(replay)]);
  const menu = choice("replay", say("replay-game"), options, replay.id, (id) => show(id, 0));
  const controls = player(game, replay, (at) => show(replay.id, at));
  return [h("div", {}, menu), h("div.stage", {}, controls)];
}
