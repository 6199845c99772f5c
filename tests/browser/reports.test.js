// Opens reports, the live view and students' pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as contests from "./contests.js";
import { GERMAN_PHONE, address, assertInView, folder, look, pageTest, program } from "./harness.js";

const { LONG_NAMES, classOf, goLive, mock, played, reportOf, standingsOf, tournament, whileRunning } = contests;

const MARKUP = "</script><img src=x onerror=alert(1)>";
const [ANNA, MAX, ZOE] = LONG_NAMES;
/** What a record says, and no person should have to read. */
const PROTOCOL_WORDS = /\w=\w|\(message|\b(first|second|maker|breaker|hero|monster) [\dA-J]|illegal-move|undefined|NaN/;

/** While this file is missing, the third player of the league does not start, and a run waits for it. */
const GATE = join(folder, "gate");
const LEAGUE = { format: "round-robin", opening: "balanced" };
const LEAGUE_PLAYERS = {
  ...classOf(24),
  [ZOE]: `cmd:sh -c 'until [ -e ${GATE} ]; do sleep 0.1; done; exec "$0" --player minimax:3' ${program}`,
  [LONG_NAMES[22]]: mock("illegal"),
  [LONG_NAMES[23]]: mock("exits"),
};

/** A round robin of 24, with 552 games. */
function league() {
  writeFileSync(GATE, "");
  return played("league", LEAGUE, LEAGUE_PLAYERS);
}

const swiss = () => played("swiss", { format: "swiss", rounds: 4, opening: "balanced" }, classOf(23));

function sprt() {
  const match = "match connect4 minimax:4 minimax:2 --opening balanced --seed 1 --games 2000 --sprt 0,40";
  return reportOf("sprt", [...match.split(" "), "--out", join(folder, "sprt")]);
}

const text = (page, selector = "main") => page.locator(selector).innerText();
const waitForHeading = (page, hasText) => page.locator("h1", { hasText }).waitFor();

/** Follows a link to a list, and gives the ids of its games. */
async function gamesBehind(page, link) {
  await link.click();
  await page.locator('.report[data-key="games"]').waitFor();
  const links = await page.locator(".games a").evaluateAll((links) => links.map(({ hash }) => hash));
  return links.map((hash) => new URLSearchParams(hash.slice(1)).get("game"));
}

async function back(page) {
  await page.goBack();
  await page.locator('.report[data-key="overview"]').waitFor();
}

const REPLAYS = {
  connect4: { piece: ".disc", en: /has four in a row/, de: /wirft in Spalte/, parts: 0 },
  mastermind: { piece: ".pegs", en: /Leg 1: .* found the code[^]*Leg 2: .* found the code/, de: / rät /, parts: 2 },
  battleship: { piece: ".sunk", en: /has sunk the whole fleet of/, de: /schießt auf/, parts: 2 },
  souls: {
    piece: ".fighter",
    en: new RegExp(`Leg 1: As the hero, ${MAX} has won[^]*Leg 2: As the hero, ${ANNA} has won`),
    de: /Durchgang 2 · Kampf/,
    parts: 13,
  },
};

for (const [game, { piece, en, de, parts }] of Object.entries(REPLAYS)) {
  pageTest(`a replay of ${game} speaks in sentences with names, in both languages`, async (page, key) => {
    const report = played(game, { game, format: "round-robin" }, { [ANNA]: "best", [MAX]: "random" });
    await page.goto(`${report}#game=0-0-1-0`);
    await key("on").click();
    assert.match(await text(page, ".position"), /Move 1 of \d+/);
    assert.match(await text(page, ".commentary"), new RegExp(`${ANNA}|${MAX}`));
    assert.match(await key("ending").innerText(), en);
    assert.match(await key("ending").innerText(), new RegExp(`${ANNA} has won`));
    assert.equal(await key("parts").locator("button").count(), parts);

    await key("slider").press("End");
    assert.ok((await page.locator(piece).count()) > 0);
    assert.doesNotMatch(await text(page), PROTOCOL_WORDS);
    await look(page, `replay-${game}`);
    await key("language").click();
    assert.match(await text(page, ".caption"), de);
    assert.doesNotMatch(await text(page), /\b(the|has|of|Move)\b/);
  });
}

pageTest("a replay jumps between legs and fights, and each move has an address", async (page, key) => {
  const report = played("souls", { game: "souls", format: "round-robin" }, { [ANNA]: "best", [MAX]: "random" });
  await page.goto(`${report}#game=0-0-1-0`);
  await key("part-2-0").click();
  assert.match(await text(page, ".position"), /^Leg 2 · Fight 1.* · Move 0 of/);
  await key("part-on").click();
  await key("on").click();
  const caption = await text(page, ".caption");
  assert.match(caption, /^Leg 2 · Fight 2/);
  const move = caption.match(/Move (\d+) of/)[1];
  await page.waitForURL(`${report}#game=0-0-1-0&leg=2&move=${move}`);
  await page.reload();
  assert.equal(await text(page, ".caption"), caption);
  assert.match(await key("parts").locator("[aria-current]").innerText(), /^Leg 2 · Fight 2/);

  await key("play").click();
  await page.getByText(`Move ${Number(move) + 2} of`).waitFor();
});

pageTest("a wrong address gets a sentence, or the nearest move", async (page) => {
  const answers = {
    "game=0-0-1-0&move=999&leg=7": /Move (\d+) of \1/,
    "game=9-9-9-9": /This game is not here/,
    "game=0-0-1-0&move=-4": /Move 0 of/,
    "game=constructor": /This game is not here/,
    "player=99": /no such player/,
    "round=77": /no game here/,
    "player=0&page=x": /against/,
    "player=0&reason=constructor": /no game here/,
  };
  for (const [fragment, answer] of Object.entries(answers)) {
    await page.goto("about:blank");
    await page.goto(`${league()}#${fragment}`);
    await page.locator("main", { hasText: answer }).waitFor();
  }
});

pageTest("every name, cell and forfeit leads to its games, and Back returns to the same place", async (page, key) => {
  await page.goto(league());
  await look(page, "league");
  const own = await gamesBehind(page, key("standings").getByRole("link", { name: MAX }));
  assert.equal(own.length, 46);
  assert.ok(own.every((id) => id.split("-").slice(1, 3).includes("1")));
  const { wins } = standingsOf("league").players[1];
  assert.equal(await page.locator(".result.won").count(), wins);
  await look(page, "player");
  await back(page);

  const cell = page.locator('.cross [href="#player=5&opponent=3"]');
  await cell.scrollIntoViewIfNeeded();
  const place = await cell.boundingBox();
  assert.deepEqual((await gamesBehind(page, cell)).sort(), ["0-3-5-0", "0-3-5-1"]);
  await back(page);
  assert.deepEqual(await cell.boundingBox(), place);

  const forfeits = await gamesBehind(page, key("forfeits").getByRole("link", { name: "crashed or quit" }));
  assert.equal(forfeits.length, standingsOf("league").players[23].forfeits);
  await look(page, "forfeits");
  await page.locator(".games a").last().click();
  assert.match(await key("ending").innerText(), /forfeits: it ended with exit code 3[^]*last words[^]*out of ideas/);

  assert.equal((await gamesBehind(page, key("to-games"))).length, 200);
  await page.getByText("Later games").click();
  await page.getByText("Page 2 of 3").waitFor();
});

pageTest(
  "on a phone, names are whole, heads stay in view, and a forfeit is German",
  async (page, key) => {
    await page.goto(league());
    for (const table of [key("standings"), key("cross-table")]) {
      await table.locator(".scroll").evaluate((scroller) => {
        scroller.scrollIntoView({ block: "center" });
        scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight);
      });
      await assertInView(table.locator("thead th").last());
      await assertInView(table.locator("tbody th a").last());
      const names = await table.locator("tbody th a").allInnerTexts();
      assert.deepEqual(names.sort(), LONG_NAMES.toSorted());
    }
    const isCut = (cells) => cells.some((cell) => cell.scrollWidth > cell.clientWidth + 1);
    assert.equal(await page.locator("th").evaluateAll(isCut), false);

    await gamesBehind(page, key("forfeits").getByRole("link", { name: "unerlaubter Zug" }));
    await page.locator(".games a").first().click();
    assert.match(await key("ending").innerText(), /die Regeln erlauben den Zug '9' hier nicht\. .*Spalte/);
    assert.doesNotMatch(await text(page), PROTOCOL_WORDS);
    await assertInView(page.locator(".commentary"));
    await assertInView(key("slider"));
    await look(page, "replay-forfeit");
  },
  GERMAN_PHONE,
);

pageTest("names and a bot's output stay text", async (page, key) => {
  const bot = `cmd:sh -c 'echo = x 1; read a; read b; echo "<b>oops</b>" >&2'`;
  await page.goto(played("markup", {}, { [MARKUP]: "random", B: bot }));
  const count = () => page.locator("img, b").count();
  assert.equal(await text(page, "h1"), `Winner: ${MARKUP}`);
  assert.equal(await count(), 0);
  await page.locator(".games a").first().click();
  assert.match(await key("ending").innerText(), /<b>oops<\/b>[^]*<img src=x/);
  assert.equal(await count(), 0);
});

pageTest("groups and a knock-out say which rule has decided, and a tie leads to its games", async (page, key) => {
  // Two bots that always make the first legal move end level, so that the seeding decides.
  const players = Object.fromEntries(LONG_NAMES.slice(0, 12).map((name) => [name, mock("plain")]));
  const settings = { format: "groups", groups: 3 };
  await page.goto(played("groups", settings, { ...players, [MAX]: mock("mute") }));
  assert.match(await key("groups").innerText(), /goes on, by the seeding/);
  assert.match(await key("standings").innerText(), /by getting further/);
  assert.match(await key("rounds").innerText(), /bye[^]*Final/);
  await look(page, "groups");
  const { bracket } = standingsOf("groups");
  const [{ players: pair, points, decided_by }] = bracket.at(-1);
  const final = page.locator(".tie").last();
  assert.equal(decided_by, "seeding");
  assert.match(await final.innerText(), /by the seeding/);
  const games = await gamesBehind(page, final);
  assert.equal(games.length, points[0] + points[1]);
  assert.ok(games.every((id) => id.startsWith(`${bracket.length}-${pair.join("-")}-`)));
});

pageTest("Swiss and gauntlet show what they rank by, and ratings have margins", async (page, key) => {
  await page.goto(swiss());
  assert.match(await key("standings").innerText(), /by Buchholz/);
  assert.equal((await key("standings").innerText()).match(/\d ± \d+/g).length, 23);
  await look(page, "swiss");
  assert.equal((await gamesBehind(page, key("rounds").getByRole("link", { name: "Round 3" }))).length, 22);

  await page.goto(played("gauntlet", { format: "gauntlet", games: 4, opening: "balanced" }, classOf(6)));
  const share = (100 * standingsOf("gauntlet").players[1].points) / 4;
  assert.match(await key("standings").locator('[data-key="row-1"]').innerText(), new RegExp(`${Math.round(share)}%`));
  assert.match(await key("standings").innerText(), new RegExp(`share of the points against ${ANNA}`));
  await look(page, "gauntlet");
});

pageTest("a test has a verdict, and its plot grows with each pair of games", async (page, key) => {
  await page.goto(sprt());
  await waitForHeading(page, "The test has passed");
  assert.match(await key("elo").innerText(), /minimax:4: \+\d+ ± \d+ Elo/);
  assert.doesNotMatch(await text(page), /Winner/);
  await look(page, "sprt");

  const add = goLive("sprt", 10);
  const points = async () => (await page.getAttribute("polyline", "points")).split(" ").length;
  await page.goto(`${address}contest.html`);
  await page.getByText("10 of at most 2000 games").waitFor();
  assert.equal(await points(), 6);
  add(4);
  await page.getByText("14 of at most 2000 games").waitFor();
  assert.equal(await points(), 8);
  assert.match(await key("sprt").innerText(), /do not tell/);
});

pageTest("the live view counts the games, and tells running from stopped", async (page) => {
  league();
  rmSync(join(folder, "live"), { recursive: true, force: true });
  await page.goto(`${address}contest.html`);
  await waitForHeading(page, "Waiting for a tournament");
  const add = goLive("league", 109);
  await page.getByText("109 of 552 games").waitFor();
  await waitForHeading(page, "Stopped");
  await look(page, "live-stopped");

  rmSync(GATE);
  await whileRunning([...tournament("league", LEAGUE, LEAGUE_PLAYERS, "live"), "--jobs", "1"], async () => {
    await waitForHeading(page, "The tournament is running");
    await look(page, "live-running");
  });
  await waitForHeading(page, "Stopped");
  add(552 - 109);
  await waitForHeading(page, /Winner|First place/);
});

pageTest("a finished game ends no drag, and neither moves nor swaps the replay", async (page, key) => {
  league();
  const add = goLive("league", 100);
  await page.goto(`${address}contest.html#game=0-0-3-1`);
  await key("review").getByText("Best moves").first().waitFor();
  const [heading, box] = [await text(page, "h1"), await key("slider").boundingBox()];
  const dragTo = (share) => page.mouse.move(box.x + share * box.width, box.y + box.height / 2);
  await dragTo(0.01);
  await page.mouse.down();
  await dragTo(0.4);
  const halfway = Number(await key("slider").inputValue());
  assert.ok(halfway > 0);

  add(30);
  await page.waitForResponse(async (response) => (await response.text()).includes('"games":130'));
  // The page has drawn that answer by the time it asks again.
  await page.waitForRequest(/contest\.json/);
  assert.deepEqual([await text(page, "h1"), await key("slider").boundingBox()], [heading, box]);
  assert.equal(Number(await key("slider").inputValue()), halfway);
  await dragTo(0.9);
  await page.mouse.up();
  assert.ok(Number(await key("slider").inputValue()) > halfway);
});

pageTest("a finished game keeps the scrolling, the focus and an open list", async (page, key) => {
  league();
  const add = goLive("league", 60);
  await page.goto(`${address}contest.html`);
  const name = key("standings").getByRole("link", { name: ZOE });
  await name.focus();
  const cell = page.locator('.cross [href="#player=0&opponent=20"]');
  await key("cross-table")
    .locator(".scroll")
    .evaluate((scroller) => {
      scroller.scrollIntoView();
      scroller.scrollTo(150, 20);
    });
  const place = await cell.boundingBox();
  add(80);
  await page.getByText("140 of 552").waitFor();
  const moved = await cell.boundingBox();
  assert.ok(Math.abs(moved.x - place.x) < 1 && Math.abs(moved.y - place.y) < 1, JSON.stringify([place, moved]));
  assert.ok(await name.evaluate((link) => link === document.activeElement));

  const before = await gamesBehind(page, key("standings").getByRole("link", { name: LONG_NAMES[3] }));
  add(552 - 140);
  await page.locator(".games a").nth(45).waitFor();
  assert.equal(await page.locator(".games a").first().getAttribute("href"), `#game=${before[0]}`);
});

pageTest("the live view reviews a game on demand, and shows one that was still to come", async (page, key) => {
  swiss();
  const add = goLive("swiss", 0);
  const [a, b] = standingsOf("swiss").rounds[0][0].players;
  await page.goto(`${address}contest.html#game=1-${a}-${b}-0`);
  await page.getByText("as soon as it has been played").waitFor();
  add(22);
  const blunder = key("review")
    .getByRole("button", { name: /a blunder/ })
    .first();
  const sentence = await blunder.innerText();
  await blunder.click();
  assert.equal(await text(page, ".mistake"), sentence);
  assert.match(await text(page, ".position"), new RegExp(`^Move ${sentence.match(/\d+/)[0]} of`));
  assert.equal(await page.locator(".blunder-mark").count(), await key("review").locator(".blunder").count());
  await look(page, "replay-review");
  await key("language").click();
  assert.match(await text(page, ".mistake"), /Spalte/);
});

pageTest("the live view opens the journals of release 1.0.0", async (page, key) => {
  for (const game of Object.keys(REPLAYS)) {
    const journal = readFileSync(new URL(`../v1/${game}.jsonl`, import.meta.url), "utf8");
    mkdirSync(join(folder, "live"), { recursive: true });
    writeFileSync(join(folder, "live", "journal.jsonl"), journal);
    await page.goto("about:blank");
    await page.goto(`${address}contest.html#view=games`);
    await page.locator(".games a").first().waitFor();
    assert.equal(await page.locator(".games a").count(), journal.trim().split("\n").length - 1);
    await page.locator(".games a").first().click();
    assert.match(await key("ending").innerText(), /has won|is drawn/);
  }
});

pageTest(
  "the live view keeps its tables while the server is away",
  async (page, key) => {
    swiss();
    goLive("swiss", 30);
    await page.goto(`${address}contest.html`);
    await page.getByText("Round 2 of 4 · 30 of 88 games").waitFor();
    await page.route("**/contest.json", (route) => route.abort());
    await page.getByRole("alert").waitFor();
    await assertInView(page.getByText("The server does not answer"));
    assert.equal(await key("standings").locator("tbody tr").count(), 23);
    await page.unrouteAll();
    await page.getByRole("alert").waitFor({ state: "detached" });
  },
  { expectedErrors: /Failed to load resource/ },
);

pageTest("a projector shows the current round, and plays the newest games by itself", async (page, key) => {
  swiss();
  const add = goLive("swiss", 30);
  const journal = readFileSync(join(folder, "swiss", "journal.jsonl"), "utf8").split("\n");
  const idOf = (line) => {
    const { round, entrants, number } = JSON.parse(journal[line]);
    return [round, ...entrants, number].join("-");
  };
  /** Lets the page's time pass until it shows this. */
  async function until(locator) {
    for (let second = 0; second < 300 && (await locator.count()) === 0; second += 1) await page.clock.runFor(1000);
    assert.ok((await locator.count()) > 0, `${locator} does not come`);
  }
  await page.clock.install();
  await page.goto(`${address}contest.html#view=projector`);
  await page.locator(`[data-game="${idOf(30)}"]`).waitFor();
  assert.equal(await key("rounds").locator("h2").innerText(), "Round 2");
  await until(page.locator(".commentary", { hasText: /has won|is drawn/ }));
  await until(page.locator(`[data-game="${idOf(29)}"]`));
  add(20);
  await until(page.locator(`[data-game="${idOf(50)}"]`));
  assert.equal(await key("rounds").locator("h2").innerText(), "Round 3");
  for (const name of [ANNA, LONG_NAMES[11], LONG_NAMES[22]]) await until(key("standings").getByText(name));
  await look(page, "projector");
});

for (const game of Object.keys(REPLAYS)) {
  pageTest(`all of ${game} fits onto a projector`, async (page) => {
    const report = played(game, { game, format: "round-robin" }, { [ANNA]: "best", [MAX]: "random" });
    await page.clock.install();
    await page.goto(`${report}#view=projector`);
    await page.locator("[data-game]").waitFor();
    await page.clock.runFor(9000);
    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 1920, height: 1080 },
    ]) {
      await page.setViewportSize(viewport);
      await page.clock.runFor(1000);
      const overflows = (parts) => parts.filter((part) => part.scrollHeight > part.clientHeight + 1).length;
      assert.equal(await page.locator("html, .projector > *, .fitted").evaluateAll(overflows), 0);
      await assertInView(page.locator(".commentary"));
    }
    await look(page, `projector-${game}`);
  });
}

pageTest("a student's page shows faults, worst moves and games, in both languages", async (page, key) => {
  const handIn = join(folder, "hand-in");
  const bots = fileURLToPath(new URL("../../docs/contest/bots/", import.meta.url));
  mkdirSync(handIn);
  writeFileSync(
    join(handIn, "team-faulty.sml"),
    readFileSync(join(bots, "modern.sml"), "utf8").replace(", (1, ~1)", ""),
  );
  writeFileSync(join(handIn, "team-vintage.sml"), readFileSync(join(bots, "vintage.sml")));
  writeFileSync(join(handIn, "team-quitter.sh"), 'read a; echo "= quitter 1"; read b; echo "out of ideas" >&2; exit 3');
  writeFileSync(join(handIn, "<b>.c"), "int main() { <img src=x> }");
  execFileSync(program, ["grade", "connect4", handIn, "--out", join(folder, "marks")], { stdio: "ignore" });

  await page.goto(`file://${join(folder, "marks/feedback/team-faulty.html")}`);
  assert.match(await page.textContent("main"), /11 of 12[^]*does not see the win[^]*was best[^]*Your games/);
  assert.equal(await page.locator(".worst-moves figure").count(), 3);
  await look(page, "feedback");
  await key("language").click();
  assert.match(await page.textContent("main"), /sieht den Sieg nicht[^]*Spalte/);
  await key("language").click();
  await page.locator(".games a", { hasText: "crashed or quit" }).first().click();
  assert.match(await key("ending").innerText(), /#\d forfeits: crashed or quit\.\s+team-faulty has won/);

  await page.goto(`file://${join(folder, "marks/feedback/team-quitter.html")}`);
  await page.locator(".games a", { hasText: "team-quitter forfeits" }).first().click();
  assert.match(await key("ending").innerText(), /exit code 3[^]*out of ideas/);
  await look(page, "feedback-replay");

  await page.goto(`file://${join(folder, "marks/feedback/<b>.html")}`);
  assert.match(await page.textContent("main"), /<b>[^]*<img src=x>/);
  assert.equal(await page.locator("img, b").count(), 0);
  await look(page, "feedback-failed");
});

pageTest(
  "a replay whose request has failed is asked for again",
  async (page, key) => {
    played("connect4", { game: "connect4", format: "round-robin" }, { [ANNA]: "best", [MAX]: "random" });
    goLive("connect4", 2);
    await page.route("**/replay.json", (route) => route.abort(), { times: 1 });
    await page.goto(`${address}contest.html#game=0-0-1-0`);
    assert.match(await key("ending").innerText(), new RegExp(`${ANNA} has won`));
  },
  { expectedErrors: /Failed to load resource/ },
);

pageTest("a long name leaves room for the points on the projector, and for the board in a replay", async (page) => {
  const players = { ["final_".repeat(10)]: "minimax:3", [`${ANNA} ${MAX}`]: "minimax:2", Ida: "random" };
  const report = played("odd-names", { format: "swiss", rounds: 1, games: 2 }, players);
  await page.goto(`${report}#view=projector`);
  for (const head of ["Points", "Buchholz"]) await assertInView(page.getByRole("columnheader", { name: head }));
  await page.goto(`${report}#game=1-0-1-0&move=3`);
  await page.locator(".replay").waitFor();
  const [board, caption] = await Promise.all(
    [".board-drawing", ".caption"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(board.y + board.height <= caption.y + 1);
  await page.goto(`${report}#player=2`);
  await page.getByText("Byes, which give full points: 1.").waitFor();
});
