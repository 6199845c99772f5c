// A page is described as a value, and `fill` brings the document in line with it. Elements that stay are changed in
// place, so they keep their focus, scrolling, open menus and drags. Text always becomes a text node, and never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/**
 * An element as it should be.
 * @typedef {object} Description
 * @property {string} tag
 * @property {string} identity An element is reused only for a description with the same identity.
 * @property {Attributes} attributes
 * @property {(Description | string)[]} children
 */
/** @typedef {Description | string | number | false | null | undefined | unknown[]} Child */

const SVG_TAGS = ["svg", "circle", "ellipse", "g", "line", "path", "polygon", "polyline", "rect", "text"];
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const TEXT_IDENTITY = "#text";

/**
 * What each element was last brought in line with.
 * @type {WeakMap<Node, Description>}
 */
const descriptions = new WeakMap();

/**
 * Describes an element, as in `h("button.big", { onclick, "--size": 3 }, "text")`.
 *
 * Among siblings, the tag, the first class and the attribute `data-key` tell which element is which. Those that agree
 * in all three are told apart by their order. So an item of a list that can change its place needs a `data-key`.
 * @param {string} selector The tag, and then each class behind a dot.
 * @param {Attributes} attributes Also listeners and CSS variables. One that is `false` or `undefined` is left out.
 * @param {...Child} children Lists are flattened, and `false`, `null` and `undefined` are left out.
 * @returns {Description}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, attributes.class].filter(Boolean).join(" ");
  return {
    tag,
    identity: `${tag}.${classes[0] ?? ""} ${attributes["data-key"] ?? ""}`,
    attributes: { ...attributes, class: className || undefined },
    children: flatten(children),
  };
}

/**
 * @param {Child} child
 * @returns {(Description | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return /** @type {Child[]} */ (child).flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Makes `parent` hold these `children`. If the element with the focus is gone, the focus goes to the one marked
 * `data-first`, or else to the first that takes it only from a script.
 * @param {Element | null} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  if (!parent) return;
  const hadFocus = parent.contains(document.activeElement);
  updateChildren(parent, flatten(children));
  if (!hadFocus || parent.contains(document.activeElement)) return;
  const next = parent.querySelector("[data-first]") ?? parent.querySelector("[tabindex='-1']");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {Element} parent
 * @param {(Description | string)[]} children
 */
function updateChildren(parent, children) {
  const unused = Map.groupBy([...parent.childNodes], (node) =>
    node instanceof Text ? TEXT_IDENTITY : descriptions.get(node)?.identity,
  );
  const nodes = [];
  for (const child of children) {
    const identity = typeof child === "string" ? TEXT_IDENTITY : child.identity;
    const reused = unused.get(identity)?.shift();
    nodes.push(reused ?? createNode(child));
  }
  for (const node of [...unused.values()].flat()) node.remove();

  // Moving a node ends its drag and its scrolling, so one that is in its place is left alone.
  let place = parent.firstChild;
  for (const [index, node] of nodes.entries()) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
    updateNode(node, children[index]);
  }
}

/** @param {Description | string} child */
function createNode(child) {
  if (typeof child === "string") return document.createTextNode(child);
  const { tag } = child;
  return SVG_TAGS.includes(tag) ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
}

/**
 * @param {ChildNode} node
 * @param {Description | string} child
 */
function updateNode(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = descriptions.get(element)?.attributes ?? {};
  // Only what the description has changed is set. What a person has changed, such as `open`, stays.
  for (const name of Object.keys({ ...before, ...child.attributes })) {
    if (before[name] !== child.attributes[name]) setAttribute(element, name, child.attributes[name]);
  }
  updateChildren(element, child.children);
  showValue(element, child.attributes.value);
  descriptions.set(element, child);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, value) {
  const isAbsent = value === undefined || value === false;
  if (name.startsWith("on")) Reflect.set(element, name, isAbsent ? null : value);
  else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? null : String(value));
  else if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Once a person has used an input or a menu, it no longer follows its attribute `value`. Text that they are
 * typing is left alone.
 * @param {HTMLElement} element
 * @param {Attributes[string]} value
 */
function showValue(element, value) {
  const isControl = element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
  if (!isControl || value === undefined || element.matches("input:not([type='range']):focus")) return;
  if (element.value !== String(value)) element.value = String(value);
}

/**
 * A button. Without an `action` it is off, but can still hold the focus.
 * @param {string} key
 * @param {Child} label
 * @param {((event: MouseEvent) => unknown) | false} action
 * @param {Attributes} [attributes]
 */
export function button(key, label, action, attributes = {}) {
  const own = { type: "button", "data-key": key, "aria-disabled": !action, onclick: action };
  return h("button", { ...own, ...attributes }, label);
}

/**
 * With these attributes, a click on a button leaves the focus where it is, so that Enter still works there.
 * @type {Attributes}
 */
export const LEAVES_FOCUS = { onmousedown: (event) => event.preventDefault() };

/**
 * A menu with a label.
 * @param {string} key
 * @param {string} label
 * @param {string[][]} options Each value, with its text.
 * @param {string} selected
 * @param {(value: string) => unknown} onChange
 */
export function choice(key, label, options, selected, onChange) {
  const items = options.map(([value, text]) => h("option", { "data-key": `${key}=${value}`, value }, text));
  const menu = h(
    "select",
    { "data-key": key, value: selected, onchange: (event) => onChange(event.target.value) },
    items,
  );
  return h("label.choice", { "data-key": `${key}-choice` }, h("span", {}, label), menu);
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
