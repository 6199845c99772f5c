// Playing Mastermind, in either role.
import { button, h, upTo } from "./dom.js";
import { picture, pin, readBoard } from "./mastermind-picture.js";
import { plainOptions } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("mastermind");

const SIZES = ["4 × 6", "3 × 4", "5 × 8"];

/** @param {string} code */
const spaced = (code) => [...code].join(" ");

/**
 * The code that a person is putting together. A hint replaces it.
 * @param {import("./table.js").Table} table
 * @param {import("./table.js").Situation} now
 */
function editor(table, { view, stone }) {
  const { pins, colors } = readBoard(view);
  const digits = upTo(colors).map(String);
  /** @type {string} */
  const draft = table.pageState.draft ?? "";
  const isComplete = draft.length === pins;

  /** @param {string} code */
  const setDraft = (code) => table.setPageState({ draft: code.slice(0, pins) });
  const erase = () => setDraft(draft.slice(0, -1));
  const send = () => {
    table.pageState.draft = "";
    table.play(draft);
  };

  const palette = digits.map((digit) => {
    const attributes = { class: "bare", "data-repeatable": true, "data-first": digit === digits[0] };
    return button(`color-${digit}`, pin(digit), () => setDraft(draft + digit), attributes);
  });
  const eraseButton = button("erase", say("button-erase"), draft !== "" && erase);
  const sendLabel = stone === "maker" ? say("set-the-code") : say("button-guess");
  const sendButton = button("send", sendLabel, isComplete && send, { class: "primary" });

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (digits.includes(event.key)) setDraft(draft + event.key);
    else if (event.key === "Backspace") erase();
    else if (event.key === "Enter" && isComplete && document.activeElement?.getAttribute("data-key") !== "erase") send();
    else return;
    event.preventDefault();
  };
  return h(
    "div.editor",
    { onkeydown },
    h("span.pins", { role: "status" }, [...draft.padEnd(pins, "·")].map(pin)),
    h("div.pins", {}, palette),
    h("div.actions", {}, eraseButton, sendButton),
  );
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "mastermind",
  stones: ["maker", "breaker"],
  title: () => say("title"),
  help: () => say("page-help"),
  settings() {
    const roles = [
      ["breaker", say("guess-the-code")],
      ["maker", say("set-the-code")],
    ];
    const players = [
      ["best", say("player-best")],
      ["knuth", "Knuth"],
      ["random", say("player-random")],
    ];
    return [
      { key: "role", label: say("setting-you"), options: roles, restarts: true },
      { key: "computer", label: say("setting-computer"), options: players },
      { key: "size", label: say("setting-size"), options: plainOptions(SIZES), restarts: true },
    ];
  },
  rules({ size }) {
    const [pins, colors] = size.split(" × ");
    return `pins=${pins} colors=${colors}`;
  },
  viewer: ({ role }) => role,
  player: ({ role, computer }, stone) => (stone === role ? "human" : computer),
  side: (stone) => (stone === "maker" ? say("side-maker") : say("side-breaker")),
  pageStateForHint: (draft) => ({ draft }),
  wantsOdds: () => true,
  hint: (code) => say("hint-guess", { guess: spaced(code) }),
  tell({ stone, move, details: { exact, misplaced } }) {
    return stone === "breaker" ? `${spaced(move)}: ${say("feedback", { exact, misplaced })}.` : "";
  },
  draw(table, now) {
    // At the end, the code is shown.
    if (now.state !== "turn") return picture(now.board);
    const { guesses, rows } = readBoard(now.view);
    const counts = say("counts", { codes: now.facts.codes, guesses: guesses - rows.length });
    return [picture(now.view), h("p", {}, counts), now.isPersonsTurn && editor(table, now)];
  },
};
