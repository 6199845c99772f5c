// The rules in force, and the form for a person's own.
import { choice, h, upTo } from "./dom.js";
import { list, parts, readLine } from "./notation.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("battleship");

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./notation.js").Pairs} Pairs */

const MIN_SIZE = 5;
const MAX_SIZE = 15;
const MAX_SHIPS = 64;
/** Numbers, with spaces, commas, semicolons or dashes between them. */
const FLEET_PATTERN = String.raw`\s*\d[\d\s,;\-]*`;

function sizes() {
  const numbers = upTo(MAX_SIZE).filter((size) => size >= MIN_SIZE);
  return Object.fromEntries(numbers.map((size) => [size, `${size} × ${size}`]));
}

/** What is said of each value of the rule `touching`. */
const touchings = () => ({
  never: say("touching-never"),
  corners: say("touching-corners"),
  allowed: say("touching-allowed"),
});

/** What is said of each value of the rule `extra-shot`. */
const extraShots = () => ({ yes: say("extra-shot-yes"), no: say("extra-shot-no") });

/**
 * The options of the menu of rules: two usual ones, and the `chosen` ones if those are the person's own.
 * @param {string} chosen
 */
export function ruleOptions(chosen) {
  const usual = [
    ["", say("fleet-course")],
    ["fleet=5,4,3,3,2 touching=allowed", say("fleet-common")],
  ];
  return usual.some(([rules]) => rules === chosen) ? usual : [...usual, [chosen, say("own-rules")]];
}

/**
 * Why the server has refused the rules from the form.
 * @param {string} rules
 */
export function whyRefused(rules) {
  const { size, fleet } = readLine(rules).pairs;
  const lengths = list(fleet).map(Number);
  const length = lengths.find((length) => length < 1 || length > Number(size));
  if (length !== undefined) return say("bad-length", { length, size });
  return lengths.length > MAX_SHIPS ? say("too-many-ships", { count: MAX_SHIPS }) : say("no-room", { size });
}

/** @param {Pairs} rules */
function rulesInForce(rules) {
  /** @type {Pairs[]} */
  const [touching, extraShot] = [touchings(), extraShots()];
  const sentences = [
    say("field-and-fleet", { size: rules.size, lengths: list(rules.fleet).join(", ") }),
    touching[rules.touching],
    extraShot[rules["extra-shot"]],
  ];
  const items = sentences.map((sentence) => h("li", {}, sentence));
  return h("ul.rules", {}, items);
}

/**
 * @param {Table} table
 * @param {Pairs} own
 */
function startWith(table, own) {
  const fleet = own.fleet.match(/\d+/g)?.join(",");
  const rules = `size=${own.size} fleet=${fleet} touching=${own.touching} extra-shot=${own["extra-shot"]}`;
  table.restart({ settings: { ...table.settings, rules } });
  // On a phone, the board and the notice are far above the form.
  scrollTo(0, 0);
}

/**
 * @param {Table} table
 * @param {Pairs} own What the form holds.
 */
function form(table, own) {
  /** @param {Pairs} change */
  const edit = (change) => table.setPageState({ ownRules: { ...own, ...change } });
  const fleet = h("input", {
    "data-key": "fleet",
    value: own.fleet,
    required: true,
    pattern: FLEET_PATTERN,
    title: say("rule-fleet-form"),
    oninput: (event) => edit({ fleet: event.target.value }),
  });
  /**
   * @param {string} rule
   * @param {string} label
   * @param {Pairs} texts
   */
  const menu = (rule, label, texts) =>
    choice(rule, label, Object.entries(texts), own[rule], (value) => edit({ [rule]: value }));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    startWith(table, own);
  };
  return h(
    "form.own-rules",
    { onsubmit },
    menu("size", say("rule-size"), sizes()),
    h("label.choice", {}, h("span", {}, say("rule-fleet")), fleet, h("small", {}, say("rule-fleet-form"))),
    menu("touching", say("rule-touching"), touchings()),
    menu("extra-shot", say("rule-extra-shot"), extraShots()),
    h("button.primary", { "data-key": "start" }, say("button-start")),
  );
}

/**
 * @param {Table} table
 * @param {import("./table.js").Situation} now
 */
export function rulesPanel(table, { view }) {
  const inForce = parts(view);
  const own = table.pageState.ownRules ?? inForce;
  return [rulesInForce(inForce), h("details", {}, h("summary", {}, say("own-rules")), form(table, own))];
}
