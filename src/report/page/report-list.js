// The view that a name, a tie, a cell or a forfeit leads to: its games.
import { h } from "./dom.js";
import { belongsTo, pagedGames } from "./report-games.js";
import { heading, link, note } from "./report-parts.js";
import { roundTitle } from "./report-rounds.js";
import { dotted, pointsText, reasonText } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Address } from "./report-address.js" */
/** @import { Report, Standings } from "./report-data.js" */
/** @import { GameList } from "./report-games.js" */

/**
 * @param {Standings} standings
 * @param {number} player
 */
function playerSummary({ players }, player) {
  const { rank, points, wins, draws, losses } = players[player];
  const place = say("rank-of", { rank, count: players.length, points: pointsText(points) });
  return `${place} ${say("score", { wins, draws, losses })}`;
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
 * @param {GameList} list
 * @param {Address} address
 */
export function listView(report, list, address) {
  const { standings } = report;
  const { round, reason } = address;
  const players = [address.player, address.opponent].filter((player) => player !== undefined).map(Number);
  if (players.some((player) => standings.players[player] === undefined)) return heading(say("no-such-player"));

  const isOfForfeits = reason !== undefined;
  const matching = report.games.filter((game) => belongsTo(game, address));
  const games = isOfForfeits ? matching.filter(({ id }) => list.hasReplay(id)) : matching;
  const unlisted = isOfForfeits ? forfeitCount(report, address) - games.length : 0;
  const title = dotted(
    players.map(list.nameOf).join(" – "),
    round !== undefined && roundTitle(standings, Number(round) || 0),
    isOfForfeits && (reason === "any" ? say("forfeits") : reasonText(reason)),
  );
  const isOfOnePlayer = players.length === 1 && round === undefined && !isOfForfeits;
  const allOfEach = players.map((player) => link({ player }, say("all-games-of", { player: list.nameOf(player) })));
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
      pagedGames(games, list, address),
      unlisted > 0 && note(say("more-forfeits", { count: unlisted })),
      isListCut && note(say("games-listed", { listed: report.games.length, count: standings.games })),
      (unlisted > 0 || games.some(({ id }) => !list.hasReplay(id))) && note(say("serve-replays")),
    ),
  ];
}
