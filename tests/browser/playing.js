// What the tests of the page for playing share.
import assert from "node:assert/strict";
import { address, keysOf } from "./harness.js";

/** Waits until a person is to move, or the game is over or paused. */
export const settle = (page) => page.locator(".stage:not([aria-busy])").waitFor();

/** Does something, and waits until the page has settled again. */
export async function act(page, action) {
  await settle(page);
  await action();
  await settle(page);
}

/** Opens a game, and chooses these settings. */
export async function open(page, game, settings = {}) {
  await page.goto(`${address}#${game}`);
  await settle(page);
  for (const [key, value] of Object.entries(settings)) await act(page, () => keysOf(page)(key).selectOption(value));
}

export const isOver = async (page) => (await page.locator(".stage[data-state=turn]").count()) === 0;

/** Asks for a hint and then calls `play`, until the game is over. */
export async function followHints(page, play) {
  while (!(await isOver(page))) {
    await act(page, () => keysOf(page)("hint").dispatchEvent("click"));
    await act(page, play);
  }
}

/** Checks that the headline matches `ending`, both now and after a reload. */
export async function assertEnding(page, ending) {
  await settle(page);
  assert.match(await page.textContent("h1"), ending);
  await page.reload();
  await settle(page);
  assert.match(await page.textContent("h1"), ending);
}
