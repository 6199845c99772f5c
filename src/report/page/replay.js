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
 * One game with its controls, opened at the scene `start`.
 * @param {string} game
 * @param {Replay} replay
 * @param {number} start
 */
function player(game, replay, start) {
  const scenes = replay.legs.flatMap(scenesOf);
  const last = scenes.length - 1;
  const screen = h("div.stage");
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "data-key": "slider", max: last, "aria-label": say("replay-move") })
  );
  /** @param {number} wanted */
  const goTo = (wanted) => {
    const at = Math.max(0, Math.min(wanted, last));
    shown = { id: replay.id, at };
    slider.value = String(at);
    fill(screen, drawScene(game, scenes[at], `${at} / ${last}`));
  };
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  goTo(start);
  const back = button("back", say("replay-back"), () => goTo(shown.at - 1));
  const next = button("on", say("replay-next"), () => goTo(shown.at + 1));
  return [h("div.actions", {}, back, slider, next), screen];
}

/**
 * A menu of the `replays`, and the chosen one below it.
 * @param {string} game
 * @param {Replay[]} replays
 */
export function viewer(game, replays) {
  const find = (/** @type {string} */ id) => replays.find((replay) => replay.id === id) ?? replays[0];
  const first = find(shown.id);
  const stage = h("div.stage", {}, player(game, first, shown.at));
  const options = replays.map((replay) => [replay.id, title(replay)]);
  const open = (/** @type {string} */ id) => fill(stage, player(game, find(id), 0));
  return [h("div", {}, choice("replay", say("replay-game"), options, first.id, open)), stage];
}
