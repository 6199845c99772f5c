// What the browser remembers between two visits.

/** The 1 is the version of what is stored. */
const PREFIX = "spielzug-1-";

/**
 * The value that was stored under `key`, or `null`.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores `value`, and says whether that worked. A browser may be full, or forbid it.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
