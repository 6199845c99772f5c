// Asks the server in the line protocol.
import { send } from "./connection.js";
import { language } from "./look.js";
import { readLine } from "./notation.js";

/** @typedef {import("./notation.js").Pairs} Pairs */
/** @typedef {{ board: string, isMade: boolean, details: Pairs, text: string }} Turn */
/** @typedef {{ least: number, most: number }} ScoreRange */

/** The longest that the server works on an analysis, or on the review of one move. */
const MAX_STUDY_SECONDS = 3;

/** A reply that starts with `?`. Its message is the text behind the code. */
export class Refusal extends Error {
  /** @param {string} reply */
  constructor(reply) {
    const [, code, ...words] = reply.split(" ");
    super(words.join(" "));
    this.code = code;
  }
}

/**
 * Whether a search was refused because it is too hard.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isOutOfReach = (error) => error instanceof Refusal && error.code === "out-of-reach";

/**
 * The replies so far, by their requests. So Undo needs no server, and nothing is analysed twice.
 * @type {Map<string, string>}
 */
const knownReplies = new Map();
/** What a reply has in the place of a move that was refused. */
const NO_MOVE = "0";
/** These may give another reply each time. */
const COMMANDS_WITH_CHANCE = ["new", "choose"];

/** Asks the server about one game. Once the signal is raised, every method throws. */
export class Server {
  /**
   * @param {string} game
   * @param {string} options The `key=value` pairs that every request has.
   * @param {AbortSignal} signal
   */
  constructor(game, options, signal) {
    this.game = game;
    this.options = options;
    this.signal = signal;
  }

  /**
   * The reply's fields, its pairs, and its words for people in the page's language.
   * @param {string} command
   * @param {string} rest What follows the game's name.
   */
  async ask(command, rest) {
    const request = `${command} ${this.game} ${rest} ${this.options} lang=${language()}`;
    const reply = await (knownReplies.get(request) ?? send(request, this.signal));
    this.signal.throwIfAborted();
    if (!reply.startsWith("=")) throw new Refusal(reply);
    if (!COMMANDS_WITH_CHANCE.includes(command)) knownReplies.set(request, reply);
    const { fields, pairs } = readLine(reply.slice(1));
    const { text = "", ...details } = pairs;
    return { fields, details, text: decodeURIComponent(text) };
  }

  /**
   * The first board.
   * @param {string} rules
   */
  async start(rules) {
    const { fields } = await this.ask("new", rules);
    return fields[0];
  }

  /**
   * The state is "turn", "won" or "draw". A draw names no stone.
   * @param {string} board
   */
  async status(board) {
    const { fields } = await this.ask("status", board);
    const [state, stone = ""] = fields;
    return { state, stone };
  }

  /** @param {string} board */
  async moves(board) {
    const { fields } = await this.ask("moves", board);
    return fields;
  }

  /**
   * What `stone` may know: as a word, and as the terminal draws it.
   * @param {string} board
   * @param {string} stone
   */
  async view(board, stone) {
    const { fields, text } = await this.ask("view", `${board} ${stone}`);
    return { view: fields[0], drawing: text };
  }

  /**
   * @param {string} view
   * @param {string} stone
   * @param {boolean} withOdds
   */
  async describe(view, stone, withOdds) {
    const { details } = await this.ask("describe", `${view} ${stone} odds=${withOdds ? "yes" : "no"}`);
    return details;
  }

  /**
   * The move that a built-in `player` makes for `stone`.
   * @param {string} board
   * @param {string} stone
   * @param {string} player
   */
  async choose(board, stone, player) {
    const { view } = await this.view(board, stone);
    const { fields } = await this.ask("choose", `${view} ${stone} player=${player}`);
    return fields[0];
  }

  /**
   * What is known of the score after each move, and `null` for a move that is used up.
   * @param {string} board
   * @returns {Promise<(ScoreRange | null)[]>}
   */
  async analyze(board) {
    const { fields } = await this.ask("analyze", `${board} partial=yes ms=${MAX_STUDY_SECONDS * 1000}`);
    return fields.map((field) => {
      const [least, most = least] = field.split("..").map(Number);
      return field === "-" ? null : { least, most };
    });
  }

  /**
   * How good a move on this board is.
   * @param {string} board
   * @param {string} move
   */
  async review(board, move) {
    const rest = `${board} ${move} ms=${MAX_STUDY_SECONDS * 1000}`;
    const { fields, text } = await this.ask("review", rest);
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
    const rest = `${board} ${stone} ${move} computer=no viewer=${viewer}`;
    const { fields, details, text } = await this.ask("spielzug", rest);
    const [next, played] = fields;
    return { board: next, isMade: played !== NO_MOVE, details, text };
  }
}
