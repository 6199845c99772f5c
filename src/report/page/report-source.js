// Where replays come from: from inside the page, or from the server.
import { say } from "./wording.js";

/** @import { PackedReplays, Replay, SeatReview } from "./report-data.js" */
/**
 * @typedef {object} Source
 * @property {(id: string) => boolean} has Whether a listed game has a replay.
 * @property {(id: string) => Promise<Replay | null>} replay
 * @property {(replay: Replay, signal: AbortSignal) => Promise<SeatReview[] | null>} review
 * @property {boolean} isLive
 */

/** A request that takes longer has stalled, as in a broken tunnel. A review takes 8 s at most. */
const TIMEOUT_MS = 30_000;

/** The data that the program has put into the page, or `null`. */
export const embeddedData = () => JSON.parse(document.querySelector("#report")?.textContent ?? "null");

/**
 * @param {string} packed JSON, compressed with gzip and written in Base64.
 * @returns {Promise<Replay>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}

/**
 * @param {PackedReplays} replays
 * @returns {Source}
 */
export function embeddedSource(replays) {
  /** @param {string} id */
  const has = (id) => Object.hasOwn(replays, id);
  return {
    has,
    replay: async (id) => (has(id) ? unpack(replays[id]) : null),
    review: async ({ review }) => review,
    isLive: false,
  };
}

/**
 * The server's answer. The message of an error is a sentence for the reader.
 * @param {string} path
 * @param {AbortSignal[]} signals Each of these ends the request.
 */
export async function fetchText(path, ...signals) {
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...signals]);
  let response, text;
  try {
    response = await fetch(path, { signal });
    text = await response.text();
  } catch (cause) {
    throw new Error(say("no-answer"), { cause });
  }
  if (!response.ok) throw new Error(text || say("no-answer"));
  return text;
}

/** @type {Source} */
export const liveSource = {
  has: () => true,
  replay: async (id) => JSON.parse(await fetchText(`contest/${encodeURIComponent(id)}/replay.json`)),
  review: async ({ id }, signal) => JSON.parse(await fetchText(`contest/${id}/review.json`, signal)),
  isLive: true,
};
