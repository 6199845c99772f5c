// What the program hands to a report. A player is a number: its place in `Standings.players`. A seat is 0 or 1.

/** A text by the tags of the languages. */
export type Translated = Record<string, string>;

export interface Score {
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
}

export interface Standing extends Score {
  name: string;
  rank: number;
  decided_by: string | null;
  points: number;
  buchholz: number | null;
  rating: number | null;
  margin: number | null;
}

/** Two who meet in a round, or one that has a bye. */
export interface Tie {
  players: number[];
  points: number[];
  winner?: number | null;
  decided_by?: string | null;
  out?: boolean;
}

export interface Elo {
  difference: number;
  margin: number | null;
  lower: number | null;
  upper: number | null;
  superiority: number;
}

export interface Sprt {
  elo0: number;
  elo1: number;
  llr: number;
  lower: number;
  upper: number;
  verdict: "stronger" | "not-stronger" | "open";
}

/** As in `standings.json`. */
export interface Standings {
  game: string;
  format: "knock-out" | "round-robin" | "groups" | "swiss" | "gauntlet";
  games: number;
  repeats: number;
  finished: boolean;
  winner: string | null;
  players: Standing[];
  elo: Elo | null;
  sprt: Sprt | null;
  groups: [player: number, points: number][][];
  groups_decided_by: string[][];
  bracket: Tie[][];
  rounds: Tie[][];
  cross: [player: number, opponent: number, points: number, games: number][];
}

export interface Progress {
  total: { kind: "exactly" | "about" | "at-most"; games: number };
  round: number;
  rounds: number | null;
}

export interface Forfeit {
  seat: number;
  reason: string;
  what: Translated | null;
}

export interface GameLine {
  id: string;
  winner: number | null;
  forfeits: Forfeit[];
}

/** The packed JSON of each `Replay`, by its id. */
export type PackedReplays = Record<string, string>;

export interface Report {
  standings: Standings;
  progress: Progress;
  advance: number;
  has_review: boolean;
  llr_history: { games: number; llr: number }[];
  times: ({ mean_ms: number; longest_ms: number } | null)[];
  forfeits: { player: number; reason: string; count: number }[];
  /** The newest is the last. */
  games: GameLine[];
  replays: PackedReplays | null;
}

export interface ExplainedForfeit extends Forfeit {
  refusal: Translated | null;
  last_words: { label: Translated; text: string }[];
}

export interface Leg {
  roles: { stone: string; side: Translated; seat: number }[];
  scenes: { board: string; commentary: Translated | null }[];
  chapters: { title: Translated; start: number }[];
  conclusion: Translated | null;
}

export interface Mistake {
  leg: number;
  number: number;
  is_blunder: boolean;
  text: Translated;
}

export interface SeatReview {
  seat: number;
  best: number;
  inaccuracies: number;
  blunders: number;
  out_of_reach: number;
  is_estimate: boolean;
  mistakes: Mistake[];
}

export interface Replay {
  game: string;
  id: string;
  players: string[];
  winner: number | null;
  forfeits: ExplainedForfeit[];
  legs: Leg[];
  review: SeatReview[] | null;
}
