// Takes the lines of the protocol apart, and the boards in them.

/** @typedef {Record<string, string>} Pairs */
/** @typedef {{ fields: string[], pairs: Pairs }} Line */

/**
 * Splits each word at its first `sign` into a key and a value. Words without the sign are left out.
 * @param {string[]} words
 * @param {string} sign
 * @returns {Pairs}
 */
export function pairs(words, sign) {
  const entries = words
    .filter((word) => word.includes(sign))
    .map((word) => {
      const at = word.indexOf(sign);
      return [word.slice(0, at), word.slice(at + 1)];
    });
  return Object.fromEntries(entries);
}

/**
 * The plain fields of a line, and its `key=value` pairs.
 * @param {string} line
 * @returns {Line}
 */
export function readLine(line) {
  const words = line.split(" ").filter(Boolean);
  return { fields: words.filter((word) => !word.includes("=")), pairs: pairs(words, "=") };
}

/**
 * The `name:value` parts of a board.
 * @param {string} board
 */
export const parts = (board) => pairs(board.split("/"), ":");

/**
 * The items between the commas.
 * @param {string | undefined} text
 */
export const list = (text) => (text ? text.split(",") : []);
