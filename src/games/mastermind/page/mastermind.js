// Playing Mastermind, in either role.
import { button, h, upTo } from "./dom.js";
import { t } from "./frame.js";
import { answer, picture, pin, size } from "./mastermind-picture.js";

/** The row that a person is putting together. @param {import("./table.js").Table} table @param {import("./table.js").Now} now */
function editor(table, { view, stone }) {
  const [pins, colors] = size(view);
  const draft = (table.scratch.draft = table.hinted || table.scratch.draft || "");
  const set = (/** @type {string} */ text) => {
    [table.scratch.draft, table.hinted] = [text.slice(0, pins), ""];
    table.draw();
  };
  const send =
    draft.length === pins &&
    (() => {
      table.scratch.draft = "";
      table.play(draft);
    });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (upTo(colors).includes(Number(event.key))) set(draft + event.key);
    else if (event.key === "Backspace") set(draft.slice(0, -1));
    else if (event.key === "Enter" && send && event.target !== document.querySelector("[data-key=erase]")) send();
    else return;
    event.preventDefault();
  };
  const palette = upTo(colors).map((color) =>
    button(`color-${color}`, pin(String(color)), () => set(draft + color), {
      class: "bare",
      "data-first": color === 1,
    }),
  );
  const erase = button("erase", t("Erase", "Löschen"), draft !== "" && (() => set(draft.slice(0, -1))));
  const label = stone === "maker" ? t("Set the code", "Code festlegen") : t("Guess", "Raten");
  const row = h("span.pins", { role: "status" }, [...draft.padEnd(pins, "·")].map(pin));
  return h(
    "div.editor",
    { onkeydown },
    row,
    h("div.pins", {}, palette),
    h("div.actions", {}, erase, button("send", label, send, { class: "primary" })),
  );
}

/** @type {import("./table.js").Game} */
export const mastermind = {
  name: "mastermind",
  title: () => "Mastermind",
  help: () =>
    t(
      "● is a pin in the right place, ○ one more of a right colour. Digits, Backspace and Enter work too.",
      "● ist ein Stift an der richtigen Stelle, ○ ein weiterer in richtiger Farbe. Ziffern, Rücktaste und Enter gehen auch.",
    ),
  settings: () => [
    {
      key: "role",
      label: t("You", "Du"),
      options: [
        ["breaker", t("Guess the code", "Code raten")],
        ["maker", t("Set the code", "Code festlegen")],
      ],
      restarts: true,
    },
    {
      key: "computer",
      label: "Computer",
      options: [
        ["best", t("Best", "Bester")],
        ["knuth", "Knuth"],
        ["random", t("Random", "Zufall")],
      ],
    },
    {
      key: "size",
      label: t("Pins × colours", "Stifte × Farben"),
      options: ["4 × 6", "3 × 4", "5 × 8"].map((both) => [both, both]),
      restarts: true,
    },
  ],
  rules: (settings) => `pins=${settings.size.replace(" × ", " colors=")}`,
  viewer: ({ role }) => role,
  player: ({ role, computer }, stone) => (stone === role ? "human" : computer),
  side: (stone) => (stone === "maker" ? t("The code maker", "Der Codierer") : t("The code breaker", "Der Rater")),
  odds: () => true,
  tell: ({ stone, move, details }) =>
    stone === "breaker" ? `${[...move].join(" ")}: ${answer(details.exact, details.misplaced)}.` : "",
  refusal: () => t("That is no code.", "Das ist kein Code."),
  draw(table, now) {
    const left =
      size(now.view)[2] - table.steps.slice(0, table.at + 1).filter((step) => step.stone === "breaker").length;
    const counts = t(
      `Codes still possible: ${now.facts.codes} · guesses left: ${left}`,
      `Mögliche Codes: ${now.facts.codes} · Versuche übrig: ${left}`,
    );
    return now.state === "turn"
      ? [picture(now.view), h("p", {}, counts), table.mayMove && editor(table, now)]
      : picture(table.board);
  },
};
