// The program makes `games.js` from its registry.
import type { Child } from "./dom.js";
import type { Step } from "./history.js";
import type { Pairs } from "./notation.js";
import type { Server } from "./protocol.js";
import type { Situation, Table } from "./table.js";

/** A menu beside the board. */
export interface Setting {
  key: string;
  label: string;
  /** Each value, with its text. Values are stored with a game, so they never change. */
  options: string[][];
  /** The default, unless that is the first option. */
  usual?: string;
  /** Whether a change begins a new game. */
  restarts?: boolean;
}

/** What the page needs in order to play a game. `settings` has the chosen value of each setting. */
export interface Game {
  /** Its name in the protocol. */
  name: string;
  stones: string[];
  title(): string;
  help(settings: Pairs): string;
  /** The menus. Their defaults are read from a call without any chosen value. */
  settings(settings: Partial<Pairs>): Setting[];
  /** The rules for `new`. */
  rules(settings: Pairs): string;
  /** The stone whose view is shown. */
  viewer(settings: Pairs): string;
  /** Who plays `stone`: a built-in player, or "human". */
  player(settings: Pairs, stone: string): string;
  /** What a side is called at the start of a sentence. */
  side(stone: string): string;
  /** The sentence that suggests `move`. */
  hint(move: string, now: Situation): string;
  /**
   * The board. The second click of a double click on one of its buttons is ignored, unless that has the attribute
   * `data-repeatable`. The element with `data-first` takes the focus when that has no other place.
   */
  draw(table: Table, now: Situation): Child;

  /** What a key does, wherever the focus is; or `false` if it is not the game's. */
  keyAction?(table: Table, now: Situation, event: KeyboardEvent): (() => unknown) | false;
  /** What a hint changes in the table's `pageState`. */
  pageStateForHint?(move: string): Record<string, unknown>;
  /** Slow work on a board that is shown. Each value becomes the table's `findings`. */
  study?(server: Server, now: Situation): AsyncIterable<Record<string, unknown>>;
  /** What stands below the menus. */
  panel?(table: Table, now: Situation): Child;
  /** What is said about a move, if not what the terminal says. It is empty for a secret move. */
  tell?(step: Step): string;
  /** What a screen reader must hear of the board, beside the last moves. */
  announcement?(now: Situation): string;
  /** What is said when the server refuses a person's own `rules`. */
  badRules?(rules: string): string;
  /** The `key=value` pairs that every request has. */
  options?(settings: Pairs): string;
  /** Whether `describe` is to work out odds. */
  wantsOdds?(settings: Pairs): boolean;
  /** Whether the page does without the list of legal moves, since that is long. */
  ignoresLegalMoves?: boolean;
}

export const games: Game[];
