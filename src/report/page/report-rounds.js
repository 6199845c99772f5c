// The bracket of a knock-out, and the rounds of a Swiss tournament.
import { h } from "./dom.js";
import { linkTo } from "./report-address.js";
import { card, link, note, scroller } from "./report-parts.js";
import { criterionText, pointsText } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Standing, Standings, Tie } from "./report-data.js" */

/** Of a Swiss round, so many of the top meetings are shown. Its heading leads to all its games. */
const MAX_MEETINGS = 32;

/**
 * The ties of each round, from round 1 on.
 * @param {Standings} standings
 */
export const roundsOf = ({ bracket, rounds }) => (bracket.length > 0 ? bracket : rounds);

/**
 * @param {Standings} standings
 * @param {number} round 0 is for all that comes before a knock-out, and has a title only if that is groups.
 */
export function roundTitle({ bracket, groups }, round) {
  if (round === 0) return groups.length > 0 ? say("groups") : "";
  const isFinal = round === bracket.length && bracket[round - 1].length === 1;
  return isFinal ? say("final") : say("round", { number: round });
}

/**
 * It leads to the games of the tie, or for a bye to those of the player.
 * @param {Tie} tie
 * @param {number} round
 * @param {Standing[]} players
 */
export function tieBox(tie, round, players) {
  const [player, opponent] = tie.players;
  const isBye = opponent === undefined;
  const hasBegun = tie.points.some((points) => points > 0) || Boolean(tie.decided_by);
  /** @param {number} seat */
  const score = (seat) => (hasBegun ? pointsText(tie.points[seat]) : "–");
  const lines = tie.players.map((player, seat) => {
    const hasWon = player === tie.winner;
    const name = h("span", {}, hasWon && "✓ ", players[player].name);
    const points = h("span", {}, isBye ? say("bye") : score(seat));
    return h("span.tie-line", { class: hasWon && "winner" }, name, points);
  });
  const remark = tie.out ? say("nobody-goes-on") : criterionText(tie.decided_by);
  const href = linkTo(isBye ? { player } : { player, opponent, round });
  return h("a.tie", { href, "data-key": `tie-${round}-${player}` }, lines, remark && h("span.faint", {}, remark));
}

/** @param {Standings} standings */
export function roundColumns(standings) {
  const isKnockOut = standings.bracket.length > 0;
  const columns = roundsOf(standings).map((ties, index) => {
    const round = index + 1;
    const shown = isKnockOut ? ties : ties.slice(0, MAX_MEETINGS);
    const boxes = shown.map((tie) => tieBox(tie, round, standings.players));
    const more = shown.length < ties.length && link({ round }, say("all-games"));
    return h(
      "div.round",
      {},
      h("h3", {}, link({ round }, roundTitle(standings, round))),
      h("div.ties", {}, boxes, more),
    );
  });
  if (columns.length === 0) return null;
  const title = isKnockOut ? say("knock-out") : say("rounds");
  const rule = note(isKnockOut ? say("ties-explained") : say("swiss-explained"));
  return card("rounds", title, scroller(title, h("div.bracket", { class: isKnockOut && "tree" }, columns)), rule);
}
