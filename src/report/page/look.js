// The language and the theme: the person's choice, or else the browser's.
import { languages } from "./catalogues.js";
import { recall, remember } from "./storage.js";

/** @typedef {{ language?: string, dark?: boolean }} Look */

/** @returns {Look} */
function storedLook() {
  const { german, ...look } = recall("look") ?? {};
  // Release 1.0.0 stores the language as this flag.
  return german === undefined ? look : { language: german ? "de" : "en", ...look };
}

let look = storedLook();

/** The tag of the page's language. */
export function language() {
  const wanted = look.language ?? navigator.language.split("-")[0];
  return languages.includes(wanted) ? wanted : languages[0];
}

/** The language that the button offers. After the last one comes the first again. */
export const nextLanguage = () => languages[(languages.indexOf(language()) + 1) % languages.length];

export const isDark = () => look.dark ?? matchMedia("(prefers-color-scheme: dark)").matches;

/** @param {Look} change */
export function changeLook(change) {
  look = { ...look, ...change };
  remember("look", look);
}

/** Tells the browser of the language and the theme. */
export function applyLook() {
  const root = document.documentElement;
  root.lang = language();
  if (look.dark !== undefined) root.style.colorScheme = look.dark ? "dark" : "light";
}
