// Plays each game to its end in Chromium, and opens reports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { act, address, folder, isOver, look, pageTest, program } from "./harness.js";

async function followHints(page, key, play) {
  while (!(await isOver(page))) {
    await act(page, () => key("hint").dispatchEvent("click"));
    await act(page, play);
  }
}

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
  await followHints(page, key, () => key("send").click());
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
  await followHints(page, key, () => page.locator("[data-hinted]").dispatchEvent("click"));
  assert.match(await page.textContent("h1"), /Your fleet has won/);
});

pageTest("Souls: a whole run", async (page, key) => {
  await page.goto(`${address}#souls`);
  await page.getByText("Star Needle").waitFor();
  await look(page, "souls-classes");
  await act(page, () => key("class-Knight").click());
  await act(page, () => key("move-2").click());
  await look(page, "souls");
  await followHints(page, key, () => page.locator("[data-hinted]").dispatchEvent("click"));
  assert.match(await page.textContent("h1"), /hero has won/);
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
