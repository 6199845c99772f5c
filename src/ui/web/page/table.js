// One game in progress: its moves, the computer's turns, undo and redo. It knows no rules.
import { button, choice, fill, h, speak } from "./dom.js";
import { recall, remember, t } from "./frame.js";
import { Refusal, ask } from "./words.js";

/** @typedef {import("./words.js").Pairs} Pairs */
/** @typedef {{ board: string, stone: string, move: string, details: Pairs }} Step */
/** @typedef {{ view: string, state: string, stone: string, legal: string[], facts: Pairs }} Now */
/**
 * @typedef {object} Game
 * @property {string} name
 * @property {() => string} title
 * @property {() => string} help
 * @property {() => { key: string, label: string, options: string[][], usual?: string, restarts?: boolean }[]} settings
 *   The default of each is its `usual` value, or else its first option.
 * @property {(settings: Pairs) => string} rules
 * @property {(settings: Pairs) => string} viewer
 * @property {(settings: Pairs, stone: string) => string} player A built-in name, or "human".
 * @property {(stone: string) => string} side
 * @property {(step: Step, facts: Pairs) => string} tell Empty for a move that is secret.
 * @property {(message: string, move: string) => string} refusal
 * @property {(table: Table, now: Now) => import("./dom.js").Child} draw
 * @property {(settings: Pairs) => boolean} [odds]
 * @property {boolean} [twoPeople] Whether both sides can be people.
 */

/** The least time between two moves, so that a person can follow them. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;

export class Table {
  /** @type {Now | undefined} */
  now;
  /** Counts changes, so that an answer about an earlier board is dropped. */
  epoch = 0;
  shown = false;
  paused = false;
  notice = "";
  /** The move that was just refused, or hinted at. */
  refused = "";
  hinted = "";
  /** Whether the last move has not been drawn yet. */
  fresh = false;
  /** What the game's own page keeps between two drawings. @type {Record<string, any>} */
  scratch = {};

  /** @param {Game} game */
  constructor(game) {
    const saved = recall(game.name);
    this.game = game;
    /** @type {Pairs} */
    this.settings = {
      ...Object.fromEntries(game.settings().map(({ key, options, usual }) => [key, usual ?? options[0][0]])),
      ...saved?.settings,
    };
    /** @type {Step[]} */
    this.steps = Array.isArray(saved?.steps) ? saved.steps : [];
    /** @type {number} */
    this.at = this.steps[saved?.at] ? saved.at : this.steps.length - 1;
  }

  /** @param {string} stone */
  isPerson = (stone) => this.game.player(this.settings, stone) === "human";

  get board() {
    return this.steps[this.at].board;
  }

  get mayMove() {
    return this.now?.state === "turn" && this.isPerson(this.now.stone);
  }

  /** @param {boolean} shown */
  show(shown) {
    this.shown = shown;
    if (!shown) this.epoch++;
    else if (this.at < 0) this.restart();
    else this.change(() => {});
  }

  /**
   * Makes a change, looks at the board that results, and lets the computer move.
   * @param {(current: <T>(answer: Promise<T>) => Promise<T>) => unknown} work
   */
  async change(work) {
    const epoch = ++this.epoch;
    /** @template T @param {Promise<T>} answer */
    const current = async (answer) => {
      const value = await answer;
      if (epoch !== this.epoch) throw new DOMException("the board has changed", "AbortError");
      return value;
    };
    try {
      this.notice = this.refused = this.hinted = "";
      await work(current);
      for (;;) {
        remember(this.game.name, { settings: this.settings, steps: this.steps, at: this.at });
        const now = (this.now = await current(this.look()));
        this.draw();
        if (now.state !== "turn" || this.mayMove || this.paused) break;
        const seen = this.game.tell(this.steps[this.at], now.facts) !== "";
        const pause = new Promise((resolve) => setTimeout(resolve, seen ? PAUSE : 0));
        const [move] = await current(
          Promise.all([this.chosen(this.game.player(this.settings, now.stone), now.stone), pause]),
        );
        if (!this.take(now.stone, await current(this.tried(now.stone, move)))) break;
      }
    } catch (error) {
      if (epoch !== this.epoch) return;
      const lost = t(
        "The server does not answer. Start it again, and reload.",
        "Der Server antwortet nicht. Starte ihn neu und lade die Seite.",
      );
      this.notice = error instanceof Refusal ? error.message : lost;
      this.draw();
    }
  }

  /** @param {string} stone */
  async view(stone) {
    return (await ask(`view ${this.game.name} ${this.board} ${stone}`)).fields[0];
  }

  /** @returns {Promise<Now>} */
  async look() {
    const { game, board, settings } = this;
    const viewer = game.viewer(settings);
    const [status, moves, view] = await Promise.all([
      ask(`status ${game.name} ${board}`),
      ask(`moves ${game.name} ${board}`),
      this.view(viewer),
    ]);
    const facts = await ask(`describe ${game.name} ${view} ${viewer} odds=${game.odds?.(settings) ? "yes" : "no"}`);
    return { view, state: status.fields[0], stone: status.fields[1], legal: moves.fields, facts: facts.pairs };
  }

  /** @param {string} player @param {string} stone */
  async chosen(player, stone) {
    return (await ask(`choose ${this.game.name} ${await this.view(stone)} ${stone} player=${player}`)).fields[0];
  }

  /** @param {string} stone @param {string} move */
  async tried(stone, move) {
    return { move, ...(await ask(`spielzug ${this.game.name} ${this.board} ${stone} ${move} computer=no`)) };
  }

  /** @param {string} stone @param {{ move: string, fields: string[], pairs: Pairs }} reply */
  take(stone, { move, fields: [board, played, message], pairs }) {
    if (played === "0") {
      [this.notice, this.refused] = [this.game.refusal(message, move), move];
      return false;
    }
    this.steps = [...this.steps.slice(0, ++this.at), { board, stone, move, details: pairs }];
    this.fresh = true;
    return true;
  }

  /** A person's move. @param {string} move */
  play(move) {
    const now = this.now;
    if (!now || !this.mayMove) return;
    // No second click counts until the new board is there.
    this.now = undefined;
    this.paused = false;
    this.change(async (current) => this.take(now.stone, await current(this.tried(now.stone, move))));
  }

  /** A new game, with a `wish` among its rules, in which the computer makes the first `moves` for the viewer. */
  restart({ moves = 0, wish = "" } = {}) {
    this.paused = false;
    this.now = undefined;
    this.change(async (current) => {
      const [board] = (await current(ask(`new ${this.game.name} ${this.game.rules(this.settings)} ${wish}`))).fields;
      [this.steps, this.at, this.scratch] = [[{ board, stone: "", move: "", details: { wish } }], 0, {}];
      const stone = this.game.viewer(this.settings);
      while (
        this.at < moves &&
        this.take(stone, await current(this.tried(stone, await current(this.chosen("random", stone)))))
      );
    });
  }

  /** The nearest step, back or on, at which a person is to move. @param {-1 | 1} way */
  stop(way) {
    const watching = !this.steps.some((step) => step.stone && this.isPerson(step.stone)) && !this.mayMove;
    for (let at = this.at + way; this.steps[at]; at += way) {
      const next = this.steps[at + 1];
      if (!next || watching || this.isPerson(next.stone))
        return () => this.change(() => ([this.at, this.paused, this.now] = [at, watching, undefined]));
    }
    return false;
  }

  async hint() {
    const { epoch, now } = this;
    const move = now && (await this.chosen("best", now.stone).catch(() => ""));
    if (epoch !== this.epoch || !move) return;
    [this.hinted, this.notice] = [move, t(`Hint: ${move}`, `Tipp: ${move}`)];
    this.draw();
  }

  headline() {
    const { now, game } = this;
    if (!now) return "";
    // A draw names no stone.
    if (now.state === "draw") return t("The game is drawn.", "Unentschieden.");
    const side = game.side(now.stone);
    if (now.state === "won") return t(`${side} has won!`, `${side} hat gewonnen!`);
    if (this.mayMove && !game.twoPeople) return t("Your move", "Du bist am Zug");
    if (this.mayMove) return t(`${side}: your move`, `${side}: Du bist am Zug`);
    return this.paused ? t("Paused", "Angehalten") : t(`${side} is thinking …`, `${side} überlegt …`);
  }

  panel() {
    const { game, settings } = this;
    const setting = game.settings().map(({ key, label, options, restarts }) =>
      choice(key, label, options, settings[key], (value) => {
        settings[key] = value;
        return restarts ? this.restart() : this.change(() => {});
      }),
    );
    const waits = this.now?.state === "turn" && !this.mayMove;
    const actions = [
      button("new", t("New game", "Neues Spiel"), () => this.restart()),
      button("undo", t("Undo", "Zurück"), this.stop(-1)),
      button("redo", t("Redo", "Vor"), this.stop(1)),
      button("hint", t("Hint", "Tipp"), this.mayMove && (() => this.hint())),
      button(
        "pause",
        this.paused ? t("Go on", "Weiter") : t("Pause", "Anhalten"),
        waits && (() => this.change(() => (this.paused = !this.paused))),
      ),
    ];
    return h("aside.card", {}, h("div.actions", {}, actions), setting, h("p.faint", {}, game.help()));
  }

  draw() {
    const { game, now } = this;
    if (!this.shown || (!now && !this.notice)) return;
    const told = this.steps
      .slice(1, this.at + 1)
      .slice(-4)
      .map((step) => game.tell(step, now?.facts ?? {}))
      .filter(Boolean);
    document.title = `${game.title()} · spielzug`;
    const stage = h(
      "section.card.stage",
      { tabindex: -1, "data-state": now?.state, "data-ready": this.mayMove },
      h("h1", {}, h("span.unseen", {}, `${game.title()}. `), this.headline()),
      now && game.draw(this, now),
      h(`p.notice.${this.hinted ? "hint" : ""}`, {}, this.notice),
      h(
        "ol.told.faint",
        {},
        told.map((text) => h("li", {}, text)),
      ),
    );
    fill(document.querySelector("main"), h("div.table", {}, stage, this.panel()));
    speak(this.notice || [...told.slice(-2), this.headline()].join(" "));
    this.fresh = false;
  }
}
