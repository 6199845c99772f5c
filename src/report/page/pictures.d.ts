// The program makes `pictures.js` from its registry.
import type { Description } from "./dom.js";
import type { Pairs } from "./notation.js";

/**
 * By the game's name: draws a board, with the facts that `describe` gives about it. `names` has the name of each
 * stone's player.
 */
export const pictures: Map<string, (board: string, facts: Pairs, names?: Pairs) => Description>;
