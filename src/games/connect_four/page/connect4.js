// Playing Connect Four.
import { columnNotes } from "./connect4-analysis.js";
import { drawBoard, side } from "./connect4-picture.js";
import { upTo } from "./dom.js";
import { review } from "./review.js";
import { plainOptions, toggle } from "./settings.js";
import { wordingOf } from "./wording.js";

const say = wordingOf("connect4");

const MAX_DEPTH = 12;
const SIZES = ["7 × 6", "5 × 4", "6 × 5", "9 × 7"];

function players() {
  const levels = upTo(MAX_DEPTH).map((depth) => [`minimax:${depth}`, say("player-level", { depth })]);
  return [
    ["human", say("player-person")],
    ["random", say("player-random")],
    ...levels,
    ["best", say("player-perfect")],
  ];
}

/** @type {import("./games.js").Game} */
export const game = {
  name: "connect4",
  title: () => say("title"),
  help: () => say("page-help"),
  settings: () => [
    { key: "red", label: side("red"), options: players() },
    { key: "yellow", label: side("yellow"), options: players(), usual: "minimax:4" },
    { key: "size", label: say("setting-size"), options: plainOptions(SIZES), restarts: true },
    toggle("analysis", say("setting-analysis")),
  ],
  rules({ size }) {
    const [columns, rows] = size.split(" × ");
    return `columns=${columns} rows=${rows}`;
  },
  twoPeople: true,
  viewer: () => "red",
  player: (settings, stone) => settings[stone],
  side,
  hint: (column) => say("hint", { column }),
  tell: ({ stone, move }) => say("played", { side: side(stone), column: move }),
  draw(table, now) {
    const isAnalysing = table.settings.analysis === "on";
    const board = drawBoard(now.view, now.facts, {
      play: (column) => table.play(column),
      dropped: table.hasNewMove ? table.steps[table.at].move : undefined,
      refused: table.refused,
      hinted: table.hinted,
      notes: isAnalysing ? columnNotes(table, now) : undefined,
    });
    return [board, isAnalysing && now.state !== "turn" && review(table)];
  },
};
