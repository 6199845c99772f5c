// The sentences of the catalogues, in the page's language.
import { common, games, reports } from "./catalogues.js";
import { language } from "./look.js";

/** @typedef {Record<string, string | number>} Values */

/**
 * The sentence called `id`, from the first catalogue that has it. English stands in for what a language lacks.
 * @param {import("./catalogues.js").Catalogue[]} catalogues
 * @param {string} id
 * @param {Values} values
 */
function sentence(catalogues, id, values) {
  const templates = catalogues.flatMap((catalogue) => [catalogue[language()]?.[id], catalogue.en?.[id]]);
  const template = templates.find((found) => found !== undefined) ?? id;
  return template.replace(/\{\$([\w-]+)\}/g, (_, name) => String(values[name]));
}

/**
 * A sentence that belongs to no single game.
 * @param {string} id
 * @param {Values} [values]
 */
export const say = (id, values = {}) => sentence([common, reports], id, values);

/**
 * A `say` that also knows the sentences of `game`.
 * @param {string} game
 * @returns {typeof say}
 */
export function wordingOf(game) {
  return (id, values = {}) => sentence([games[game], common], id, values);
}

/**
 * What a language calls itself.
 * @param {string} tag
 */
export const languageName = (tag) => common[tag]?.["language-name"] ?? tag;
