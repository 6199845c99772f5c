// What all pages share: language, theme, the bar at the top, and what the browser remembers.
import { button, fill, h } from "./dom.js";

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`spielzug-1-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Without storage, the page works until it is reloaded. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`spielzug-1-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {{ german: boolean, dark?: boolean }} */
const look = { german: navigator.language.startsWith("de"), ...recall("look") };

/** @param {string} english @param {string} german */
export const t = (english, german) => (look.german ? german : english);

/**
 * Draws the bar and the page, now and whenever language or theme change.
 * @param {() => import("./dom.js").Child} links @param {() => unknown} draw
 */
export function frame(links, draw) {
  const isDark = () => look.dark ?? matchMedia("(prefers-color-scheme: dark)").matches;
  /** @param {Partial<typeof look>} change */
  const set = (change) => () => {
    remember("look", Object.assign(look, change));
    frame(links, draw);
  };
  document.documentElement.lang = t("en", "de");
  if (look.dark !== undefined) document.documentElement.style.colorScheme = look.dark ? "dark" : "light";
  fill(
    document.querySelector("header"),
    h("strong", {}, "spielzug"),
    h("nav", {}, links()),
    button("language", t("Deutsch", "English"), set({ german: !look.german }), { lang: t("de", "en") }),
    button("theme", t("Light/dark", "Hell/dunkel"), () => set({ dark: !isDark() })()),
  );
  draw();
}
