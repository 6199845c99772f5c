// Opens reports, the live view and students' pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { address, folder, look, pageTest, program } from "./harness.js";

const NAME = "</script><img src=x onerror=alert(1)>";

function contest(game, out) {
  const bot = `cmd:sh -c 'echo = x 1; read a; read b; echo "<b>oops</b>" >&2'`;
  writeFileSync(
    join(folder, "cup.toml"),
    `game = "${game}"\nseed = 1\n[players]\n"${NAME}" = "random"\nB = "random"\nC = "random"\nD = "random"\nE = '''${bot} '''`,
  );
  execFileSync(program, ["tournament", join(folder, "cup.toml"), "--out", join(folder, out)], { stdio: "ignore" });
}

for (const [game, piece] of Object.entries({
  connect4: ".disc",
  mastermind: ".pegs",
  battleship: ".sunk",
  souls: ".fighter",
})) {
  pageTest(`a report replays ${game}, and shows names and output as text`, async (page, key) => {
    contest(game, game);
    await page.goto(`file://${join(folder, game, "report.html")}`);
    await key("on").click();
    assert.match(await page.textContent(".caption"), /^1 \/ \d+ {2}\w+ \w+/);
    await key("slider").press("End");
    assert.ok((await page.locator(piece).count()) > 0);
    await page.locator("summary").first().click();
    assert.match(await page.textContent("main"), /<img src=x[^]*<b>oops<\/b>/);
    assert.equal(await page.locator("img, b").count(), 0);
    await look(page, `report-${game}`);
  });
}

pageTest("a tournament is followed live", async (page) => {
  await page.goto(`${address}contest.html`);
  await page.getByText("Waiting for a tournament").waitFor();
  contest("connect4", "live");
  await page.locator("h1", { hasText: "Winner" }).waitFor();
});

pageTest("a student's page shows faults, worst moves and games, in both languages", async (page, key) => {
  const handIn = join(folder, "hand-in");
  const bots = fileURLToPath(new URL("../../docs/contest/bots/", import.meta.url));
  mkdirSync(handIn);
  writeFileSync(
    join(handIn, "team-faulty.sml"),
    readFileSync(join(bots, "modern.sml"), "utf8").replace(", (1, ~1)", ""),
  );
  writeFileSync(join(handIn, "team-vintage.sml"), readFileSync(join(bots, "vintage.sml")));
  writeFileSync(join(handIn, "<b>.c"), "int main() { <img src=x> }");
  execFileSync(program, ["grade", "connect4", handIn, "--out", join(folder, "marks")], { stdio: "ignore" });

  await page.goto(`file://${join(folder, "marks/feedback/team-faulty.html")}`);
  assert.match(await page.textContent("main"), /11 of 12[^]*does not see the win[^]*was best[^]*Your games/);
  assert.equal(await page.locator(".worst-moves figure").count(), 3);
  await key("slider").press("End");
  await look(page, "feedback");
  await key("language").click();
  assert.match(await page.textContent("main"), /sieht den Sieg nicht[^]*Spalte/);

  await page.goto(`file://${join(folder, "marks/feedback/<b>.html")}`);
  assert.match(await page.textContent("main"), /<b>[^]*<img src=x>/);
  assert.equal(await page.locator("img, b").count(), 0);
  await look(page, "feedback-failed");
});
