// Playing Connect Four, with analysis.
import { picture, side } from "./connect4-picture.js";
import { h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { ask } from "./words.js";

/** Each board's scores: `undefined` while they are on their way, `null` if they are out of reach. @type {Map<string, number[] | null | undefined>} */
const analyses = new Map();
let asking = false;

/** The scores of a board if they are there. If not, they are asked for, one board at a time. @param {import("./table.js").Table} table @param {string} board */
function scores(table, board) {
  if (!analyses.has(board) && !asking) {
    asking = true;
    const answer = ask(`analyze connect4 ${board} ms=3000`).then(
      ({ fields }) => fields.map(Number),
      () => null,
    );
    answer.then((found) => {
      analyses.set(board, found);
      asking = false;
      // Drawing again would cut short the fall of a stone.
      Promise.allSettled(document.getAnimations().map((animation) => animation.finished)).then(() => table.draw());
    });
  }
  return analyses.get(board);
}

/** A score counts from the stones that the winner will have played. @param {string} board @param {number} score */
function verdict(board, score) {
  const cells = board.replaceAll("/", "");
  const stones = cells.replaceAll(".", "").length;
  const moves =
    Math.ceil(cells.length / 2) + 1 - Math.abs(score) - (score > 0 ? Math.floor(stones / 2) : Math.ceil(stones / 2));
  if (Number.isNaN(score)) return "";
  return [
    t(`loses in ${moves}`, `verliert in ${moves}`),
    t("draw", "remis"),
    t(`wins in ${moves}`, `siegt in ${moves}`),
  ][Math.sign(score) + 1];
}

/** The moves that changed the outcome. @param {import("./table.js").Table} table */
function review(table) {
  const outcomes = [t("a loss", "Niederlage"), t("a draw", "Remis"), t("a win", "Sieg")];
  const all = table.steps.slice(0, table.at).map(({ board }) => scores(table, board));
  const mistakes = all.flatMap((found, index) => {
    if (!found) return [];
    const { stone, move } = table.steps[index + 1];
    const best = Math.max(...found.filter((score) => !Number.isNaN(score)));
    const [before, after, better] = [
      outcomes[Math.sign(best) + 1],
      outcomes[Math.sign(found[Number(move) - 1]) + 1],
      found.indexOf(best) + 1,
    ];
    const text = t(
      `column ${move} turned ${before} into ${after}; ${better} was best.`,
      `Spalte ${move} machte aus ${before} ${after}; am besten war ${better}.`,
    );
    return before === after ? [] : [h("li", { value: index + 1 }, `${side(stone)}: ${text}`)];
  });
  const gaps =
    all.includes(null) && t("Some positions were too hard to solve.", "Einige Stellungen waren zu schwer zu lösen.");
  const note = all.includes(undefined)
    ? "…"
    : gaps || (mistakes.length === 0 && t("There were none.", "Es gab keine."));
  return h(
    "section.review",
    {},
    h("h2", {}, t("Moves that changed the outcome", "Züge, die den Ausgang änderten")),
    h("ol", {}, mistakes),
    note,
  );
}

function players() {
  const levels = upTo(12).map((depth) => [`minimax:${depth}`, t(`Level ${depth}`, `Stufe ${depth}`)]);
  return [
    ["human", t("Person", "Mensch")],
    ["random", t("Random", "Zufall")],
    ...levels,
    ["best", t("Perfect", "Perfekt")],
  ];
}

/** @type {import("./table.js").Game} */
export const connect4 = {
  name: "connect4",
  title: () => t("Connect Four", "Vier gewinnt"),
  help: () =>
    t(
      "Four in a line win. Click a column, or use Tab and Enter.",
      "Vier in einer Reihe gewinnen. Klicke auf eine Spalte, oder nimm Tab und Enter.",
    ),
  settings: () => [
    { key: "red", label: side("red"), options: players() },
    { key: "yellow", label: side("yellow"), options: players(), usual: "minimax:4" },
    {
      key: "size",
      label: t("Board", "Brett"),
      options: ["7 × 6", "5 × 4", "6 × 5", "9 × 7"].map((size) => [size, size]),
      restarts: true,
    },
    {
      key: "analysis",
      label: t("Analysis", "Analyse"),
      options: [
        ["off", t("Off", "Aus")],
        ["on", t("On", "An")],
      ],
    },
  ],
  rules: ({ size }) => `columns=${size.replace(" × ", " rows=")}`,
  twoPeople: true,
  viewer: () => "red",
  player: (settings, stone) => settings[stone],
  side,
  tell: ({ stone, move }) =>
    stone ? t(`${side(stone)} plays column ${move}.`, `${side(stone)} wirft in Spalte ${move}.`) : "",
  refusal: (_, move) => t(`Column ${move} is full.`, `Spalte ${move} ist voll.`),
  draw(table, { view, state, facts }) {
    const analysing = table.settings.analysis === "on";
    const found = analysing && state === "turn" ? scores(table, view) : [];
    const notes = upTo(view.indexOf("/")).map((column) =>
      found ? verdict(view, found[column - 1] ?? NaN) : found === null ? "?" : "…",
    );
    const { refused, hinted } = table;
    const live = {
      play: (/** @type {string} */ move) => table.play(move),
      dropped: table.fresh ? table.steps[table.at].move : "",
      refused,
      hinted,
    };
    return [
      picture(view, facts, { ...live, notes: analysing ? notes : undefined }),
      analysing && state !== "turn" && review(table),
    ];
  },
};
