// The line protocol: asking, and taking replies and boards apart.

/** @typedef {Record<string, string>} Pairs */

/** @param {string[]} words @param {string} sign @returns {Pairs} */
function pairs(words, sign) {
  const split = words.filter((word) => word.includes(sign));
  return Object.fromEntries(
    split.map((word) => [word.slice(0, word.indexOf(sign)), word.slice(word.indexOf(sign) + 1)]),
  );
}

/** The plain fields of a line, and its `key=value` pairs. @param {string} line */
export function read(line) {
  const words = line.split(" ").filter(Boolean);
  return { fields: words.filter((word) => !word.includes("=")), pairs: pairs(words, "=") };
}

/** The `name:value` parts of a board. @param {string} board */
export const parts = (board) => pairs(board.split("/"), ":");

/** @param {string | undefined} text */
export const list = (text) => (text ? text.split(",") : []);

/** A reply that starts with `?`. */
export class Refusal extends Error {}

/** @param {string} request */
export async function ask(request) {
  const response = await fetch("protocol", { method: "POST", body: request });
  const reply = (await response.text()).trim();
  if (!response.ok) throw new Error(`${response.status} ${reply}`);
  if (!reply.startsWith("=")) throw new Refusal(reply);
  return read(reply.slice(1));
}
