// Settings that several games offer.
import { say } from "./wording.js";

/**
 * A setting that is "off" at first, and can be turned "on".
 * @param {string} key
 * @param {string} label
 * @returns {import("./games.js").Setting}
 */
export function toggle(key, label) {
  const options = [
    ["off", say("setting-off")],
    ["on", say("setting-on")],
  ];
  return { key, label, options };
}

/**
 * Options that need no translation.
 * @param {string[]} values
 */
export const plainOptions = (values) => values.map((value) => [value, value]);
