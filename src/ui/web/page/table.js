// What a person can do with a game. Each action is a change for the game loop.
import { GameLoop } from "./game-loop.js";
import { gamesOf, historyOf, lastPlace, withCurrent, withGameAt, withNewGame, withStep } from "./history.js";
import { isWorthKeeping, nearestStop, peopleIn } from "./people.js";
import { Refusal } from "./protocol.js";

/** @typedef {import("./history.js").History} History */
/** @typedef {import("./situation.js").Situation} Situation */

export class Table extends GameLoop {
  /** Whether the board on the screen is the current one. It is not while the next is on its way, or has failed to come. */
  get isUpToDate() {
    const current = this.history?.current;
    return this.now?.board === current?.steps[current.at].board;
  }

  /** Whether a move would be taken at this moment. What is drawn depends on `now.isPersonsTurn`, which is steadier. */
  get mayMove() {
    return Boolean(this.now?.isPersonsTurn) && this.isUpToDate && this.awaited !== "board";
  }

  /** The move that a hint names, or an empty string. */
  get hinted() {
    return (this.notice?.kind === "hint" && this.notice.move) || "";
  }

  /** The move that was just refused, or an empty string. */
  get refused() {
    return (this.notice?.kind === "refusal" && this.notice.move) || "";
  }

  /** Shows the game anew, or begins the first one. */
  open() {
    const hasGame = this.history || this.store.hasGame();
    if (hasGame) this.change();
    else this.restart();
  }

  tryAgain() {
    this.change(this.unfinishedWork);
  }

  /**
   * Changes what the game's own page keeps, and draws it.
   * @param {Record<string, any>} change
   */
  setPageState(change) {
    this.pageState = { ...this.pageState, ...change };
    this.draw();
  }

  // Moves

  /** @param {string} move */
  play(move) {
    if (!this.now || !this.mayMove) return;
    const { stone } = this.now;
    this.change(() => this.makeMove(stone, move));
  }

  /**
   * Like `play`, but a move that comes too early waits for its turn.
   * @param {string} move
   */
  playTyped(move) {
    if (this.awaited === "board") this.typedAhead = [...this.typedAhead, move];
    else this.play(move);
  }

  /**
   * Goes to the step `from`, and makes `count` random moves for `stone`. One Undo takes them all back.
   * @param {string} stone
   * @param {number} from
   * @param {number} count
   */
  playAtRandom(stone, from, count) {
    if (!this.mayMove) return;
    this.change(async () => {
      if (!this.history) return;
      const { server } = this;
      let history = withCurrent(this.history, { at: from, isPaused: false });
      for (let inSeries = 1; inSeries <= count; inSeries++) {
        const before = history.current.steps[history.current.at].board;
        const move = await server.choose(before, stone, "random");
        const { board, details } = await server.play(before, stone, move, stone);
        history = withStep(history, { board, stone, move, details, inSeries });
      }
      this.keep(history);
    });
  }

  hint() {
    const { now, game } = this;
    if (!now || !this.mayMove || this.awaited) return;
    this.awaited = "hint";
    this.draw();
    this.attempt(async () => {
      const move = await this.server.choose(now.board, now.stone, "best");
      this.awaited = undefined;
      this.notice = { kind: "hint", text: game.hint(move, now), move };
      this.setPageState(game.pageStateForHint?.(move) ?? {});
    });
  }

  // New games and settings

  /** Begins a new game. Its rules are those of the `settings`, and one `extraRule`. */
  restart({ settings = this.settings, extraRule = "" } = {}) {
    this.change(async () => {
      this.wantedSettings = settings;
      const board = await this.firstBoard(`${this.game.rules(settings)} ${extraRule}`);
      this.wantedSettings = undefined;
      if (!board) return;
      // Stored games call the extra rule `wish`.
      const steps = [{ board, stone: "", move: "", details: { wish: extraRule } }];
      this.pageState = {};
      this.keep(
        this.historyWith({ number: this.history?.current.number ?? 1, settings, steps, at: 0, isPaused: false }),
      );
    });
  }

  /**
   * The first board for these rules. If they are a person's own, and wrong, there is none, and a notice says why.
   * @param {string} rules
   */
  async firstBoard(rules) {
    try {
      return await this.server.start(rules);
    } catch (error) {
      if (!(error instanceof Refusal && this.game.badRules)) throw error;
      this.notice = { kind: "refusal", text: this.game.badRules(rules) };
      return undefined;
    }
  }

  /**
   * The history with a new game, which replaces the current one if nobody would miss that.
   * @param {import("./history.js").Playthrough} game
   */
  historyWith(game) {
    const { history } = this;
    if (!history) return historyOf(game);
    return isWorthKeeping(this.game, history.current) ? withNewGame(history, game) : withCurrent(history, game);
  }

  /**
   * @param {import("./games.js").Setting} setting
   * @param {string} value
   */
  set({ key, restarts }, value) {
    const settings = { ...this.settings, [key]: value };
    if (restarts || this.wantedSettings || !this.history) this.restart({ settings });
    else this.changeHistory((history) => withCurrent(history, { settings }));
  }

  togglePause() {
    const isPaused = !this.isPaused;
    this.changeHistory((history) => withCurrent(history, { isPaused }));
  }

  // Undo and redo

  /**
   * Goes to another step of this game. The computer waits there, unless it is the last step of a person's game.
   * @param {number} at
   */
  goTo(at) {
    const isWatched = peopleIn(this.game, this.settings).length === 0;
    this.changeHistory((history) => {
      const isPaused = isWatched || at < lastPlace(history.current);
      return withCurrent(history, { at, isPaused });
    });
  }

  /**
   * Turns to another game of the history, as it was left.
   * @param {number} index
   */
  goToGame(index) {
    this.pageState = {};
    this.changeHistory((history) => withGameAt(history, index));
  }

  /**
   * What Undo (-1) or Redo (1) does, or `false` if there is nowhere to go. Beyond this game lies the next one.
   * @param {-1 | 1} direction
   */
  undoOrRedoAction(direction) {
    const isBoardMissing = this.notice?.kind === "failure" && !this.isUpToDate;
    if (!this.history || isBoardMissing) return false;
    const stop = nearestStop(this.game, this.history.current, direction);
    if (stop !== undefined) return () => this.goTo(stop);
    const index = this.history.before.length + direction;
    return index in gamesOf(this.history) && (() => this.goToGame(index));
  }

  /** @param {(history: History) => History} next */
  changeHistory(next) {
    this.change(() => {
      if (this.history) this.keep(next(this.history));
    });
  }
}
