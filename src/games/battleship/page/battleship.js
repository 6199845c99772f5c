// Playing Battleship: placing by pointer or keyboard, and shooting.
import { cellAt, field, placeOf, segments } from "./battleship-picture.js";
import { button, h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { list, parts } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A field is one stop for Tab, and the arrows move within it. @param {Table} table @param {string} cell @param {string} move */
function cursor(table, cell, move) {
  const here = cell === (table.scratch.cursor ?? "A1");
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!ARROWS[event.key]) return;
    const [[column, row], [across, down]] = [placeOf(cell), ARROWS[event.key]];
    /** @type {HTMLElement | null} */ (
      document.querySelector(`button[data-cell="${cellAt(column + across, row + down)}"]`)
    )?.focus();
    event.preventDefault();
  };
  const onfocusin = (/** @type {FocusEvent} */ event) => {
    table.scratch.cursor = cell;
    document
      .querySelectorAll("button.cell")
      .forEach((other) => other.setAttribute("tabindex", other === event.target ? "0" : "-1"));
  };
  const marks = { "data-refused": move === table.refused, "data-hinted": table.hinted.replace(/[hv]$/, "") === cell };
  return {
    "data-key": cell,
    "data-first": here,
    tabindex: here ? 0 : -1,
    onkeydown,
    onfocusin,
    onclick: () => table.play(move),
    ...marks,
  };
}

/** @param {Table} table @param {import("./table.js").Now} now @param {number} length */
function placing(table, { view, facts, legal }, length) {
  const way = table.scratch.way ?? "h";
  const turn = () => {
    table.scratch.way = way === "h" ? "v" : "h";
    table.draw();
  };
  const preview = (/** @type {string | null | undefined} */ start) => {
    const cells = start ? segments(start + way, length) : [];
    for (const cell of document.querySelectorAll("button.cell")) {
      const covered = cells.includes(cell.getAttribute("data-cell") ?? "");
      cell.setAttribute("data-preview", covered ? String(legal.includes(start + way)) : "");
    }
  };
  const under = (/** @type {PointerEvent} */ event) =>
    document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell");
  const drag = {
    onpointerdown: (/** @type {any} */ event) => event.currentTarget.setPointerCapture(event.pointerId),
    onpointermove: (/** @type {PointerEvent} */ event) => preview(under(event)),
    onpointerup: (/** @type {PointerEvent} */ event) => under(event) && table.play(under(event) + way),
  };
  const label = t(`Next ship, length ${length}`, `Nächstes Schiff, Länge ${length}`);
  const ship = h(
    `div.dock.${way}`,
    { role: "img", "aria-label": label, ...drag },
    upTo(length).map(() => h("span.cell.ship", {}, "■")),
  );
  const live = (/** @type {string} */ cell) => ({
    ...cursor(table, cell, cell + way),
    onpointerenter: () => preview(cell),
    onfocus: () => preview(cell),
  });
  const sea = field(view, facts, "first", t("Your fleet", "Deine Flotte"), {
    live,
    barred: (cell) => !legal.includes(cell + way),
  });
  const side = h(
    "div.field",
    {},
    h("h2", {}, label),
    ship,
    h("div.actions", {}, button("turn", t("Turn (R)", "Drehen (R)"), turn), shuffle(table, view)),
  );
  return h(
    "div.fields",
    { onkeydown: (event) => event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey && turn() },
    sea,
    side,
  );
}

/** @param {Table} table @param {string} view */
const shuffle = (table, view) =>
  button("shuffle", t("Shuffle", "Mischen"), () => table.restart({ moves: list(parts(view).fleet).length }));

/** @type {import("./table.js").Game} */
export const battleship = {
  name: "battleship",
  title: () => t("Battleship", "Schiffe versenken"),
  help: () =>
    t(
      "Drag the next ship to its top-left cell, or use the arrows and Enter. Hatched cells are ruled out. • miss, ✸ hit, ✖ sunk.",
      "Ziehe das nächste Schiff auf sein Feld oben links, oder nimm Pfeiltasten und Enter. Schraffierte Felder scheiden aus. • Wasser, ✸ Treffer, ✖ versenkt.",
    ),
  settings: () => [
    {
      key: "computer",
      label: "Computer",
      options: [
        ["best", t("Best", "Bester")],
        ["density", t("Strong", "Stark")],
        ["hunt", t("Medium", "Mittel")],
        ["random", t("Random", "Zufall")],
      ],
    },
    {
      key: "rules",
      label: t("Fleet", "Flotte"),
      options: [
        ["", t("Course: 9 ships, apart", "Kurs: 9 Schiffe, mit Abstand")],
        ["fleet=5,4,3,3,2 touching=allowed", t("Common: 5 ships", "Üblich: 5 Schiffe")],
      ],
      restarts: true,
    },
    {
      key: "odds",
      label: t("Odds in percent", "Chancen in Prozent"),
      options: [
        ["off", t("Off", "Aus")],
        ["on", t("On", "An")],
      ],
    },
  ],
  rules: ({ rules }) => rules,
  viewer: () => "first",
  player: ({ computer }, stone) => (stone === "first" ? "human" : computer),
  side: (stone) => (stone === "first" ? t("Your fleet", "Deine Flotte") : t("The other fleet", "Die andere Flotte")),
  odds: ({ odds }) => odds === "on",
  tell({ stone, move, details: { result, length } }) {
    const outcome = {
      miss: t("miss.", "Wasser."),
      hit: t("hit!", "Treffer!"),
      sunk: t(`a ship of length ${length} sinks!`, `ein Schiff der Länge ${length} sinkt!`),
    }[result];
    return outcome
      ? `${stone === "first" ? t("You shoot at", "Du schießt auf") : t("The computer shoots at", "Der Computer schießt auf")} ${move}: ${outcome}`
      : "";
  },
  refusal: (_, move) =>
    /[hv]$/.test(move)
      ? t("The ship cannot lie there.", "Dort kann das Schiff nicht liegen.")
      : t(`You have shot at ${move} before.`, `Auf ${move} hast du schon geschossen.`),
  draw(table, now) {
    const part = parts(now.view);
    const length = list(part.fleet)[list(part.first).length];
    if (length) return placing(table, now, Number(length));
    const odds = now.facts.odds ? Object.fromEntries(list(now.facts.odds).map((pair) => pair.split(":"))) : undefined;
    const target = field(
      now.state === "turn" ? now.view : table.board,
      now.facts,
      "second",
      t("Your shots", "Deine Schüsse"),
      { live: (cell) => cursor(table, cell, cell), odds },
    );
    return [
      h("div.fields", {}, target, field(now.view, now.facts, "first", t("Your fleet", "Deine Flotte"))),
      !part["first-shots"] && shuffle(table, now.view),
    ];
  },
};
