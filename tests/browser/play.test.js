// What holds for every game on the page: nothing is lost, and nothing moves under a person's hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { GERMAN_PHONE, address, assertInView, keysOf, look, pageTest } from "./harness.js";
import { act, open, settle } from "./playing.js";

const countDiscs = (page) => page.locator(".disc").count();

/** Opens Connect Four for two people, and plays these columns. */
async function playColumns(page, columns) {
  await open(page, "connect4", { yellow: "human" });
  for (const column of columns) await act(page, () => keysOf(page)(`column-${column}`).click());
}

pageTest("a menu keeps its element and the focus while computers play, and the pause is stored", async (page, key) => {
  await open(page, "connect4");
  await key("red").selectOption("minimax:4");
  await key("size").focus();
  const menu = await key("size").elementHandle();
  await page.locator(".disc").nth(2).waitFor();
  assert.ok(await menu.evaluate((menu) => menu === document.activeElement));

  // The button is held down across a move.
  await key("pause").hover();
  await page.mouse.down();
  await page.locator(".disc").nth(4).waitFor();
  await page.mouse.up();
  await settle(page);
  const discs = await countDiscs(page);
  await act(page, () => key("undo").click());
  await page.reload();
  await settle(page);
  assert.match(await page.textContent("h1"), /Paused/);
  assert.equal(await countDiscs(page), discs - 1);
  await act(page, () => key("redo").click());
  assert.equal(await countDiscs(page), discs);
});

pageTest("Undo leads back across New game, another board and another move", async (page, key) => {
  await playColumns(page, "445");
  await act(page, () => key("new").click());
  await act(page, () => key("size").selectOption("5 × 4"));
  await page.reload();
  await act(page, () => key("undo").click());
  assert.equal(await countDiscs(page), 3);
  assert.equal(await key("size").inputValue(), "7 × 6");

  await act(page, () => key("undo").click());
  await act(page, () => key("column-1").click());
  assert.match(await page.textContent(".told li:last-child"), /column 1/);
  await act(page, () => key("games").selectOption({ label: "Game 1 (moves: 3)" }));
  assert.match(await page.textContent(".told li:last-child"), /column 5/);
});

pageTest("a second tab follows the game, and does not overwrite it", async (page, key) => {
  await playColumns(page, "4");
  const other = await page.context().newPage();
  await open(other, "connect4");
  for (const column of "35") await act(page, () => key(`column-${column}`).dispatchEvent("click"));
  await other.locator(".disc").nth(2).waitFor();
  await act(other, () => keysOf(other)("theme").dispatchEvent("click"));
  await page.reload();
  await settle(page);
  assert.equal(await countDiscs(page), 3);
  await act(other, () => keysOf(other)("column-1").dispatchEvent("click"));
  await page.locator(".disc").nth(3).waitFor();
});

pageTest("computers that play in two tabs finish one game", async (page, key) => {
  await open(page, "connect4", { yellow: "random" });
  await key("red").selectOption("best");
  await page.locator(".disc").first().waitFor();
  const other = await page.context().newPage();
  await other.goto(address);
  for (const tab of [page, other]) await tab.locator(".stage[data-state=won]").waitFor();
  assert.equal(await other.textContent(".connect4"), await page.textContent(".connect4"));
  assert.equal(await key("games").count(), 0);
});

pageTest("when the storage is full, a new game drops the oldest, and looking at one drops none", async (page, key) => {
  await playColumns(page, "445");
  await page.evaluate(() => {
    const game = JSON.parse(localStorage["spielzug-1-connect4"]);
    const settings = { ...game.settings, padding: "x".repeat(300_000) };
    localStorage["spielzug-1-connect4"] = JSON.stringify({ ...game, number: 4 });
    const before = [0, 1, 2].map((moves) => ({ number: moves + 1, settings, steps: game.steps.slice(0, moves + 1) }));
    localStorage["spielzug-1-connect4-others"] = JSON.stringify({ before, after: [] });
  });
  const movesOfEachGame = async () => {
    await page.reload();
    await settle(page);
    return (await key("games").textContent()).match(/(?<=moves: )\d/g).join(" ");
  };
  assert.equal(await movesOfEachGame(), "0 1 2 3");
  await act(page, () => key("games").selectOption("0"));
  assert.equal(await movesOfEachGame(), "0 1 2 3");
  await act(page, () => key("games").selectOption("3"));
  await act(page, () => key("new").click());
  assert.equal(await movesOfEachGame(), "1 2 3 0");
});

pageTest("a double click plays one move", async (page, key) => {
  await playColumns(page, "");
  await act(page, () => key("column-4").click());
  // The second click comes after the next board has arrived.
  await act(page, () => key("column-4").dispatchEvent("click", { detail: 2 }));
  assert.equal(await countDiscs(page), 1);
});

pageTest(
  "a failed request keeps the board, says so in view, and can be tried again",
  async (page, key) => {
    await playColumns(page, "44");
    await page.route("**/protocol", (route) => route.abort());
    await act(page, () => key("column-5").click());
    assert.match(await page.textContent(".notice"), /Der Server antwortet nicht/);
    assert.equal(await countDiscs(page), 2);
    for (const element of [page.locator(".notice"), key("retry"), key("new")]) await assertInView(element);
    await look(page, "failure", { keepsLanguage: true });

    await page.route("**/protocol", (route) => route.fulfill({ status: 503 }));
    await act(page, () => key("retry").click());
    assert.match(await page.textContent(".notice"), /503/);
    await page.unrouteAll();
    await act(page, () => key("retry").click());
    assert.equal(await countDiscs(page), 3);
  },
  { ...GERMAN_PHONE, needsServer: true, expectedErrors: /Failed to load resource/ },
);

pageTest(
  "an error in the page keeps the board, and New game works",
  async (page, key) => {
    await playColumns(page, "44");
    await page.evaluate(() => {
      const { toReversed } = Array.prototype;
      Array.prototype.toReversed = () => {
        throw new Error("on purpose");
      };
      window.mend = () => (Array.prototype.toReversed = toReversed);
    });
    await act(page, () => key("column-5").click());
    assert.match(await page.textContent(".notice"), /The page has a bug: Error: on purpose/);
    assert.equal(await countDiscs(page), 2);
    await page.evaluate(() => window.mend());
    await act(page, () => key("new").click());
    assert.equal(await countDiscs(page), 0);
  },
  { expectedErrors: /on purpose|^Error$|JSHandle/ },
);

/** The browser's storage after some moves in each game, made with release 1.0.0 in German. */
const STORED = JSON.parse(readFileSync(new URL("../v1/browser-storage.json", import.meta.url), "utf8"));

pageTest("games that release 1.0.0 stored go on", async (page, key) => {
  await page.addInitScript((stored) => location.host && Object.assign(localStorage, stored), STORED);
  const expected = {
    connect4: [".disc", 3, "Rot ✕ wirft in Spalte 5."],
    mastermind: [".pegs", 1, "1.1122"],
    battleship: ["button.cell:not(.open, .clear)", 2, "Du schießt auf E5: "],
    souls: [".fighter", 2, "Zauberer"],
  };
  for (const [game, [piece, count, sentence]] of Object.entries(expected)) {
    await page.goto(`${address}#${game}`);
    await page.locator(".stage", { hasText: sentence }).waitFor();
    assert.equal(await page.locator(piece).count(), count, game);
    const name = `spielzug-1-${game}`;
    assert.deepEqual(JSON.parse(await page.evaluate((name) => localStorage[name], name)), JSON.parse(STORED[name]));
  }
  await act(page, () => key("language").click());
  assert.match(await page.textContent(".told"), /Sorcerer/);
  await page.goto(`${address}#connect4`);
  await key("column-1").waitFor();
  await act(page, () => key("redo").click());
  assert.equal(await countDiscs(page), 4);
});

pageTest("the earlier games that release 1.1 stored are still there", async (page, key) => {
  const stored = JSON.parse(readFileSync(new URL("../v1.1/browser-storage.json", import.meta.url), "utf8"));
  await page.addInitScript((stored) => location.host && Object.assign(localStorage, stored), stored);
  await page.goto(`${address}#connect4`);
  await settle(page);
  assert.equal(await countDiscs(page), 1);
  await act(page, () => key("games").selectOption({ label: "Game 1 (moves: 3)" }));
  assert.equal(await countDiscs(page), 3);
});
