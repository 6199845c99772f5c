// The view that a name, a tie, a cell or a forfeit leads to: its games.
import { h } from "./dom.js";
import { belongsTo, byId, pagedGames } from "./report-games.js";
import { heading, link, note } from "./report-parts.js";
import { roundTitle } from "./report-rounds.js";
import { dotted, pointsText, reasonText } from "./report-words.js";
import { byesOf } from "./standings.js";
import { say } from "./wording.js";

/** @import { Address } from "./report-address.js" */
/** @import { Report, Standings } from "./report-data.js" */
/** @import { Lookups } from "./report-games.js" */

/**
 * @param {Standings} standings
 * @param {number} player
 */
function playerSummary(standings, player) {
  const { rank, points, wins, draws, losses } = standings.players[player];
  const place = say("rank-of", { rank, count: standings.players.length, points: pointsText(points) });
  const byes = byesOf(standings, player);
  const sentences = [place, say("score", { wins, draws, losses }), byes > 0 && say("byes", { count: byes })];
  return sentences.filter(Boolean).join(" ");
}

/**
 * How many of these forfeits the player has in all.
 * @param {Report} report
 * @param {Address} address
 */
function forfeitCount({ forfeits }, { player, reason }) {
  const own = forfeits.filter((line) => line.player === Number(player));
  const counted = own.filter((line) => reason === "any" || line.reason === reason);
  return counted.reduce((sum, { count }) => sum + count, 0);
}

/**
 * @param {Report} report
 * @param {Lookups} lookups
 * @param {Address} address
 */
export function listView(report, lookups, address) {
  const { standings } = report;
  const { round, reason } = address;
  const players = [address.player, address.opponent].filter((player) => player !== undefined).map(Number);
  if (players.some((player) => standings.players[player] === undefined)) return heading(say("no-such-player"));

  const isOfForfeits = reason !== undefined;
  const matching = report.games.filter((game) => belongsTo(game, address));
  // All games stand in the order in which they came, so that new ones go to the end.
  if (players.length > 0) matching.sort(byId);
  const games = isOfForfeits ? matching.filter(({ id }) => lookups.hasReplay(id)) : matching;
  // The report counts a player's forfeits in the whole contest, but not those of one round or pair.
  const isOfWholeContest = players.length === 1 && round === undefined;
  const forfeits = isOfWholeContest ? forfeitCount(report, address) : matching.length;
  const unlisted = isOfForfeits ? forfeits - games.length : 0;
  const title = dotted(
    players.map(lookups.nameOf).join(" – "),
    round !== undefined && roundTitle(standings, Number(round) || 0),
    isOfForfeits && (reason === "any" ? say("forfeits") : reasonText(reason)),
  );
  const isOfOnePlayer = isOfWholeContest && !isOfForfeits;
  const allOfEach = players.map((player) => link({ player }, say("all-games-of", { player: lookups.nameOf(player) })));
  const isListCut = report.games.length < standings.games;
  return [
    h(
      "div.banner",
      {},
      heading(title || say("all-games")),
      isOfOnePlayer ? note(playerSummary(standings, players[0])) : h("p.links", {}, allOfEach),
    ),
    h(
      "div.card.part",
      {},
      pagedGames(games, lookups, address),
      unlisted > 0 && note(say("more-forfeits", { count: unlisted })),
      isListCut && note(say("games-listed", { listed: report.games.length, count: standings.games })),
      (unlisted > 0 || games.some(({ id }) => !lookups.hasReplay(id))) && note(say("serve-replays")),
    ),
  ];
}
