// The line above the board: why a move is refused, a hint, or what has failed.
import { NoReply } from "./no-reply.js";
import { Refusal } from "./protocol.js";
import { say } from "./wording.js";

/**
 * @typedef {object} Notice
 * @property {"refusal" | "hint" | "failure"} kind
 * @property {string} text
 * @property {string} [move] The move that is refused, or hinted at.
 */

/** @param {unknown} error */
function failureText(error) {
  if (error instanceof Refusal) return say("failure-refused", { reason: error.message });
  return error instanceof NoReply ? error.message : say("failure-page", { reason: String(error) });
}

/**
 * @param {unknown} error
 * @returns {Notice}
 */
export const failureNotice = (error) => ({ kind: "failure", text: failureText(error) });

/**
 * Whether the page's own code is at fault, and not the server.
 * @param {unknown} error
 */
export const isBug = (error) => !(error instanceof NoReply || error instanceof Refusal);
