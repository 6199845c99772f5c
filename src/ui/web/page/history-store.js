// Keeps a history in the browser's storage, which all tabs share.
import { lastPlace } from "./history.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./history.js").History} History */
/** @typedef {import("./history.js").Playthrough} Playthrough */

/**
 * @param {any} stored
 * @param {import("./notation.js").Pairs} defaults
 * @returns {Playthrough[]} One game, or none if `stored` is no game.
 */
function readGame(stored, defaults) {
  const { number = 1, settings, steps, at, isPaused } = stored ?? {};
  const hasBoards = Array.isArray(steps) && steps.length > 0 && steps.every((step) => step?.board && step.details);
  if (!hasBoards) return [];
  const last = lastPlace(stored);
  const place = steps[at] ? at : last;
  // Release 1.0.0 does not store the pause. After an undo, the computer must not move at once.
  return [{ number, settings: { ...defaults, ...settings }, steps, at: place, isPaused: isPaused ?? place < last }];
}

export class HistoryStore {
  /** The stored game as this tab last saw it. */
  seen = "";

  /**
   * @param {string} name The game's name.
   * @param {import("./notation.js").Pairs} defaults For the settings that a stored game lacks.
   */
  constructor(name, defaults) {
    // The current game stands alone under its key, as in release 1.0.0.
    this.currentKey = name;
    this.othersKey = `${name}-others`;
    this.defaults = defaults;
  }

  /** Whether another tab has stored a game since this one last looked. */
  hasChanged() {
    return JSON.stringify(recall(this.currentKey)) !== this.seen;
  }

  hasGame() {
    return readGame(recall(this.currentKey), this.defaults).length > 0;
  }

  /** @returns {History | undefined} */
  load() {
    const stored = recall(this.currentKey);
    this.seen = JSON.stringify(stored);
    const [current] = readGame(stored, this.defaults);
    const others = recall(this.othersKey);
    /** @param {unknown} games */
    const readAll = (games) => (Array.isArray(games) ? games.flatMap((game) => readGame(game, this.defaults)) : []);
    return current && { before: readAll(others?.before), current, after: readAll(others?.after) };
  }

  /**
   * Stores what differs from the `previous` history, and says whether that worked.
   * @param {History} history
   * @param {History} [previous]
   */
  save({ before, current, after }, previous) {
    const hasSameOthers = before === previous?.before && after === previous.after;
    const areOthersStored = hasSameOthers || remember(this.othersKey, { before, after });
    // This comes last, since it is what other tabs wait for.
    const isCurrentStored = remember(this.currentKey, current);
    if (isCurrentStored) this.seen = JSON.stringify(current);
    return areOthersStored && isCurrentStored;
  }
}
