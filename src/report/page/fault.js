// What a program did wrong.
import { h } from "./dom.js";

/** @typedef {{ reason: string, detail: string, line: string, debug: string, stderr: string }} Fault */

/** @param {Fault} fault */
export function evidence({ line, debug, stderr }) {
  const given = Object.entries({ line, debug, stderr }).filter(([, text]) => text !== "");
  return given.map(([label, text]) => h("pre", {}, `${label}: ${text}`));
}
