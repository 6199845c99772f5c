// The bar at the top of every page.
import { button, fill, h } from "./dom.js";
import { applyLook, changeLook, isDark, nextLanguage } from "./look.js";
import { languageName, say } from "./wording.js";

/**
 * Draws the bar and the page, now and whenever the language or the theme changes.
 * @param {() => import("./dom.js").Child} links
 * @param {() => unknown} drawPage
 */
export function frame(links, drawPage) {
  /** @param {import("./look.js").Look} change */
  const redrawWith = (change) => {
    changeLook(change);
    frame(links, drawPage);
  };
  const offered = nextLanguage();
  applyLook();
  fill(
    document.querySelector("header"),
    h("strong", {}, "spielzug"),
    h("nav", {}, links()),
    button("language", languageName(offered), () => redrawWith({ language: offered }), { lang: offered }),
    button("theme", say("theme"), () => redrawWith({ dark: !isDark() })),
  );
  drawPage();
}
