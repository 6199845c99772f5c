// The part of the address behind `#` says what a report shows, as in `#player=3` or `#game=0-1-3-0&move=12`.

/**
 * Without any key, it stands for the overview.
 * @typedef {object} Address
 * @property {string} [view] "games" for the list of all, or "projector".
 * @property {string | number} [player] These four choose the games of a list.
 * @property {string | number} [opponent]
 * @property {string | number} [round]
 * @property {string} [reason] Of the player's forfeits.
 * @property {string | number} [page] Of that list.
 * @property {string} [game] The id of the game to replay.
 * @property {string | number} [leg]
 * @property {string | number} [move] A number, or "end".
 */

/** A browser allows only so many changes of the address in a second, and a drag makes more. */
const WRITE_DELAY_MS = 150;

/** @returns {Address} */
const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

let current = read();
let writeTimer = 0;

export const address = () => current;

/**
 * The `href` of a link.
 * @param {Address} target
 */
export function linkTo(target) {
  const given = Object.entries(target).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  // A bare `#` would scroll to the top.
  return `#${String(query) || "overview"}`;
}

/**
 * Goes to another move of the same game. The browser's Back then still leaves the game.
 * @param {number | undefined} leg
 * @param {number} move
 */
export function goToMove(leg, move) {
  current = { game: current.game, leg, move };
  clearTimeout(writeTimer);
  writeTimer = setTimeout(() => history.replaceState(null, "", linkTo(current)), WRITE_DELAY_MS);
}

/** @param {Address} address */
const viewOf = ({ view, player, opponent, round, reason, page, game }) =>
  linkTo({ view, player, opponent, round, reason, page, game });

const scrollers = () => [document.documentElement, ...document.querySelectorAll(".scroll")];

/**
 * Calls `draw` whenever a link is followed. A view that is seen again is scrolled as it was left.
 * @param {() => unknown} draw
 */
export function followLinks(draw) {
  /** @type {Map<string, ScrollToOptions[]>} */
  const scrolling = new Map();
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    clearTimeout(writeTimer);
    const left = scrollers().map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
    scrolling.set(viewOf(current), left);
    current = read();
    draw();
    const earlier = scrolling.get(viewOf(current)) ?? [];
    for (const [index, scroller] of scrollers().entries()) scroller.scrollTo(earlier[index] ?? { left: 0, top: 0 });
  });
}
