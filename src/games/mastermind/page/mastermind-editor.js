// Putting a move together: a code, or the answer to a guess. Its digits so far are the draft.
import { LEAVES_FOCUS, button, h, upTo } from "./dom.js";
import { pin, readBoard } from "./mastermind-picture.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("mastermind");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Situation} Situation */

/** The role of a person who keeps the code in mind, and answers the computer's guesses. */
export const IN_MIND = "in-mind";

/**
 * The draft, the digits that it may have, and what can be done with it. An action that is not possible is `false`.
 * @param {Table} table
 * @param {Situation} now
 */
function draftOf(table, { view, settings }) {
  const { pins, colors } = readBoard(view);
  const isAnswer = settings.role === IN_MIND;
  const length = isAnswer ? 2 : pins;
  /** @type {string} */
  const text = table.pageState.draft ?? "";
  /** @param {string} draft */
  const set = (draft) => table.setPageState({ draft: draft.slice(0, length) });
  const send = () => {
    set("");
    table.playTyped(text);
  };
  // A guess may be typed ahead, but an answer needs its guess.
  const wouldBeTaken = table.mayMove || (!isAnswer && table.awaited === "board");
  return {
    text,
    length,
    digits: (isAnswer ? [0, ...upTo(pins)] : upTo(colors)).map(String),
    set,
    erase: text !== "" && (() => set(text.slice(0, -1))),
    send: text.length === length && wouldBeTaken && send,
  };
}

/**
 * Whether a person has a move to make, now or later.
 * @param {Situation} now
 */
const hasEditor = ({ state, settings, isPersonsTurn }) =>
  state === "turn" && (isPersonsTurn || settings.role !== "maker");

/**
 * @param {Table} table
 * @param {Situation} now
 * @param {KeyboardEvent} event
 */
export function keyAction(table, now, { key, target }) {
  if (!hasEditor(now)) return false;
  const draft = draftOf(table, now);
  if (draft.digits.includes(key)) return () => draft.set(draft.text + key);
  if (key === "Backspace") return draft.erase;
  const isOnOtherControl = target instanceof Element && target.matches("a, select, button:not(.bare)");
  return key === "Enter" && !isOnOtherControl && draft.send;
}

/**
 * The pins so far, and a button for each colour.
 * @param {ReturnType<typeof draftOf>} draft
 */
function codeChooser({ text, length, digits, set }) {
  const palette = digits.map((digit) =>
    button(`color-${digit}`, pin(digit), () => set(text + digit), { class: "bare", "data-repeatable": true }),
  );
  return [
    h("span.pins.draft", { role: "status" }, [...text.padEnd(length, "·")].map(pin)),
    h("div.pins.palette", { "--colors": digits.length }, palette),
  ];
}

/**
 * A row of buttons for each of the two counts.
 * @param {ReturnType<typeof draftOf>} draft
 */
function answerChooser({ text, digits, set }) {
  const [exact, misplaced] = text;
  /**
   * @param {string} name
   * @param {string} label
   * @param {string | undefined} chosen
   * @param {(count: string) => unknown} choose
   */
  const counter = (name, label, chosen, choose) => {
    const buttons = digits.map((count) =>
      button(`${name}-${count}`, count, () => choose(count), { "aria-pressed": String(count === chosen) }),
    );
    return h("div.counter", { role: "group", "aria-label": label }, h("span", {}, label), buttons);
  };
  return [
    counter("exact", say("count-exact"), exact, (count) => set(count + (misplaced ?? ""))),
    counter("misplaced", say("count-misplaced"), misplaced, (count) => set((exact ?? "0") + count)),
  ];
}

/** @param {string} role */
function sendLabel(role) {
  if (role === IN_MIND) return say("button-answer");
  return role === "maker" ? say("set-the-code") : say("button-guess");
}

/**
 * @param {Table} table
 * @param {Situation} now
 */
export function drawEditor(table, now) {
  if (!hasEditor(now)) return undefined;
  const { role } = now.settings;
  const draft = draftOf(table, now);
  const erase = button("erase", say("button-erase"), draft.erase, { ...LEAVES_FOCUS, "data-repeatable": true });
  const send = button("send", sendLabel(role), draft.send, { class: "primary", "data-first": true });
  const chooser = role === IN_MIND ? answerChooser(draft) : codeChooser(draft);
  return h("div.editor", {}, chooser, h("div.actions", {}, erase, send));
}
