// Keys that work wherever the focus is, and guards against a move that was not meant.

/** @param {Event} event */
function isOnMoveButton({ target }) {
  return target instanceof Element && target.closest(".stage button:not([data-repeatable])") !== null;
}

/** A second tap within this time, and this many pixels, belongs to the first. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [400, 24];

/**
 * A touch screen does not count its clicks, as a mouse does.
 * @param {PointerEvent | undefined} first
 * @param {PointerEvent} second
 */
function isDoubleTap(first, second) {
  if (first === undefined || second.pointerType !== "touch") return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

/** By the second click of a double click, another move lies under the pointer. So does it under a key that is held. */
export function ignoreRepeatedMoves() {
  /** @type {PointerEvent | undefined} */
  let lastClick;
  /** @param {PointerEvent} event */
  const onClick = (event) => {
    if (!isOnMoveButton(event)) return;
    if (event.detail === 2 || isDoubleTap(lastClick, event)) event.stopPropagation();
    else lastClick = event;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.repeat && event.key === "Enter" && isOnMoveButton(event)) event.preventDefault();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * Offers a key to the game. If that takes it, the focus goes to the board, so that Enter and the arrows work there.
 * @param {import("./table.js").Table} table
 * @param {KeyboardEvent} event
 */
export function offerKey(table, event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isTypingText = event.target instanceof HTMLInputElement;
  if (isShortcut || isTypingText || !table.now) return;
  const action = table.game.keyAction?.(table, table.now, event);
  if (!action) return;
  event.preventDefault();
  if (event.repeat && event.key !== "Backspace") return;
  action();
  const first = document.querySelector(".stage [data-first]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}
