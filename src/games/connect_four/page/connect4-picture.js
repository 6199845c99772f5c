// Draws a Connect Four board. Red stones carry a cross and yellow ones a ring.
import { button, h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { list } from "./words.js";

/** @param {string} stone */
export const side = (stone) => (stone[0] === "r" ? t("Red ✕", "Rot ✕") : t("Yellow ○", "Gelb ○"));

/** @param {string} letter @param {boolean} winning @param {number} fall in rows */
function disc(letter, winning, fall) {
  const sign = letter === "r" ? h("path", { d: "M14 14l12 12M26 14l-12 12" }) : h("circle", { cx: 20, cy: 20, r: 7 });
  return h(
    `svg.disc.${letter}.${winning ? "winning" : ""}.${fall ? "falling" : ""}`,
    { viewBox: "0 0 40 40", "--fall": fall },
    h("circle.body", { cx: 20, cy: 20, r: 18 }),
    h("g.sign", {}, sign),
  );
}

/**
 * @param {string} board @param {import("./words.js").Pairs} facts
 * @param {{ play?: (column: string) => unknown, dropped?: string, refused?: string, hinted?: string, notes?: string[] }} [live]
 */
export function picture(board, facts, { play, dropped, refused, hinted, notes } = {}) {
  const [rows, line] = [board.split("/"), list(facts.line)];
  const column = (/** @type {number} */ number) => {
    const [key, letters] = [String(number), rows.map((row) => row[number - 1])];
    const top = letters.findIndex((letter) => letter !== ".");
    const wins = (/** @type {number} */ row) => line.includes(`${number}:${row + 1}`);
    const cells = letters.map((letter, row) =>
      h("span.hole", {}, letter !== "." && disc(letter, wins(row), key === dropped && row === top ? row + 1 : 0)),
    );
    const names = letters.map((letter, row) =>
      letter === "." ? "" : side(letter).split(" ")[0] + (wins(row) ? t(" (winning)", " (Gewinnreihe)") : ""),
    );
    const stones = names.filter(Boolean).reverse().join(", ") || t("empty", "leer");
    const label = `${t("Column", "Spalte")} ${number}: ${stones}. ${notes?.[number - 1] ?? ""}`;
    const body = [
      notes && h("span.note", {}, notes[number - 1]),
      h("span.shaft", {}, cells),
      h("span.faint", {}, number),
    ];
    return play
      ? button(`column-${key}`, body, () => play(key), {
          class: "column",
          "aria-label": label,
          "data-refused": key === refused,
          "data-hinted": key === hinted,
        })
      : h("div.column", { role: "img", "aria-label": label }, body);
  };
  return h("div.connect4", { "--columns": rows[0].length }, upTo(rows[0].length).map(column));
}
