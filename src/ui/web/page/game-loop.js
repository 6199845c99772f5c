// How a game goes on: each change is stored and shown, and then the computer moves. This knows no rules.
import { HistoryStore } from "./history-store.js";
import { withCurrent, withStep } from "./history.js";
import { failureNotice, isBug } from "./notice.js";
import { Server } from "./protocol.js";
import { situationOf } from "./situation.js";

/** @typedef {import("./history.js").History} History */
/** @typedef {import("./notation.js").Pairs} Pairs */
/** @typedef {import("./situation.js").Situation} Situation */
/** @typedef {() => unknown} Work What a change does before the board is shown anew. */

/** The least time between two moves, so that a person can follow them. */
const PAUSE_MS = 450;
const WANTS_LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class GameLoop {
  /**
   * What is on the screen. It stays there until the next board has arrived.
   * @type {Situation | undefined}
   */
  now;
  /** Whether `now` is one move on from what was shown before. */
  isAfterMove = false;
  /**
   * What the game's `study` has found out about `now` so far.
   * @type {Record<string, any>}
   */
  findings = {};
  /** @type {import("./notice.js").Notice | undefined} */
  notice;
  /**
   * What the game's own page keeps between two drawings. Another game begins without it.
   * @type {Record<string, any>}
   */
  pageState = {};

  /** Ends the requests of the current change, when the next one begins. */
  task = new AbortController();
  /**
   * What the page waits for. A "board" is on its way while the computer thinks, too.
   * @type {"board" | "hint" | undefined}
   */
  awaited;
  /**
   * The work of the current change, until it is done. If it fails, it can be tried again.
   * @type {Work | undefined}
   */
  unfinishedWork;
  /**
   * The settings of a new game whose first board is on its way.
   * @type {Pairs | undefined}
   */
  wantedSettings;
  /**
   * Moves that were typed before the board was ready for them.
   * @type {string[]}
   */
  typedAhead = [];

  /** Whether another tab has made the last change. The computer then moves there, and not here. */
  isFollowing = false;
  isStored = true;

  /**
   * @param {import("./games.js").Game} game
   * @param {() => void} draw
   */
  constructor(game, draw) {
    const defaults = game.settings({}).map(({ key, options, usual }) => [key, usual ?? options[0][0]]);
    this.game = game;
    this.draw = draw;
    /** @type {Pairs} */
    this.defaults = Object.fromEntries(defaults);
    this.store = new HistoryStore(game.name, this.defaults);
    /** There is none before the first game. */
    this.history = this.store.load();
  }

  get settings() {
    return this.wantedSettings ?? this.history?.current.settings ?? this.defaults;
  }

  /** The server, for the current change. What it is asked is dropped when the next change begins. */
  get server() {
    return new Server(this.game.name, this.game.options?.(this.settings) ?? "", this.task.signal);
  }

  get isPaused() {
    return this.isFollowing || Boolean(this.history?.current.isPaused);
  }

  /** Drops all that is under way. */
  interrupt() {
    this.task.abort();
    this.task = new AbortController();
    this.awaited = undefined;
    this.wantedSettings = undefined;
    this.typedAhead = [];
  }

  /**
   * Says what has failed. The board stays.
   * @param {unknown} error
   */
  fail(error) {
    this.interrupt();
    this.notice = failureNotice(error);
    this.draw();
  }

  /**
   * Runs a `part` of the current change, and says so if it fails before the next change has begun.
   * @param {() => Promise<unknown>} part
   */
  async attempt(part) {
    const { signal } = this.task;
    try {
      await part();
    } catch (error) {
      if (signal.aborted) return;
      if (isBug(error)) console.error(error);
      this.fail(error);
    }
  }

  /**
   * Does the `work`, shows the board that results, and lets the game go on. A later change ends all that.
   * @param {Work} [work]
   * @param {string[]} [typedAhead] The moves that still wait.
   */
  change(work, typedAhead = []) {
    this.interrupt();
    this.awaited = "board";
    this.notice = undefined;
    if (this.store.hasChanged()) {
      // The work was meant for a board that another tab has left behind.
      this.history = this.store.load() ?? this.history;
      this.isFollowing = true;
      this.pageState = {};
      this.unfinishedWork = undefined;
    } else {
      if (work) this.isFollowing = false;
      this.unfinishedWork = work;
      this.typedAhead = typedAhead;
    }
    this.attempt(async () => {
      const { signal } = this.task;
      const working = this.unfinishedWork?.();
      this.draw();
      await working;
      signal.throwIfAborted();
      this.unfinishedWork = undefined;
      await this.showBoard();
    });
  }

  /**
   * Makes this the history, here and in the browser's storage.
   * @param {History} history
   */
  keep(history) {
    const stored = this.isStored ? this.history : undefined;
    this.isStored = this.store.save(history, stored);
    this.history = history;
  }

  async showBoard() {
    if (!this.history) return;
    const { server } = this;
    const now = await situationOf(this.game, server, this.history.current);
    const computerMoves = now.state === "turn" && !now.isPersonsTurn && !this.isPaused;
    if (now.board !== this.now?.board) this.isAfterMove = now.steps.at(-2)?.board === this.now?.board;
    this.now = now;
    this.findings = {};
    this.awaited = computerMoves ? "board" : undefined;
    this.draw();

    if (computerMoves) {
      await Promise.all([this.study(server, now), this.letComputerMove(server, now)]);
      return;
    }
    const [typed, ...later] = this.typedAhead;
    this.typedAhead = [];
    // After a refusal, the moves that were to follow make no sense.
    if (typed && now.isPersonsTurn && !this.notice) this.change(() => this.makeMove(now.stone, typed), later);
    else await this.study(server, now);
  }

  /**
   * @param {Server} server
   * @param {Situation} now
   */
  async study(server, now) {
    for await (const findings of this.game.study?.(server, now) ?? []) {
      server.signal.throwIfAborted();
      this.findings = findings;
      this.draw();
    }
  }

  /**
   * @param {Server} server
   * @param {Situation} now
   */
  async letComputerMove(server, now) {
    const { board, stone, settings, people, told } = now;
    const thinking = server.choose(board, stone, this.game.player(settings, stone));
    const hasNews = Boolean(told.at(-1) || this.game.announcement?.(now));
    // A game that is only watched keeps its pace, or nobody could pause it.
    const needsPause = people.length === 0 || (hasNews && !WANTS_LESS_MOTION);
    const [move] = await Promise.all([thinking, sleep(needsPause ? PAUSE_MS : 0)]);
    server.signal.throwIfAborted();
    this.change(() => this.makeMove(stone, move), this.typedAhead);
  }

  /**
   * Adds the move to the game, or notes why it is refused.
   * @param {string} stone
   * @param {string} move
   */
  async makeMove(stone, move) {
    const { game, history, server } = this;
    if (!history) return;
    const { settings, steps, at } = history.current;
    const { board, isMade, details, text } = await server.play(steps[at].board, stone, move, game.viewer(settings));
    if (isMade) {
      const next = withStep(history, { board, stone, move, details });
      this.keep(withCurrent(next, { isPaused: false }));
    } else if (game.player(settings, stone) === "human") {
      this.notice = { kind: "refusal", text, move };
    } else {
      throw new Error(`the rules refuse the computer's move ${move}`);
    }
  }
}
