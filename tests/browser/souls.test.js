// Plays Souls to each of its endings.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { assertInView, GERMAN_PHONE, keysOf, look, pageTest, program } from "./harness.js";
import { act, assertEnding, followHints, isOver, open } from "./playing.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The Knight's run with seed 1, in its first fight. */
const FIRST_FIGHT = {
  content: "v2",
  seed: 1,
  class: "Knight",
  route: "1,2,4,5,6,8,9,11,12,14",
  fight: 1,
  power: 11,
  health: "132,132",
  mana: "9,9",
  riposte: 0,
  "monster-health": "76,76",
  "monster-mana": "3,3",
  rage: "none",
  turn: 1,
  intent: "none",
};

/** The fullest screen: the last boss has announced a heavy blow, and the hero has six skills. */
const LAST_FIGHT = {
  ...FIRST_FIGHT,
  fight: 10,
  power: 20,
  health: "40,132",
  "monster-health": "120,220",
  "monster-mana": "8,10",
  turn: 6,
  intent: 2,
};

/** Opens Souls in a browser that has stored these items. */
async function openWith(page, stored) {
  await open(page, "connect4");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
  await open(page, "souls");
}

/** Opens a stored game that begins with a board of these parts. */
async function openAt(page, parts) {
  const board = Object.entries(parts)
    .map(([name, value]) => `${name}:${value}`)
    .join("/");
  const steps = [{ board, stone: "", move: "", details: { wish: "class=Knight" } }];
  await openWith(page, { "spielzug-1-souls": JSON.stringify({ steps, at: 0 }) });
}

async function beginAs(page, className) {
  await open(page, "souls");
  await act(page, () => keysOf(page)(`class-${className}`).click());
}

/** The board on the screen, as the browser has stored it. */
async function currentBoard(page) {
  const { steps, at } = JSON.parse(await page.evaluate(() => localStorage.getItem("spielzug-1-souls")));
  return steps[at].board;
}

const playHint = (page) => page.locator("[data-hinted]").dispatchEvent("click");

async function guardToTheEnd(page) {
  while (!(await isOver(page))) await act(page, () => keysOf(page)("move-guard").dispatchEvent("click"));
}

pageTest("the classes show their costs, the hint names one, and the run has the content v2", async (page, key) => {
  await open(page, "souls");
  assert.match(await key("class-Sorcerer").textContent(), /Star Needle: \d+ sorcery · 2 mana/);
  await look(page, "souls-classes");
  await act(page, () => key("hint").click());
  assert.match(await page.textContent(".status .notice"), /begin with the first class: Knight\./);
  await act(page, () => playHint(page));
  assert.match(await currentBoard(page), /^content:v2\/.*\/class:Knight\//);
});

pageTest("a run is won by its hints, and each hint is a sentence", async (page) => {
  await beginAs(page, "Knight");
  await look(page, "souls-fight");
  await followHints(page, async () => {
    assert.match(await page.textContent(".status .notice"), /^(Use [A-Z]|Guard in|Raise your [A-Z]).*\.$/);
    await playHint(page);
  });
  await assertEnding(page, /You have won/);
  assert.match(await page.textContent(".ending"), /the road is open/);
  await look(page, "souls-won");
});

pageTest("a death before any boss leads back to the start", async (page, key) => {
  await beginAs(page, "Sorcerer");
  const start = await currentBoard(page);
  await guardToTheEnd(page);
  await assertEnding(page, /You have lost/);
  assert.match(await page.textContent(".bonfire"), /before the first fight/);
  await act(page, () => key("bonfire").click());
  assert.equal(await currentBoard(page), start);
});

pageTest("a death after a boss leads back to its bonfire, again and again", async (page, key) => {
  await openAt(page, { ...FIRST_FIGHT, fight: 3, power: 13, "monster-health": "5,130", "monster-mana": "0,8" });
  await act(page, () => key("move-1").click());
  assert.match(await page.textContent(".told"), /The Ferryman falls\. Knight learns Anchor Swing\./);
  await look(page, "souls-bonfire");
  const bonfire = await currentBoard(page);

  for (const choice of ["power", "mana"]) {
    await act(page, () => key(`move-${choice}`).click());
    await guardToTheEnd(page);
    await assertEnding(page, /You have lost/);
    assert.match(await page.textContent(".bonfire"), /where The Ferryman fell/);
    await look(page, "souls-died");
    await act(page, () => key("bonfire").click());
    await assertEnding(page, /Your move/);
    assert.equal(await currentBoard(page), bonfire);
  }
});

pageTest("the turn limit ends a run in a draw, which offers the bonfire too", async (page, key) => {
  await openAt(page, { ...FIRST_FIGHT, turn: 59 });
  assert.match(await page.textContent(".fighters"), /turn 59 \(a draw after 60\)/);
  await guardToTheEnd(page);
  await assertEnding(page, /drawn/);
  assert.match(await page.textContent(".ending"), /After 60 turns/);
  assert.match(await page.textContent(".fighters"), /turn 60 /);
  assert.equal(await key("bonfire").count(), 1);
  await look(page, "souls-drawn");
});

pageTest("a double click on the last hit does not pick the level-up", async (page, key) => {
  await openAt(page, { ...FIRST_FIGHT, "monster-health": "5,76" });
  await act(page, () => key("move-1").click());
  await look(page, "souls-level-up");
  // A person's second click comes when the level-up is already on the screen.
  await act(page, () => key("move-health").dispatchEvent("click", { detail: 2 }));
  assert.match(await currentBoard(page), /\/fight:1\//);
  await act(page, () => key("move-health").click());
  assert.match(await currentBoard(page), /\/fight:2\//);
});

pageTest("nor does a double tap, and the keys play a turn and a level-up", async (page, key) => {
  await openAt(page, { ...FIRST_FIGHT, "monster-health": "5,76" });
  // Both taps are made at once, so that a busy machine cannot stretch the time between them.
  const taps = await page.evaluateHandle(() =>
    [1, 2].map(() => new PointerEvent("click", { bubbles: true, pointerType: "touch", detail: 1 })),
  );
  await act(page, () => key("move-1").evaluate((card, taps) => card.dispatchEvent(taps[0]), taps));
  await act(page, () => key("move-health").evaluate((card, taps) => card.dispatchEvent(taps[1]), taps));
  assert.match(await currentBoard(page), /\/fight:1\//);
  await act(page, () => page.keyboard.press("2"));
  await act(page, () => page.keyboard.press("g"));
  assert.match(await page.textContent(".told"), /guards[^]*raises Power|raises Power[^]*guards/);
});

for (const width of [390, 360]) {
  pageTest(
    `a German phone of ${width} px shows the fighters, every card, the hint and the last turn at once`,
    async (page, key) => {
      await open(page, "souls");
      await assertInView(key("class-Deprived"));
      await openAt(page, LAST_FIGHT);
      assert.match(await key("move-guard").textContent(), /du erleidest \d+ Schaden/);
      await act(page, () => key("move-guard").dispatchEvent("click"));
      await act(page, () => key("hint").dispatchEvent("click"));
      for (const part of [
        ".status .notice",
        ".fighter:last-of-type",
        ".of-monster",
        ".intent",
        "[data-key=move-guard]",
        ".told li:last-child",
      ]) {
        await assertInView(page.locator(part));
      }
      await guardToTheEnd(page);
      await assertInView(key("bonfire"));
    },
    { ...GERMAN_PHONE, viewport: { width, height: 720 } },
  );
}

pageTest("a boss's traits and its rage are explained", async (page, key) => {
  await openAt(page, { ...LAST_FIGHT, health: "120,132" });
  assert.match(await page.textContent(".of-monster"), /poise: a hit of \d+ interrupts.*rage: at a third of its health/);
  await act(page, () => key("move-4").click());
  assert.match(await page.textContent(".of-monster"), /RAGE: double power/);
  await assertInView(page.locator(".told li:last-child"));
  await look(page, "souls-last-boss");
});

pageTest("every built-in class and monster has a drawing", async (page) => {
  await open(page, "souls");
  const drawn = await page.evaluate(async () => {
    const { CLASSES, MONSTERS } = await import("./souls-drawings.js");
    return Object.keys({ ...CLASSES, ...MONSTERS });
  });
  for (const version of ["v1", "v2"]) {
    const file = readFileSync(pathOf(`../../src/games/souls/content/${version}.toml`), "utf8");
    const names = [...file.matchAll(/\[\[(?:class|monster)\]\]\nname = "(.*)"/g)].map(([, name]) => name);
    assert.deepEqual(drawn, names);
  }
});

pageTest("a run that release 1.0.0 stored goes on with v1, and has its bonfire", async (page, key) => {
  const stored = JSON.parse(readFileSync(pathOf("../v1/browser-storage.json"), "utf8"));
  await openWith(page, stored);
  await guardToTheEnd(page);
  await act(page, () => key("bonfire").click());
  assert.equal(await currentBoard(page), JSON.parse(stored["spielzug-1-souls"]).steps[1].board);
});

pageTest(
  "the server's content file comes before v2, and gets plain drawings",
  async (page, key) => {
    const flags = ["serve", "--port", "0", "--content", pathOf("../v1/content.toml")];
    const server = spawn(program, flags, { stdio: ["ignore", "pipe", "inherit"] });
    try {
      const [ownAddress] = await once(server.stdout, "data");
      await page.goto(`${String(ownAddress).trim()}#souls`);
      await act(page, () => key("class-Baker").click());
      assert.match(await currentBoard(page), /^content:own@/);
      assert.equal(await page.locator(".fighter .portrait").count(), 2);
      await look(page, "souls-own-content");
    } finally {
      server.kill();
    }
  },
  { needsServer: true },
);
