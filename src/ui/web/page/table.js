// One game in progress: its moves, the computer's turns, undo and redo. It knows no rules.
import { Refusal, Rules } from "./protocol.js";
import { recall, remember } from "./storage.js";
import { drawTable } from "./table-view.js";
import { say } from "./wording.js";

/** @typedef {import("./notation.js").Pairs} Pairs */
/**
 * A board, with the move that led to it. The first step has no stone and no move.
 * @typedef {{ board: string, stone: string, move: string, details: Pairs }} Step
 */
/**
 * All that is shown of the current board.
 * @typedef {object} Situation
 * @property {string} state "turn", "won" or "draw".
 * @property {string} stone Who is to move, or has won.
 * @property {string[]} legal
 * @property {string} view
 * @property {string} drawing The view as the terminal draws it.
 * @property {Pairs} facts
 * @property {string[]} told What is said about each of the last moves, which may be nothing.
 */
/**
 * Waits for an answer, and throws if the table has changed in the meantime.
 * @typedef {<T>(answer: Promise<T>) => Promise<T>} Guard
 */

/** The least time between two moves, so that a person can follow them. */
const PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;
/** So many of the last moves are told. */
const TOLD_MOVES = 4;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Table {
  /**
   * It is missing while a new board is on its way, so that no second click counts.
   * @type {Situation | undefined}
   */
  now;
  /** Counts changes, so that an answer about an earlier board is dropped. */
  revision = 0;
  isShown = false;
  isPaused = false;
  notice = "";
  /** The move that was just refused, and the one that was hinted at. */
  refused = "";
  hinted = "";
  /** Whether the last move has not been drawn yet. */
  hasNewMove = false;
  /**
   * What the game's own page keeps between two drawings.
   * @type {Record<string, any>}
   */
  pageState = {};

  /** @param {import("./games.js").Game} game */
  constructor(game) {
    const saved = recall(game.name);
    const defaults = game.settings().map(({ key, options, usual }) => [key, usual ?? options[0][0]]);
    this.game = game;
    this.rules = new Rules(game.name);
    /** @type {Pairs} */
    this.settings = { ...Object.fromEntries(defaults), ...saved?.settings };
    /** @type {Step[]} */
    this.steps = Array.isArray(saved?.steps) ? saved.steps : [];
    /**
     * The place of the current board in `steps`. The steps after it can be redone.
     * @type {number}
     */
    this.at = this.steps[saved?.at] ? saved.at : this.steps.length - 1;
  }

  get board() {
    return this.steps[this.at].board;
  }

  get viewer() {
    return this.game.viewer(this.settings);
  }

  /** @param {string} stone */
  isPerson(stone) {
    return this.game.player(this.settings, stone) === "human";
  }

  get mayMove() {
    return this.now?.state === "turn" && this.isPerson(this.now.stone);
  }

  get isComputersTurn() {
    return this.now?.state === "turn" && !this.mayMove;
  }

  draw() {
    if (!this.isShown || (!this.now && !this.notice)) return;
    drawTable(this);
    this.hasNewMove = false;
  }

  /** Drawing at once would cut short what is moving, such as a falling stone. */
  async drawWhenStill() {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    this.draw();
  }

  // What a person can do

  show() {
    this.isShown = true;
    if (this.steps.length === 0) this.restart();
    else this.change();
  }

  hide() {
    this.isShown = false;
    this.revision++;
  }

  /** @param {string} move */
  play(move) {
    if (!this.now || !this.mayMove) return;
    const { stone } = this.now;
    this.now = undefined;
    this.isPaused = false;
    this.change((guard) => this.makeMove(guard, stone, move));
  }

  /** Begins a new game, with one `extraRule`, and with so many `randomMoves` made for the viewer. */
  restart({ randomMoves = 0, extraRule = "" } = {}) {
    this.now = undefined;
    this.isPaused = false;
    this.change(async (guard) => {
      const board = await guard(this.rules.start(`${this.game.rules(this.settings)} ${extraRule}`));
      this.steps = [{ board, stone: "", move: "", details: { wish: extraRule } }];
      this.at = 0;
      this.pageState = {};
      for (let made = 0; made < randomMoves; made++) {
        const move = await guard(this.rules.choose(this.board, this.viewer, "random"));
        await this.makeMove(guard, this.viewer, move);
      }
    });
  }

  /** The rule that this game was begun with beside those of the settings. Stored games call it `wish`. */
  get extraRule() {
    return this.steps[0].details.wish;
  }

  /**
   * @param {import("./games.js").Setting} setting
   * @param {string} value
   */
  set({ key, restarts }, value) {
    this.settings[key] = value;
    if (restarts) this.restart();
    else this.change();
  }

  togglePause() {
    this.isPaused = !this.isPaused;
    this.change();
  }

  /** Whether no person has a part in this game. */
  get isWatched() {
    return !this.mayMove && !this.steps.some(({ stone }) => stone && this.isPerson(stone));
  }

  /**
   * The step to which undo (-1) or redo (1) leads, if any: the nearest at which a person is to move.
   * @param {-1 | 1} direction
   */
  nearestStop(direction) {
    for (let at = this.at + direction; this.steps[at]; at += direction) {
      const next = this.steps[at + 1];
      if (!next || this.isWatched || this.isPerson(next.stone)) return at;
    }
    return undefined;
  }

  /**
   * Goes to another step. Two computers wait there, or they would overwrite the steps after it at once.
   * @param {number} at
   */
  goTo(at) {
    this.isPaused = this.isWatched;
    this.at = at;
    this.now = undefined;
    this.change();
  }

  async hint() {
    const { revision, now } = this;
    if (!now) return;
    const move = await this.rules.choose(this.board, now.stone, "best").catch(() => "");
    if (revision !== this.revision || !move) return;
    this.hinted = move;
    this.notice = this.game.hint(move, now);
    this.draw();
  }

  // How the game goes on

  /**
   * Does the `work`, shows the board that results, and lets the computer move. A later change ends all that.
   * @param {(guard: Guard) => unknown} [work]
   */
  async change(work) {
    const revision = ++this.revision;
    /** @type {Guard} */
    const guard = async (answer) => {
      const value = await answer;
      if (revision !== this.revision) throw new DOMException("the table has changed", "AbortError");
      return value;
    };
    this.notice = "";
    this.refused = "";
    this.hinted = "";
    try {
      await work?.(guard);
      await this.playOn(guard);
    } catch (error) {
      if (revision !== this.revision) return;
      this.notice = error instanceof Refusal ? error.message : say("restart-server");
      this.draw();
    }
  }

  /**
   * Stores and shows each board, until the computer has no move to make.
   * @param {Guard} guard
   */
  async playOn(guard) {
    for (;;) {
      remember(this.game.name, { settings: this.settings, steps: this.steps, at: this.at });
      const now = await guard(this.situation());
      this.now = now;
      this.draw();
      if (!this.isComputersTurn || this.isPaused) return;

      const thinking = this.rules.choose(this.board, now.stone, this.game.player(this.settings, now.stone));
      const lastMoveIsTold = Boolean(now.told.at(-1));
      const [move] = await guard(Promise.all([thinking, sleep(lastMoveIsTold ? PAUSE_MS : 0)]));
      const isMade = await this.makeMove(guard, now.stone, move);
      if (!isMade) return;
    }
  }

  /**
   * Adds the move to the steps, or notes why it is refused.
   * @param {Guard} guard
   * @param {string} stone
   * @param {string} move
   */
  async makeMove(guard, stone, move) {
    const { board, isMade, details, text } = await guard(this.rules.play(this.board, stone, move, this.viewer));
    if (isMade) {
      this.at++;
      this.steps = [...this.steps.slice(0, this.at), { board, stone, move, details }];
      this.hasNewMove = true;
    } else {
      this.notice = text;
      this.refused = move;
    }
    return isMade;
  }

  /** @returns {Promise<Situation>} */
  async situation() {
    const { rules, board, viewer } = this;
    const [status, legal, { view, drawing }, told] = await Promise.all([
      rules.status(board),
      rules.moves(board),
      rules.view(board, viewer),
      this.tellLastMoves(),
    ]);
    const facts = await rules.describe(view, viewer, this.game.wantsOdds?.(this.settings) ?? false);
    return { ...status, legal, view, drawing, facts, told };
  }

  /** No sentence is stored, since the language may change. The server tells a move when it is played again. */
  tellLastMoves() {
    const steps = this.steps.slice(0, this.at + 1).slice(-TOLD_MOVES - 1);
    const sentences = steps.slice(1).map(async (step, index) => {
      if (this.game.tell) return this.game.tell(step);
      const before = steps[index].board;
      const { text } = await this.rules.play(before, step.stone, step.move, this.viewer);
      return text;
    });
    return Promise.all(sentences);
  }
}
