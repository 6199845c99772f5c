// Plays the games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, look, pageTest } from "./harness.js";
import { act, followHints } from "./playing.js";

pageTest("Connect Four: full column, undo, reload, analysis and review", async (page, key) => {
  await page.goto(address);
  await act(page, () => key("yellow").selectOption("human"));
  for (const column of "444444") await act(page, () => key(`column-${column}`).press("Enter"));
  await act(page, () => key("column-4").click());
  assert.equal(await page.textContent(".notice"), "Column 4 is full.");
  await act(page, () => key("undo").click());
  await page.reload();
  await act(page, () => key("redo").click());
  assert.equal(await page.locator(".disc").count(), 6);
  for (const column of "773322") await act(page, () => key(`column-${column}`).click());
  await key("analysis").selectOption("on");
  await page.getByText("wins in 1", { exact: true }).first().waitFor();
  await look(page, "connect4");
  await act(page, () => key("column-1").click());
  await page.getByText("Red ✕: Column 7 turned a win in").waitFor();
  assert.equal(await page.locator(".winning").count(), 4);
  await look(page, "connect4-won");
  await key("language").click();
  await page.getByText("Rot ✕ hat gewonnen!").first().waitFor();
});

pageTest("Connect Four: two computers play to the end", async (page, key) => {
  await page.goto(address);
  await key("red").selectOption("best");
  await page.locator("h1", { hasText: "Red ✕ has won!" }).waitFor();
});

pageTest("Connect Four: a draw is shown, also after a reload", async (page, key) => {
  await page.goto(address);
  await act(page, () => key("yellow").selectOption("human"));
  for (const column of "343344444363351515551115166666222222777777")
    await act(page, () => key(`column-${column}`).click());
  assert.match(await page.textContent("h1"), /The game is drawn/);
  await page.reload();
  await page.locator("h1", { hasText: "The game is drawn" }).waitFor();
  assert.equal(await page.locator(".disc").count(), 42);
});

pageTest("Mastermind in both roles", async (page, key) => {
  await page.goto(`${address}#mastermind`);
  await key("color-1").focus();
  await page.keyboard.type("1122");
  await act(page, () => page.keyboard.press("Enter"));
  await act(page, () => key("hint").click());
  await look(page, "mastermind");
  await followHints(page, () => key("send").click());
  assert.match(await page.textContent("h1"), /breaker has won/);
  await act(page, () => key("role").selectOption("maker"));
  for (const color of "2453") await key(`color-${color}`).click();
  await act(page, () => key("send").click());
  assert.equal(await page.locator(".row .pins").last().textContent(), "2453");
});

pageTest("Battleship: drag, keys, shuffle, odds and a whole game", async (page, key) => {
  await page.goto(`${address}#battleship`);
  await act(page, () => page.locator(".dock").dragTo(key("B2")));
  await key("B2").focus();
  for (const name of ["ArrowDown", "r"]) await page.keyboard.press(name);
  await act(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.textContent(".notice"), "That would touch your ship at B2.");
  await page.keyboard.press("ArrowDown");
  await act(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator(".sea .ship").count(), 8);
  await look(page, "battleship-placing");
  await act(page, () => key("computer").selectOption("random"));
  await act(page, () => key("shuffle").click());
  for (const cell of ["C3", "E5", "G7", "D8", "H3", "F2", "B6", "I5"]) await act(page, () => key(cell).click());
  await act(page, () => key("odds").selectOption("on"));
  assert.match(await page.locator("button.open").first().getAttribute("aria-label"), /\d+%/);
  await look(page, "battleship");
  await act(page, () => key("odds").selectOption("off"));
  await followHints(page, () => page.locator("[data-hinted]").dispatchEvent("click"));
  assert.match(await page.textContent("h1"), /Your fleet has won/);
});

/** The browser's storage after some moves in each game, made with release 1.0.0 in German. */
const STORED = JSON.parse(readFileSync(new URL("../v1/browser-storage.json", import.meta.url), "utf8"));

pageTest("games that release 1.0.0 stored go on", async (page, key) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORED);
  const expected = {
    connect4: [".disc", 3, "Rot ✕ wirft in Spalte 5."],
    mastermind: [".pegs", 1, "1 1 2 2: "],
    battleship: ["button.cell:not(.open, .clear)", 2, "Du schießt auf E5: "],
    souls: [".fighter", 2, "Zauberer trifft für "],
  };
  for (const [game, [piece, count, sentence]] of Object.entries(expected)) {
    await page.goto(`${address}#${game}`);
    await page.locator(".told", { hasText: sentence }).waitFor();
    assert.equal(await page.locator(piece).count(), count, game);
    const name = `spielzug-1-${game}`;
    assert.deepEqual(JSON.parse(await page.evaluate((name) => localStorage[name], name)), JSON.parse(STORED[name]));
  }
  await act(page, () => key("language").click());
  assert.match(await page.textContent(".told"), /Sorcerer hits for/);
  await page.goto(`${address}#connect4`);
  await key("column-1").waitFor();
  await act(page, () => key("redo").click());
  assert.equal(await page.locator(".disc").count(), 4);
});
