// Plays a game that has no page of its own: the board as the terminal draws it, and a button for each move.
import { button, choice, h } from "./dom.js";
import { plainOptions } from "./settings.js";
import { say } from "./wording.js";

/** More moves than this are offered in a menu. */
const MAX_BUTTONS = 100;

/**
 * @param {import("./table.js").Table} table
 * @param {string[]} moves
 */
function moveChooser(table, moves) {
  if (moves.length > MAX_BUTTONS) {
    return choice("move", say("your-move"), plainOptions(["", ...moves]), "", (move) => table.play(move));
  }
  const buttons = moves.map((move, index) => {
    const marks = { "data-hinted": move === table.hinted, "data-first": index === 0 };
    return button(`move-${move}`, move, () => table.play(move), marks);
  });
  return h("div.actions", {}, buttons);
}

/**
 * @param {string} name
 * @param {string[]} stones A person takes the first, unless they ask for the other.
 * @returns {import("./games.js").Game}
 */
export function plainGame(name, stones) {
  return {
    name,
    stones,
    title: () => name,
    help: () => say("default-page-help"),
    settings: () => [{ key: "role", label: say("setting-you"), options: plainOptions(stones), restarts: true }],
    rules: () => "",
    viewer: ({ role }) => role,
    player: ({ role }, stone) => (stone === role ? "human" : "best"),
    side: (stone) => stone,
    hint: (move) => say("default-hint", { move }),
    draw: (table, now) => [h("pre", {}, now.drawing), now.isPersonsTurn && moveChooser(table, now.legal)],
  };
}
