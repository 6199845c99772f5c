// Plays Connect Four.
import assert from "node:assert/strict";
import { assertInView, look, pageTest } from "./harness.js";
import { act, assertEnding, followHints, isOver, open, settle } from "./playing.js";

async function type(page, columns) {
  for (const column of columns) await act(page, () => page.keyboard.press(column));
}

const reviewIsComplete = (page) => page.locator(".review[data-complete]").waitFor();

pageTest("two people: a full column, the analysis, a win, and back to a blunder", async (page, key) => {
  await open(page, "connect4", { yellow: "human" });
  for (const column of "444444") await act(page, () => key(`column-${column}`).press("Enter"));
  await act(page, () => key("column-4").click());
  assert.equal(await page.textContent(".notice"), "Column 4 is full.");
  await type(page, "773322");
  await key("analysis").selectOption("on");
  await page.getByText("wins in 1", { exact: true }).first().waitFor();
  await look(page, "connect4");
  await type(page, "1");
  await assertEnding(page, /Red ✕ has won!/);
  assert.equal(await page.locator(".winning").count(), 4);

  await reviewIsComplete(page);
  assert.match(await page.textContent(".review li"), /^7Red ✕: Column 7 turned a win in/);
  const blunders = await page.locator(".review li strong").allTextContents();
  assert.deepEqual((await page.locator(".mark").allTextContents()).sort(), blunders.sort());
  await look(page, "connect4-won");
  await act(page, () => key("blunder-7").click());
  assert.equal(await page.locator(".disc").count(), 6);
  assert.match(await page.textContent("h1"), /Red ✕: your move/);
});

pageTest("a person wins with hints, and loses without", async (page, key) => {
  await open(page, "connect4", { yellow: "random" });
  await followHints(page, () => page.locator("[data-hinted]").click());
  await assertEnding(page, /You have won!/);
  await reviewIsComplete(page);
  assert.match(await page.textContent(".review"), /There were none/);

  await act(page, () => key("yellow").selectOption("best"));
  await act(page, () => key("new").click());
  for (const column of "1177117711") if (!(await isOver(page))) await type(page, column);
  await assertEnding(page, /You have lost/);
  await act(page, () => key("blunder-1").click());
  await type(page, "4");
  assert.equal(await page.locator(".disc").count(), 2);
});

pageTest("two computers play to the end", async (page, key) => {
  await open(page, "connect4", { yellow: "random" });
  await key("red").selectOption("best");
  await assertEnding(page, /Red ✕ has won!/);
});

pageTest("a draw", async (page) => {
  await open(page, "connect4", { yellow: "human" });
  await page.keyboard.type("343344444363351515551115166666222222777777");
  await assertEnding(page, /The game is drawn/);
  assert.equal(await page.locator(".disc").count(), 42);
});

pageTest("on a large board nobody is called perfect, and the analysis says why it is missing", async (page, key) => {
  const best = key("yellow").locator("[value=best]");
  await open(page, "connect4");
  assert.equal(await best.textContent(), "Perfect");
  await open(page, "connect4", { size: "9 × 7", analysis: "on" });
  assert.equal(await best.textContent(), "Best");
  assert.match(await page.textContent(".why-unknown"), /the search ran out of time/);
  await look(page, "connect4-unknown");
  // Yellow has to stop three in the bottom row. The columns that do not are settled all the same.
  await act(page, () => key("yellow").selectOption("human"));
  await type(page, "11223");
  await page.locator(".note", { hasText: "loses" }).first().waitFor();
  const notes = await page.locator(".note").allTextContents();
  assert.deepEqual(notes.map((note) => (/loses in.1$/.test(note) ? "x" : note)).join(""), "xxx?xxxxx");
});

pageTest(
  "on a narrow phone in German, the notes stay apart and the board stays in its place",
  async (page, key) => {
    await open(page, "connect4", { yellow: "human", analysis: "on" });
    const place = await page.locator(".shaft").first().boundingBox();
    await type(page, "4444444");
    assert.equal(await page.textContent(".notice"), "Spalte 4 ist voll.");
    await page.locator(".note", { hasText: "verliert" }).first().waitFor();
    await settle(page);
    assert.deepEqual(await page.locator(".shaft").first().boundingBox(), place);
    const isTooWide = (notes) => notes.some((note) => note.offsetWidth > note.parentElement.offsetWidth - 2);
    assert.equal(await page.locator(".note").evaluateAll(isTooWide), false);
    for (const element of [page.locator(".notice"), page.locator(".connect4"), key("undo")])
      await assertInView(element);
  },
  { locale: "de", viewport: { width: 360, height: 640 } },
);
