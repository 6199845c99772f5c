// Plays Nim, which has no page of its own. SPIELZUG names the program of tests/outside.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { address, folder, look, pageTest, program } from "./harness.js";
import { act, isOver } from "./playing.js";

pageTest("a game without a page is played as text", async (page, key) => {
  await page.goto(`${address}#nim`);
  assert.equal(await page.textContent("pre"), "1: |||\n2: ||||\n3: |||||");
  await look(page, "nim");
  while (!(await isOver(page))) {
    await act(page, () => key("hint").click());
    await act(page, () => page.locator("[data-hinted]").click());
  }
  assert.match(await page.textContent("h1"), /You have won!/);
  assert.match(await page.textContent(".told"), /second plays \d-\d/);
});

pageTest("its report shows boards as text", async (page, key) => {
  execFileSync(program, ["match", "nim", "best", "random", "--out", join(folder, "nim")], { stdio: "ignore" });
  await page.goto(`file://${join(folder, "nim", "report.html")}#game=0-0-1-0`);
  assert.equal(await page.textContent("pre"), "3,4,5/first");
  await key("slider").press("End");
  assert.match(await page.textContent("pre"), /^0,0,0/);
  assert.match(await page.textContent(".commentary"), /^best plays \d-\d/);
});
