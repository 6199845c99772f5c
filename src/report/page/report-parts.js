// The building blocks of a report: headings, cards and tables.
import { fill, h } from "./dom.js";
import { linkTo } from "./report-address.js";

/** @import { Child } from "./dom.js" */
/** @import { Address } from "./report-address.js" */

/**
 * The heading of a view. It gets the focus when a link has led there.
 * @param {...Child} text
 */
export const heading = (...text) => h("h1", { tabindex: -1 }, text);

/**
 * @param {Address} target
 * @param {...Child} text
 */
export const link = (target, ...text) => h("a", { href: linkTo(target) }, text);

/** @param {...Child} text */
export const note = (...text) => h("p.faint", {}, text);

/**
 * @param {string} key
 * @param {string} title
 * @param {...Child} body
 */
export const card = (key, title, ...body) => h("section.card.part", { "data-key": key }, h("h2", {}, title), body);

/**
 * Lets what is too large scroll by itself, by keyboard too.
 * @param {string} label
 * @param {...Child} body
 */
export const scroller = (label, ...body) => h("div.scroll", { tabindex: 0, role: "group", "aria-label": label }, body);

/**
 * A frame whose content is shrunk by `shrinkToFit`, if it is higher than the frame.
 * @param {...Child} body
 */
export const fitted = (...body) => h("div.fitted", {}, h("div", {}, body));

/** Only the browser knows how high something is and where it stands, so this follows each drawing. */
export function shrinkToFit() {
  for (const content of document.querySelectorAll(".fitted > div")) {
    if (!(content instanceof HTMLElement) || !content.parentElement) continue;
    const { top } = content.parentElement.getBoundingClientRect();
    content.parentElement.style.setProperty("--top", `${top + scrollY}px`);
    const scale = Math.min(1, content.parentElement.clientHeight / content.offsetHeight);
    content.style.setProperty("--scale", String(scale));
  }
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} head
 * @property {(row: Row) => Child} cell An empty cell is "".
 * @property {boolean} [isText] Text stands on the left, and numbers on the right.
 */

/**
 * A table whose first column names each row. A column that is empty is left out.
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => string | number} keyOf
 * @param {Column<Row>[]} columns
 */
export function table(rows, keyOf, [first, ...others]) {
  const shown = others.filter(({ cell }) => rows.some((row) => cell(row) !== ""));
  const heads = [first, ...shown].map(({ head, isText }) => h("th", { scope: "col", class: isText && "text" }, head));
  const lines = rows.map((row) => {
    const cells = shown.map(({ cell, isText }) => h("td", { class: isText && "text" }, cell(row)));
    return h("tr", { "data-key": `row-${keyOf(row)}` }, h("th", { scope: "row" }, first.cell(row)), cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines));
}

/**
 * Shows these parts as the page. A row that changes its place loses the focus, so that is given back.
 * @param {...import("./dom.js").Child} parts
 */
export function showPage(...parts) {
  const focused = document.activeElement;
  fill(document.querySelector("main"), parts);
  if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
  shrinkToFit();
}
