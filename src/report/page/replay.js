// Steps through a recorded game of any of the four kinds.
import { picture as battleship } from "./battleship-picture.js";
import { picture as connect4 } from "./connect4-picture.js";
import { button, choice, fill, h } from "./dom.js";
import { t } from "./frame.js";
import { picture as mastermind } from "./mastermind-picture.js";
import { picture as souls } from "./souls-picture.js";
import { read } from "./words.js";

/** @typedef {[number, number, string, string]} Frame */
/** @typedef {{ stone: string, name: string }} Seat */
/** @typedef {{ id: string, players: string[], winner: number | null, forfeit: string | null, legs: { seats: Seat[], frames: Frame[] }[] }} Replay */

/** @type {Record<string, (board: string, facts: import("./words.js").Pairs) => HTMLElement>} */
const PICTURES = { connect4, mastermind, battleship, souls };
const shown = { id: "", at: 0 };

/** Every board of every leg. A frame keeps the start and the end of the one before. @param {Replay} replay */
function boards(replay) {
  return replay.legs.flatMap(({ seats, frames }) => {
    let text = "";
    return frames.map(([start, end, middle, told]) => ({
      seats,
      told,
      text: (text = text.slice(0, start) + middle + text.slice(text.length - end)),
    }));
  });
}

/** @param {Replay} replay */
function title({ id, players, winner, forfeit }) {
  return `${players.join(" – ")}  ${winner === null ? "½:½" : ["1:0", "0:1"][winner]}${forfeit ? ` (${forfeit})` : ""} · ${id}`;
}

/** @param {string} game @param {Replay[]} replays */
export function viewer(game, replays) {
  const [stage, picker] = [h("div.stage"), h("div")];
  const open = (/** @type {string} */ id, /** @type {number} */ at) => {
    const replay = replays.find((one) => one.id === id) ?? replays[0];
    const all = boards(replay);
    const slider = /** @type {HTMLInputElement} */ (
      h("input", {
        type: "range",
        "data-key": "slider",
        max: all.length - 1,
        "aria-label": t("Move", "Zug"),
        oninput: () => go(Number(slider.value)),
      })
    );
    const screen = h("div.stage");
    const go = (/** @type {number} */ wanted) => {
      Object.assign(shown, { id: replay.id, at: Math.max(0, Math.min(wanted, all.length - 1)) });
      const { seats, told, text } = all[shown.at];
      const { fields, pairs } = read(text);
      slider.value = String(shown.at);
      const caption = h("p.caption", { role: "status" }, `${shown.at} / ${all.length - 1}  ${told}`);
      fill(
        screen,
        h("p.faint", {}, seats.map(({ stone, name }) => `${stone}: ${name}`).join(" · ")),
        PICTURES[game]?.(fields[0], pairs) ?? fields[0],
        caption,
      );
    };
    const steps = [
      button("back", t("Back", "Zurück"), () => go(shown.at - 1)),
      slider,
      button("on", t("Next", "Weiter"), () => go(shown.at + 1)),
    ];
    fill(stage, h("div.actions", {}, steps), screen);
    go(at);
    return replay.id;
  };
  fill(
    picker,
    choice(
      "replay",
      t("Game", "Partie"),
      replays.map((replay) => [replay.id, title(replay)]),
      open(shown.id, shown.at),
      (id) => open(id, 0),
    ),
  );
  return [picker, stage];
}
