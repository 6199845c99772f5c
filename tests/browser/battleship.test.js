// Plays Battleship.
import assert from "node:assert/strict";
import { GERMAN_PHONE, assertInView, keysOf, look, pageTest } from "./harness.js";
import { act, assertEnding, followHints, isOver, open } from "./playing.js";

const ownShips = (page) => page.locator(".sea .ship").evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));

async function startWith(page, { size, fleet, touching }) {
  const key = keysOf(page);
  if (!(await key("size").isVisible())) await page.locator("summary").click();
  await key("size").selectOption(size);
  await key("fleet").fill(fleet);
  await key("touching").selectOption(touching);
  await act(page, () => key("start").click());
}

pageTest("ships are placed by drag, keys and hint, and Shuffle places only the rest", async (page, key) => {
  await open(page, "battleship");
  await page.keyboard.press("r");
  assert.equal(await page.locator(".dock.v").count(), 1);
  await key("turn").click();
  await act(page, () => page.locator(".dock").dragTo(key("B2")));
  await key("B2").focus();
  for (const name of ["ArrowDown", "r"]) await page.keyboard.press(name);
  await act(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.textContent(".notice"), "That would touch your ship at B2.");
  await page.keyboard.press("ArrowDown");
  await act(page, () => page.keyboard.press("Enter"));
  assert.deepEqual(await ownShips(page), ["B2", "C2", "D2", "E2", "F2", "B4", "B5", "B6"]);

  // A hint is drawn at random, so the ship is turned against it until one has turned it back.
  const isAcross = async () => (await page.locator(".dock.h").count()) === 1;
  let hasTurned = false;
  for (let tries = 0; tries < 20 && !hasTurned; tries++) {
    await key("turn").click();
    const wasAcross = await isAcross();
    await act(page, () => key("hint").click());
    assert.equal(await isAcross(), (await page.textContent(".notice")).includes("across"));
    hasTurned = (await isAcross()) !== wasAcross;
  }
  assert.ok(hasTurned);
  assert.equal(await page.locator("[data-preview=true]").count(), 3);
  await look(page, "battleship-placing");

  const placed = await ownShips(page);
  for (const name of ["shuffle", "shuffle-again"]) {
    await act(page, () => key(name).click());
    const all = await ownShips(page);
    assert.equal(all.length, 19);
    assert.ok(placed.every((cell) => all.includes(cell)));
  }
  await act(page, () => key("undo").click());
  assert.deepEqual(await ownShips(page), placed);
});

pageTest("a person wins with hints, and sees the odds and the ships afloat", async (page, key) => {
  await open(page, "battleship", { computer: "random", odds: "on" });
  await act(page, () => key("shuffle").click());
  const afloat = page.locator(".afloat").first();
  assert.equal(await afloat.textContent(), "Afloat: 5 3 3 3 1 1 1 1 1");
  assert.match(await page.locator("button.open").first().getAttribute("aria-label"), /\d+%/);
  const shootAtHint = () => page.locator("[data-hinted]").dispatchEvent("click");
  while (!(await page.textContent(".told")).includes("length 5 sinks")) {
    await act(page, () => key("hint").click());
    await act(page, shootAtHint);
  }
  assert.doesNotMatch(await afloat.textContent(), /5/);
  await look(page, "battleship");

  await open(page, "battleship", { odds: "off" });
  await startWith(page, { size: "7", fleet: "4, 3", touching: "never" });
  await act(page, () => key("shuffle").click());
  await followHints(page, shootAtHint);
  await assertEnding(page, /You have won!/);
  await look(page, "battleship-won");
});

pageTest("a person's own rules, a streak that keeps their shot in the log, and a lost game", async (page, key) => {
  await open(page, "battleship");
  await startWith(page, { size: "5", fleet: "5433", touching: "never" });
  assert.match(await page.textContent(".notice"), /A ship cannot have length 5433/);
  await startWith(page, { size: "5", fleet: "5 5 5 5", touching: "never" });
  assert.match(await page.textContent(".notice"), /That fleet does not fit/);
  assert.match(await page.textContent(".rules"), /10 × 10/);
  await startWith(page, { size: "8", fleet: "8 8", touching: "allowed" });
  assert.deepEqual(await page.locator(".rules li").allTextContents(), [
    "Field of 8 × 8, ships of 8, 8",
    "Ships may touch",
    "Shoot again after a hit",
  ]);
  await look(page, "battleship-rules");
  await act(page, () => key("shuffle").click());

  let longestLog = 0;
  while (!(await isOver(page))) {
    // Cells that are ruled out are sure misses.
    const sureMisses = page.locator("button.clear");
    const cells = (await sureMisses.count()) > 0 ? sureMisses : page.locator("button.open");
    const cell = await cells.first().getAttribute("data-cell");
    await act(page, () => key(cell).click());
    assert.match(await page.textContent(".told"), new RegExp(`You shoot at ${cell}:`));
    longestLog = Math.max(longestLog, await page.locator(".told li").count());
  }
  assert.ok(longestLog > 4);
  await assertEnding(page, /You have lost/);
});

pageTest(
  "on a phone in German, the notices, both fields and the log are in view",
  async (page, key) => {
    await open(page, "battleship");
    await act(page, () => key("J10").click());
    assert.match(await page.textContent(".notice"), /^Das geht über das Spielfeld hinaus/);
    for (const element of [page.locator(".notice"), page.locator(".sea"), page.locator(".dock"), key("shuffle")]) {
      await assertInView(element);
    }
    await act(page, () => key("shuffle").click());
    for (let time = 1; time <= 2; time++) await act(page, () => key("J10").click());
    assert.equal(await page.textContent(".notice"), "Auf J10 hast du schon geschossen.");
    const fields = await page.locator(".sea").all();
    for (const element of [page.locator(".notice"), ...fields, page.locator(".told")]) await assertInView(element);
  },
  GERMAN_PHONE,
);
