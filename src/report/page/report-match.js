// What the games of two players prove: their difference in Elo, and the sequential test.
import { h } from "./dom.js";
import { card, note } from "./report-parts.js";
import { decimal, percent, signed, whole } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Elo, Report, Sprt, Standings } from "./report-data.js" */

/** The plot reaches so many times as far as the bounds, since the last step goes beyond one. */
const HEADROOM = 1.2;
/** The plot's width and height, in its own units. */
const SIZE = 1000;

const VERDICTS = { stronger: "sprt-stronger", "not-stronger": "sprt-not-stronger", open: "sprt-open" };

/**
 * @param {Elo} elo
 * @param {string} player
 */
function eloText({ difference, margin, lower, upper }, player) {
  if (margin !== null) return say("elo-interval", { player, elo: signed(difference), margin: whole(margin) });
  if (lower !== null) return say("elo-at-least", { player, elo: signed(lower) });
  if (upper !== null) return say("elo-at-most", { player, elo: signed(upper) });
  return null;
}

/** @param {Standings} standings */
export function eloCard({ elo, players }) {
  if (!elo) return null;
  const player = players[0].name;
  const estimate = eloText(elo, player);
  const superiority = say("elo-superiority", { player, share: percent(elo.superiority) });
  const hasForfeits = players.some(({ forfeits }) => forfeits > 0);
  return card(
    "elo",
    say("elo-difference"),
    h("p", {}, estimate ? `${estimate} ${superiority}` : say("elo-unknown")),
    hasForfeits && note(say("elo-forfeits")),
  );
}

/**
 * The ratio after each pair of games, between its two bounds.
 * @param {Report["llr_history"]} history
 * @param {Sprt} sprt
 */
function plot(history, { llr, lower, upper }) {
  const games = history[history.length - 1].games;
  const reach = Math.max(HEADROOM * upper, Math.abs(llr));
  /** @param {number} value */
  const heightOf = (value) => (SIZE * (reach - value)) / (2 * reach);
  /** @type {(kind: string, value: number) => import("./dom.js").Description} */
  const level = (kind, value) => h(`line.${kind}`, { x1: 0, x2: SIZE, y1: heightOf(value), y2: heightOf(value) });
  const points = history.map((point) => `${(SIZE * point.games) / Math.max(games, 1)},${heightOf(point.llr)}`);
  const label = say("sprt-ratio", { llr: decimal(llr, 2), games });
  return h(
    "figure.plot",
    {},
    h("span.faint", {}, say("sprt-upper", { bound: decimal(upper, 2) })),
    h(
      "svg",
      { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none", role: "img", "aria-label": label },
      level("bound", upper),
      level("zero", 0),
      level("bound", lower),
      h("polyline", { points: points.join(" ") }),
    ),
    h("span.faint", {}, say("sprt-lower", { bound: decimal(lower, 2) })),
    h("figcaption", {}, label),
  );
}

/** @param {Report} report */
export function sprtCard({ standings: { sprt, players }, llr_history }) {
  if (!sprt) return null;
  const leads = { player: players[0].name, elo0: sprt.elo0, elo1: sprt.elo1 };
  return card("sprt", say("sprt"), h("p", {}, say(VERDICTS[sprt.verdict], leads)), plot(llr_history, sprt));
}
