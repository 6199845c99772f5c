// Plays Souls.
import assert from "node:assert/strict";
import { address, look, pageTest } from "./harness.js";
import { act, followHints } from "./playing.js";

pageTest("Souls: a whole run", async (page, key) => {
  await page.goto(`${address}#souls`);
  await page.getByText("Star Needle").waitFor();
  await look(page, "souls-classes");
  await act(page, () => key("class-Knight").click());
  await act(page, () => key("move-2").click());
  await look(page, "souls");
  await followHints(page, () => page.locator("[data-hinted]").dispatchEvent("click"));
  assert.match(await page.textContent("h1"), /hero has won/);
});
