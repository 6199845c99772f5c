// Picks the drawing of a class or a monster, and makes it an image.
import { h } from "./dom.js";
import { BONFIRE, CLASSES, MONSTERS, PLAIN_HERO, PLAIN_MONSTER } from "./souls-drawings.js";
import { englishNameIn } from "./souls-facts.js";

/**
 * The name always stands beside a drawing, so a screen reader skips it.
 * @param {import("./souls-drawings.js").Drawing} drawing
 */
function image(drawing) {
  const shapes = drawing.map(([paint, path]) => h("path", { class: paint, d: path }));
  return h("svg.portrait", { viewBox: "0 0 48 48", "aria-hidden": true }, shapes);
}

/**
 * A person's own content may use a built-in name for something quite different.
 * @param {string} content
 */
const isOwn = (content) => content.startsWith("own@");

/**
 * @param {string} content The board's part of that name.
 * @param {string} entry
 */
export const heroPortrait = (content, entry) => image(isOwn(content) ? PLAIN_HERO : CLASSES[englishNameIn(entry)]);

/**
 * @param {string} content The board's part of that name.
 * @param {string} entry
 */
export function monsterPortrait(content, entry) {
  return image(isOwn(content) ? PLAIN_MONSTER : MONSTERS[englishNameIn(entry)]);
}

export const bonfirePortrait = () => image(BONFIRE);
