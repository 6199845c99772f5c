// Asks the server in the line protocol.
import { language } from "./look.js";
import { readLine } from "./notation.js";

/** @typedef {import("./notation.js").Pairs} Pairs */
/** @typedef {{ board: string, isMade: boolean, details: Pairs, text: string }} Turn */

const MAX_REVIEW_MS = 3000;

/** A reply that starts with `?`. */
export class Refusal extends Error {}

/**
 * The reply to one request.
 * @param {string} request
 */
export async function ask(request) {
  const response = await fetch("protocol", { method: "POST", body: request });
  const reply = (await response.text()).trim();
  if (!response.ok) throw new Error(`${response.status} ${reply}`);
  if (!reply.startsWith("=")) throw new Refusal(reply);
  return readLine(reply.slice(1));
}

/**
 * The reply to one request, with its words for people in the page's language.
 * @param {string} request
 */
async function askWithText(request) {
  const { fields, pairs } = await ask(`${request} lang=${language()}`);
  const { text = "", ...details } = pairs;
  return { fields, details, text: decodeURIComponent(text) };
}

/** The rules of one game, as the server knows them. */
export class Rules {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * The first board.
   * @param {string} rules
   */
  async start(rules) {
    const { fields } = await ask(`new ${this.game} ${rules}`);
    return fields[0];
  }

  /**
   * The state is "turn", "won" or "draw". A draw names no stone.
   * @param {string} board
   */
  async status(board) {
    const { fields } = await ask(`status ${this.game} ${board}`);
    const [state, stone = ""] = fields;
    return { state, stone };
  }

  /** @param {string} board */
  async moves(board) {
    const { fields } = await ask(`moves ${this.game} ${board}`);
    return fields;
  }

  /**
   * What `stone` may know: as a word, and as the terminal draws it.
   * @param {string} board
   * @param {string} stone
   */
  async view(board, stone) {
    const { fields, text } = await askWithText(`view ${this.game} ${board} ${stone}`);
    return { view: fields[0], drawing: text };
  }

  /**
   * @param {string} view
   * @param {string} stone
   * @param {boolean} withOdds
   */
  async describe(view, stone, withOdds) {
    const { pairs } = await ask(`describe ${this.game} ${view} ${stone} odds=${withOdds ? "yes" : "no"}`);
    return pairs;
  }

  /**
   * The move that a built-in `player` makes for `stone`.
   * @param {string} board
   * @param {string} stone
   * @param {string} player
   */
  async choose(board, stone, player) {
    const { view } = await this.view(board, stone);
    const { fields } = await ask(`choose ${this.game} ${view} ${stone} player=${player}`);
    return fields[0];
  }

  /**
   * How good a move on this board is.
   * @param {string} board
   * @param {string} move
   */
  async review(board, move) {
    const { fields, text } = await askWithText(`review ${this.game} ${board} ${move} ms=${MAX_REVIEW_MS}`);
    return { verdict: fields[0], text };
  }

  /**
   * Tries a move. The text tells `viewer` what it did, or why it was refused.
   * @param {string} board
   * @param {string} stone
   * @param {string} move
   * @param {string} viewer
   * @returns {Promise<Turn>}
   */
  async play(board, stone, move, viewer) {
    const request = `spielzug ${this.game} ${board} ${stone} ${move} computer=no viewer=${viewer}`;
    const { fields, details, text } = await askWithText(request);
    const [next, played] = fields;
    return { board: next, isMade: played !== "0", details, text };
  }
}
