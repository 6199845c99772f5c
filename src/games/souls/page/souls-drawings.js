// The drawings of the classes and the monsters, on a square of 48 by 48.

/**
 * The shapes of a drawing, from back to front. Each is a paint, which `souls-drawings.css` defines, and an SVG path.
 * @typedef {[paint: string, path: string][]} Drawing
 */

/**
 * The path of a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function circle(x, y, radius) {
  const halfTurn = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}

/**
 * The path of two dots, side by side.
 * @param {number} x The middle between them.
 * @param {number} y
 */
const eyes = (x, y) => `M${x - 2.5} ${y}h0m5 0h0`;

/**
 * By the English name.
 * @type {Record<string, Drawing>}
 */
export const CLASSES = {
  Knight: [
    ["blood", "M22 10c0-7 7-9 13-6-5 0-8 2-9 6z"],
    ["steel", "M11 45c0-10 4-15 12-15s12 5 12 15z"],
    ["steel", "M15 29V17c0-10 16-10 16 0v12l-8 4z"],
    ["shadow", "M17 18h12v3h-4.5v7h-3v-7H17z"],
    ["steel", "M39 35V12l2-5 2 5v23z"],
    ["line", "M36 35h10M41 35v8"],
    ["water", "M3 29h15v8c0 4-3 7-7.5 9C6 44 3 41 3 37z"],
  ],
  Sorcerer: [
    ["violet", "M8 45l7-17h14l7 17z"],
    ["skin", circle(22, 23, 7)],
    ["bone", "M15.5 26h13L22 39z"],
    ["violet", "M7 20l8-3L25 2l4 15 8 3z"],
    ["dark-dots", eyes(22, 23)],
    ["line", "M41 45V16"],
    ["flame", "M41 4l1.7 4.3L47 10l-4.3 1.7L41 16l-1.7-4.3L35 10l4.3-1.7z"],
  ],
  Cleric: [
    ["flame", circle(21, 15, 12)],
    ["bone", "M6 45l7-20v-8c0-12 16-12 16 0v8l7 20z"],
    ["skin", circle(21, 18, 5.5)],
    ["dark-dots", eyes(21, 17.5)],
    ["blood", "M19 27h4v18h-4z"],
    ["line", "M31 29l10-5v9"],
    ["steel", circle(41, 37, 4.5)],
  ],
  Deprived: [
    ["wood", "M37 45l1-22-2-4 1-15 3 4 2-3 3 3-2 11-2.5 4-.5 22z"],
    ["skin", "M11 39c0-10 3-15 10-15s9 4 17 6v4l-8-2v7z"],
    ["wood", "M10 37h21l1 8-5-3-3 4-4-4-4 4-3-4-4 3z"],
    ["skin", circle(21, 16, 8)],
    ["wood", "M12 16l-1-8 4 1 2-5 4 3 4-3 2 5 4-1-1 8-4-5-5 2-5-2z"],
    ["dark-dots", eyes(21, 17.5)],
  ],
};

/**
 * By the English name.
 * @type {Record<string, Drawing>}
 */
export const MONSTERS = {
  "Mud Hound": [
    ["wood", "M16 22h20l8-8-3 13 2 16h-5l-4-10H23l-3 10h-5z"],
    ["wood", "M2 21l8-5 3-9 4 7 5-4v14l-7 6-10-1 5-4H3z"],
    ["bright-dots", "M13 19h0"],
    ["line", "M4 44h41"],
  ],
  "Reed Wisp": [
    ["line", "M7 45V26M41 45V22M13 45l-1-9M35 45l1-9"],
    ["wood", "M5 17h4v10H5zM39 13h4v10h-4z"],
    ["mist", "M26 3c-1 9 8 12 8 22 0 13-20 13-20 0 0-4 1-7 4-10l2 4c0-6 1-12 6-16z"],
    ["dark-dots", eyes(24, 25)],
  ],
  "Toll Thief": [
    ["moss", "M9 45l6-21c-3-11 3-17 13-20 5 6 7 12 5 20l5 21z"],
    ["shadow", circle(24, 18, 6)],
    ["bright-dots", eyes(24, 18)],
    ["steel", "M11 35L2 21l12 11z"],
    ["flame", "M36 32l-2-4h9l-2 4c9 13-14 13-5 0z"],
  ],
  "The Ferryman": [
    ["line", "M42 2L33 38"],
    ["steel", "M11 38l5-20h14l5 20z"],
    ["shadow", circle(23, 16, 6)],
    ["bright-dots", eyes(23, 17)],
    ["wood", "M9 13l14-10 14 10z"],
    ["wood", "M2 31l8 6h28l8-6-5 14H7z"],
  ],
  "Shell Sentry": [
    ["line", "M14 37l-5 8M20 38l-2 7M28 38l2 7M34 37l5 8"],
    ["rust", "M10 28c0 15 28 15 28 0zM10 33C1 33 0 24 3 19l3 6 3-5zM38 33c9 0 10-9 7-14l-3 6-3-5z"],
    ["bone", "M10 29l3-10 5-8 7-8 5 9 5 8 3 9z"],
    ["seam", "M13 20l23 3M18 12l13 2"],
    ["dark-dots", eyes(24, 33.5)],
  ],
  "Lantern Moth": [
    ["violet", "M22 20C12 7 1 8 2 16c0 6 4 9 10 10-9 9 2 18 10 4zM26 20c10-13 21-12 20-4 0 6-4 9-10 10 9 9-2 18-10 4z"],
    ["bone", circle(10, 17, 2.5) + circle(38, 17, 2.5)],
    ["flame", "M21 21h6l3 12-6 10-6-10z"],
    ["line", "M22 13l-4-8M26 13l4-8"],
    ["wood", circle(24, 17, 4.5)],
  ],
  "Leech Bearer": [
    ["blood", "M28 17c-3-9 0-14 5-14l-1 4 2 11zM36 22c1-9 5-13 10-10l-3 3-3 11zM39 31c6-2 9 3 6 10l-3-5-3 1z"],
    ["moss", "M13 45l2-21c11-17 32-4 23 21z"],
    ["bone", circle(13, 21, 8)],
    ["dark-dots", eyes(12, 20)],
    ["seam", "M9 25h6M23 30l-5 9"],
  ],
  "Mother of Reeds": [
    ["line", "M24 14V2M19 14L14 3M29 14l5-11M15 17L7 9M33 17l8-8M16 31L4 23M32 31l12-8"],
    ["moss", "M7 46l7-20c-4-21 24-21 20 0l7 20-7-4-4 4-6-4-6 4-4-4z"],
    ["mist", "M18 18c0-5 12-5 12 0 0 14-12 14-12 0z"],
    ["dark-dots", eyes(24, 20)],
    ["seam", "M19 32l-2 8M24 32v7M29 32l2 8"],
  ],
  "Drowned Pikeman": [
    ["line", "M7 46V14"],
    ["steel", "M7 2l4 11-4 3-4-3z"],
    ["water", "M15 45l1-9-9-2v-4l12-2h15c5 3 6 9 6 17z"],
    ["mist", circle(27, 21, 8)],
    ["steel", "M14 17l5-3c1-11 15-11 16 0l5 3z"],
    ["dark-dots", eyes(27, 21)],
    ["moss", "M31 26h4l1 13-3-3-2 2z"],
  ],
  "Choir of Eels": [
    ["moss", "M7 42c5-9-5-13-3-21l2-5 3 5 4-4c3 9 5 16 1 25z"],
    ["moss", "M21 42c6-12-5-20-3-31l2-7 4 6 5-5c3 12 5 25-1 37z"],
    ["moss", "M34 42c5-8-1-13 1-21l2-6 3 5 5-3c1 9 1 17-4 25z"],
    ["dark-dots", "M9 25h0M24 15h0M40 24h0"],
    ["water", "M2 46v-6q5.5-5 11 0t11 0 11 0 11 0v6z"],
  ],
  "The Salt Abbot": [
    ["line", "M41 46V12c0-9-9-6-5-1"],
    ["bone", "M5 46l2-13-3-8 10 3h14l10-3-3 8 2 13z"],
    ["mist", circle(21, 23, 7)],
    ["bone", "M14 19l-1-8 8-9 8 9-1 8z"],
    ["dark-dots", eyes(21, 23)],
    ["mist", "M21 32l4 6-4 6-4-6zM21 8l2.5 4-2.5 4-2.5-4z"],
  ],
  "Rust Colossus": [
    ["rust", "M14 33h8v13h-9zM26 33h8l1 13h-9zM3 16h8v22H2zM37 16h8l1 22h-9z"],
    ["rust", "M9 13h30l-4 21H13z"],
    ["steel", "M17 4h14v13H17z"],
    ["shadow", "M19 8h10v5H19z"],
    ["bright-dots", eyes(24, 10.5)],
    ["seam", "M26 20l-4 5 4 3-2 5"],
  ],
  "Tide Caller": [
    ["mist", "M20 45c14-6 16-20 8-24 3-12 24-6 17 24z"],
    ["water", "M8 45l6-23c-5-20 21-20 15 0l6 23z"],
    ["shadow", circle(21.5, 17, 5.5)],
    ["bright-dots", eyes(21.5, 17)],
    ["line", "M6 45V4M2 5v6h8V5"],
  ],
  "The Sunken Bell": [
    ["line", "M20 8c-2-8 10-8 8 0"],
    ["flame", "M5 38c6-5 6-10 7-18 1-17 23-17 24 0 1 8 1 13 7 18z"],
    ["moss", "M14 12c4-5 9-5 12-5l-2 7-3-3-3 7-2-4z"],
    ["shadow", "M16 21l6 3-5 3zM32 21l-6 3 5 3z"],
    ["seam", "M10 32h28M31 10l-2 4 3 3"],
    ["water", "M2 46v-7q5.5-5 11 0t11 0 11 0 11 0v7z"],
  ],
};

/**
 * For a class from a person's own content.
 * @type {Drawing}
 */
export const PLAIN_HERO = [
  ["water", "M9 45c0-22 30-22 30 0z"],
  ["skin", circle(24, 17, 9)],
  ["dark-dots", eyes(24, 17)],
];

/**
 * For a monster from a person's own content.
 * @type {Drawing}
 */
export const PLAIN_MONSTER = [
  ["shadow", "M8 44V24l3-19 8 8h10l8-8 3 19v20l-8-5-8 5-8-5z"],
  ["bright-dots", "M19 24h0m10 0h0"],
];

/** @type {Drawing} */
export const BONFIRE = [
  ["rust", "M25 3c0 10 11 14 11 25 0 15-24 15-24 0 0-4 2-8 5-11l2 5c0-7 1-14 6-19z"],
  ["flame", "M24 21c12 17-12 22-4 6z"],
  ["wood", "M7 37l35 5-1 4-35-5zM41 37L6 42l1 4 35-5z"],
];
