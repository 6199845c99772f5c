// The program makes `catalogues.js` from the files in each `wording/` folder.

/** For each language's tag, each sentence by its name, with `{$NAME}` in the place of a variable. */
export type Catalogue = Record<string, Record<string, string> | undefined>;

/** The tag of each language, English first. */
export const languages: string[];
export const common: Catalogue;
export const reports: Catalogue;
/** By the game's name. */
export const games: Record<string, Catalogue>;
