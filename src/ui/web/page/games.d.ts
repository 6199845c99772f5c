// The program makes `games.js` from its registry.
import type { Child } from "./dom.js";
import type { Pairs } from "./notation.js";
import type { Situation, Step, Table } from "./table.js";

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
  title(): string;
  help(): string;
  settings(): Setting[];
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
  draw(table: Table, now: Situation): Child;
  /** What is said about a move, if not what the terminal says. It is empty for a secret move. */
  tell?(step: Step): string;
  /** What a screen reader must hear of the board, beside the last moves. */
  announcement?(now: Situation): string;
  /** Whether `describe` is to work out odds. */
  wantsOdds?(settings: Pairs): boolean;
  /** Whether both sides can be people. */
  twoPeople?: boolean;
}

export const games: Game[];
