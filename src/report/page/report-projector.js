// The view for a projector. It plays the newest games, and turns the pages of long tables, all by itself.
import { h } from "./dom.js";
import { commentaryAt, positionText, resultText, sceneAt, stepsOf } from "./replay-steps.js";
import { gameItems } from "./report-games.js";
import { sprtCard } from "./report-match.js";
import { banner } from "./report-overview.js";
import { card, fitted, note, table } from "./report-parts.js";
import { roundTitle, roundsOf, tieBox } from "./report-rounds.js";
import { byRank, decidingColumns, nameAndPoints } from "./standings.js";
import { say } from "./wording.js";

/** @import { GameLine, Replay, Report } from "./report-data.js" */
/** @import { Lookups } from "./report-games.js" */
/** @import { Source } from "./report-source.js" */

/** While no new game comes, so many of the newest take turns. */
const GAMES_IN_TURN = 20;
/** A game is shown in about this time, with each move within these bounds. */
const GAME_MS = 25_000;
const [MIN_MOVE_MS, MAX_MOVE_MS] = [120, 800];
/** For how long the last board of a leg stays, and a page of a table. */
const END_MS = 4000;
const PAGE_MS = 8000;
/** How long to wait if there is no game to show. */
const IDLE_MS = 1000;
/** So many are on one page. */
const [MAX_ROWS, MAX_TIES, MAX_GAMES] = [10, 6, 6];

/**
 * What is on the screen. It is `null` while another view is.
 * @type {{ replay: Replay | null, index: number } | null}
 */
let show = null;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * The newest game that has not been shown, or else the one that was shown longest ago.
 * @param {GameLine[]} games
 * @param {string[]} shown The ids, with the last one shown at the end.
 */
function nextGame(games, shown) {
  const ids = games.slice(-GAMES_IN_TURN).map(({ id }) => id);
  return ids.findLast((id) => !shown.includes(id)) ?? shown.find((id) => ids.includes(id));
}

/**
 * For how long each step of the game stays.
 * @param {Replay} replay
 */
function pauses(replay) {
  const steps = stepsOf(replay);
  const moveMs = Math.min(Math.max(GAME_MS / steps.length, MIN_MOVE_MS), MAX_MOVE_MS);
  const endsLeg = (/** @type {number} */ index) => steps[index].leg !== steps[index + 1]?.leg;
  return steps.length > 0 ? steps.map((_, index) => (endsLeg(index) ? END_MS : moveMs)) : [END_MS];
}

/**
 * Plays one game after the other, for as long as the view stays.
 * @param {() => GameLine[]} games
 * @param {Source} source
 * @param {() => unknown} redraw
 */
async function playGames(games, source, redraw) {
  /** @type {NonNullable<typeof show>} */
  const own = { replay: null, index: 0 };
  show = own;
  /** @type {WakeLockSentinel | null | undefined} */
  let wakeLock;
  /** @type {string[]} */
  let shown = [];
  while (show === own) {
    // The browser ends the lock when the tab is hidden. If it refuses one, the show goes on all the same.
    if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock?.request().catch(() => null);
    const id = nextGame(games(), shown);
    // The page says by itself when the server does not answer.
    const replay = id === undefined ? null : await source.replay(id).catch(() => null);
    if (id !== undefined) shown = [...shown.filter((other) => other !== id), id].slice(-2 * GAMES_IN_TURN);
    for (const [index, ms] of (replay ? pauses(replay) : [IDLE_MS]).entries()) {
      if (show !== own) break;
      if (replay) Object.assign(own, { replay, index });
      redraw();
      await sleep(ms);
    }
  }
  wakeLock?.release();
}

/**
 * Starts the show, unless it is on.
 * @param {() => GameLine[]} games Those that have a replay, with the newest last.
 * @param {Source} source
 * @param {() => unknown} redraw
 */
export function startProjector(games, source, redraw) {
  if (!show) playGames(games, source, redraw);
}

export function stopProjector() {
  show = null;
}

/**
 * The page of the `items` whose turn it is, and its number if there are several.
 * @template Item
 * @param {Item[]} items
 * @param {number} most On one page.
 */
function currentPage(items, most) {
  const count = Math.max(1, Math.ceil(items.length / most));
  const size = Math.ceil(items.length / count);
  const index = Math.floor(performance.now() / PAGE_MS) % count;
  const label = count > 1 && note(say("page-of", { number: index + 1, count }));
  return { shown: items.slice(index * size, (index + 1) * size), label };
}

/** @param {Report} report */
function standingsCard({ standings }) {
  const { players } = standings;
  const columns = [...nameAndPoints(players), ...decidingColumns(standings)];
  const { shown, label } = currentPage(byRank(players), MAX_ROWS);
  return card("standings", say("standings"), fitted(table(shown, String, columns)), label);
}

/**
 * The ties of the current round. A format without rounds shows the newest results.
 * @param {Report} report
 * @param {Lookups} lookups
 */
function roundCard({ standings, games }, lookups) {
  const rounds = roundsOf(standings);
  if (rounds.length === 0) {
    return card("newest", say("newest-games"), fitted(gameItems(games.slice(-MAX_GAMES).toReversed(), lookups)));
  }
  const round = rounds.length;
  const { shown, label } = currentPage(rounds[round - 1], MAX_TIES);
  const boxes = shown.map((tie) => tieBox(tie, round, standings.players));
  return card("rounds", roundTitle(standings, round), fitted(h("div.ties", {}, boxes)), label);
}

function gameCard() {
  if (!show?.replay) return h("div.card.screen", {}, note(say("no-games")));
  const { replay, index } = show;
  const steps = stepsOf(replay);
  const step = steps.at(index);
  const sentences = [step && commentaryAt(replay, step), index >= steps.length - 1 && resultText(replay)];
  return h(
    "div.card.screen",
    { "data-game": replay.id },
    step ? sceneAt(replay, step) : h("p.roles", {}, replay.players.join(" – ")),
    h(
      "p.caption",
      {},
      step && h("span.position.faint", {}, positionText(replay, step)),
      h("span.commentary", {}, sentences.flat().filter(Boolean).join(" ")),
    ),
  );
}

/**
 * @param {Report} report
 * @param {boolean} isRunning
 * @param {Lookups} lookups
 */
export function projectorView(report, isRunning, lookups) {
  const columns = [standingsCard(report), gameCard(), sprtCard(report) ?? roundCard(report, lookups)];
  return [banner(report, isRunning), h("div.projector", {}, columns)];
}
