// Builds elements. Text always becomes a text node, and never markup.

/** @typedef {Node | string | number | false | null | undefined | unknown[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const SVG_TAGS = ["svg", "circle", "path", "rect", "g", "text"];
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * Makes an element, as in `h("button.big", { onclick, "--size": 3 }, "text")`.
 * @param {string} selector The tag, and then each class behind a dot.
 * @param {Attributes} attributes Also listeners and CSS variables. One that is `false` or `undefined` is left out.
 * @param {...Child} children Lists are flattened, and `false`, `null` and `undefined` are left out.
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = SVG_TAGS.includes(tag) ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
  const element = /** @type {HTMLElement} */ (made);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return /** @type {Child[]} */ (child).flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Replaces what is in `parent`. The focus stays with the element of the same `data-key`; if that is
 * gone, it goes to the one marked `data-first`.
 * @param {Element | null} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  if (!parent) return;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (!focused) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const next =
    parent.querySelector(`[data-key="${key}"]`) ??
    parent.querySelector("[data-first]") ??
    parent.querySelector("[tabindex='-1']");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * A button. Without an `action` it is off, but can still hold the focus.
 * @param {string} key
 * @param {Child} label
 * @param {(() => unknown) | false} action
 * @param {Attributes} [attributes]
 */
export function button(key, label, action, attributes = {}) {
  const own = { type: "button", "data-key": key, "aria-disabled": !action, onclick: action };
  return h("button", { ...own, ...attributes }, label);
}

/**
 * A menu with a label.
 * @param {string} key
 * @param {string} label
 * @param {string[][]} options Each value, with its text.
 * @param {string} selected
 * @param {(value: string) => unknown} onChange
 */
export function choice(key, label, options, selected, onChange) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === selected }, text));
  const menu = h("select", { "data-key": key, onchange: (event) => onChange(event.target.value) }, items);
  return h("label.choice", {}, h("span", {}, label), menu);
}

/**
 * The numbers from 1 to `count`.
 * @param {number} count
 */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function speak(text) {
  const region = document.querySelector("#spoken");
  if (region && region.textContent !== text) region.textContent = text;
}
