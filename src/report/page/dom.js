// Builds elements. Text always becomes a text node, and never markup.

/** @typedef {Node | string | number | false | null | undefined | unknown[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const SVG = ["svg", "circle", "path", "rect", "g", "text"];

/**
 * `h("button.big", { onclick, "--size": 3 }, "text")`
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = SVG.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const element = /** @type {HTMLElement} */ (made);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === undefined || value === false) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap(nodes));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return /** @type {Child[]} */ (child).flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Replaces what is in `parent`. The focus stays with the element of the same `data-key`; if that is
 * gone, it goes to the one marked `data-first`.
 * @param {Element | null} parent @param {...Child} children
 */
export function fill(parent, ...children) {
  if (!parent) return;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (!focused) return;
  const same = parent.querySelector(`[data-key="${CSS.escape(focused.getAttribute("data-key") ?? "")}"]`);
  const next = same ?? parent.querySelector("[data-first]") ?? parent.querySelector("[tabindex='-1']");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * A button that keeps the focus while it is off.
 * @param {string} key @param {Child} label @param {(() => unknown) | false} action @param {Attributes} [more]
 */
export function button(key, label, action, more = {}) {
  return h(
    "button",
    { type: "button", "data-key": key, "aria-disabled": !action, onclick: action || undefined, ...more },
    label,
  );
}

/**
 * @param {string} key @param {string} label @param {string[][]} options values with their labels
 * @param {string} value @param {(value: string) => unknown} change
 */
export function choice(key, label, options, value, change) {
  const items = options.map(([own, text]) => h("option", { value: own, selected: own === value }, text));
  return h(
    "label.choice",
    {},
    h("span", {}, label),
    h("select", { "data-key": key, onchange: (event) => change(event.target.value) }, items),
  );
}

/** The numbers from 1 to `count`. @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Tells a screen reader. @param {string} text */
export function speak(text) {
  const region = document.querySelector("#spoken");
  if (region && region.textContent !== text) region.textContent = text;
}
