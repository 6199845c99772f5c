// The program makes `pictures.js` from its registry.
import type { Description } from "./dom.js";
import type { Pairs } from "./notation.js";

/** By the game's name: draws a board, with the facts that `describe` gives about it. */
export const pictures: Map<string, (board: string, facts: Pairs) => Description>;
