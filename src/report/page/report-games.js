// Lists of games: all of them, or those of a player, a pair, a round, or a kind of forfeit.
import { h } from "./dom.js";
import { linkTo } from "./report-address.js";
import { link } from "./report-parts.js";
import { dotted, forfeitText } from "./report-words.js";
import { say } from "./wording.js";

/** @import { Address } from "./report-address.js" */
/** @import { GameLine } from "./report-data.js" */
/**
 * What a list needs to know of its contest.
 * @typedef {object} Lookups
 * @property {(player: number) => string} nameOf
 * @property {(round: number) => string} roundTitle
 * @property {(id: string) => boolean} hasReplay
 */

const GAMES_PER_PAGE = 200;

/**
 * Takes a game's id apart. Its `players` are in the order of their seats.
 * @param {string} id
 */
export function readId(id) {
  const [round, a, b, number] = id.split("-").map(Number);
  return { round, players: [a, b], number };
}

/**
 * Sorts games by round, then by pair, and then by their number.
 * @param {GameLine} a
 * @param {GameLine} b
 */
export const byId = (a, b) => a.id.localeCompare(b.id, "en", { numeric: true });

/**
 * Whether the list at this address has the game.
 * @param {GameLine} game
 * @param {Address} address
 */
export function belongsTo(game, { player, opponent, round, reason }) {
  const id = readId(game.id);
  /** @param {Address["player"]} wanted */
  const plays = (wanted) => wanted === undefined || id.players.includes(Number(wanted));
  const own = game.forfeits.filter(({ seat }) => id.players[seat] === Number(player));
  const hasForfeit = own.some((forfeit) => reason === "any" || forfeit.reason === reason);
  const isInRound = round === undefined || id.round === Number(round);
  return plays(player) && plays(opponent) && isInRound && (reason === undefined || hasForfeit);
}

/**
 * What a seat has got from the game.
 * @param {GameLine} game
 * @param {number} seat
 */
function outcome({ winner, forfeits }, seat) {
  if (winner === seat) return "won";
  return winner === null && forfeits.length === 0 ? "drawn" : "lost";
}

/**
 * @param {GameLine} game
 * @param {Lookups} lookups
 * @param {number} [reader] The player from whose side the game is told.
 */
function gameItem(game, { nameOf, roundTitle, hasReplay }, reader) {
  const { round, players, number } = readId(game.id);
  const names = players.map(nameOf);
  const seats = reader === players[1] ? [1, 0] : [0, 1];
  const result = outcome(game, seats[0]);
  const points = { won: "1", drawn: "½", lost: "0" };
  const words = { won: say("game-won"), drawn: say("game-drawn"), lost: say("game-lost") };
  const score = seats.map((seat) => points[outcome(game, seat)]).join(":");
  const isToldToPlayer = reader !== undefined;
  const title = isToldToPlayer ? say("against", { player: names[seats[1]] }) : names.join(" – ");
  const place = dotted(roundTitle(round), say("game-number", { number: number + 1 }));
  const body = [
    h("span.result", { class: isToldToPlayer && result }, isToldToPlayer ? words[result] : score),
    h("span.pairing", {}, title),
    h("span.faint", {}, dotted(place, !hasReplay(game.id) && say("without-replay"))),
    game.forfeits.map((forfeit) => h("span.forfeit", {}, forfeitText(forfeit, names))),
  ];
  // What matters in a forfeited game is its last board.
  const href = linkTo({ game: game.id, move: game.forfeits.length > 0 ? "end" : undefined });
  return h("li", { "data-key": `game-${game.id}` }, hasReplay(game.id) ? h("a", { href }, body) : h("div", {}, body));
}

/**
 * @param {GameLine[]} games
 * @param {Lookups} lookups
 * @param {number} [reader]
 */
export function gameItems(games, lookups, reader) {
  const items = games.map((game) => gameItem(game, lookups, reader));
  return h("ul.games", {}, items);
}

/**
 * One page of the `games`, with links to the pages around it.
 * @param {GameLine[]} games
 * @param {Lookups} lookups
 * @param {Address} address
 */
export function pagedGames(games, lookups, address) {
  const pages = Math.max(1, Math.ceil(games.length / GAMES_PER_PAGE));
  const page = Math.min(Math.max(Math.trunc(Number(address.page)) || 1, 1), pages);
  const shown = games.slice((page - 1) * GAMES_PER_PAGE, page * GAMES_PER_PAGE);
  const reader = address.player === undefined ? undefined : Number(address.player);
  const pager = h(
    "p.pager",
    {},
    page > 1 && link({ ...address, page: page - 1 }, say("earlier-games")),
    h("span.faint", {}, say("page-of", { number: page, count: pages })),
    page < pages && link({ ...address, page: page + 1 }, say("later-games")),
  );
  return [games.length > 0 ? gameItems(shown, lookups, reader) : h("p", {}, say("no-games")), pages > 1 && pager];
}
