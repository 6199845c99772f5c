// Plays Mastermind.
import assert from "node:assert/strict";
import { GERMAN_PHONE, assertInView, look, pageTest } from "./harness.js";
import { act, assertEnding, followHints, isOver, open, settle } from "./playing.js";

const guesses = (page) => page.locator(".guesses .pins").allTextContents();

/** The two counts that `guess` gets for `code`, as they are typed. */
function answerTo(guess, code) {
  const count = (pins, color) => [...pins].filter((pin) => pin === color).length;
  const common = [...new Set(code)].reduce((sum, color) => sum + Math.min(count(code, color), count(guess, color)), 0);
  const exact = [...code].filter((color, place) => guess[place] === color).length;
  return `${exact}${common - exact}`;
}

pageTest("fast typing plays each guess once, and hints win", async (page, key) => {
  await open(page, "mastermind");
  await page.route("**/protocol", (route) => setTimeout(() => route.continue(), 50));
  await page.keyboard.type("1122\n3344\n\n55");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("655\n");
  await settle(page);
  await page.unrouteAll({ behavior: "wait" });
  assert.deepEqual(await guesses(page), ["1122", "3344", "5655"]);
  await act(page, () => key("hint").click());
  assert.match(await page.textContent(".notice"), /^Try \d \d \d \d\.$/);
  await look(page, "mastermind");
  await key("erase").click();
  await key("hint").click();
  await act(page, () => page.keyboard.press("Enter"));
  assert.equal((await guesses(page)).length, 4);
  await followHints(page, () => key("send").click());
  await assertEnding(page, /You have won!/);
  await look(page, "mastermind-won");
});

pageTest(
  "with six pins on a phone, the input, the last row and the lost game stay in view",
  async (page, key) => {
    await open(page, "mastermind", { size: "6 × 9" });
    await page.evaluate(() => scrollTo(0, 0));
    const lastRow = page.locator(".guesses .row").last();
    for (let row = 1; row <= 11; row++) await act(page, () => page.keyboard.type("123456\n"));
    for (const element of [lastRow, page.locator(".draft"), key("color-9"), key("send")]) await assertInView(element);
    await look(page, "mastermind-six-pins");
    await act(page, () => page.keyboard.type("123456\n"));
    for (const element of [page.locator("h1"), page.locator(".secret"), lastRow]) await assertInView(element);
    await assertEnding(page, /Du hast verloren/);
    assert.match(await page.textContent(".secret .pins"), /^\d{6}$/);
  },
  GERMAN_PHONE,
);

pageTest("the computer finds a code that is set", async (page, key) => {
  await open(page, "mastermind", { role: "maker" });
  for (const color of "2453") await key(`color-${color}`).click();
  await act(page, () => key("send").click());
  await assertEnding(page, /You have lost/);
  assert.equal((await guesses(page)).at(-1), "2453");
});

pageTest("a code in mind is found, and a contradiction names its row", async (page, key) => {
  await open(page, "mastermind", { role: "in-mind" });
  assert.deepEqual(await guesses(page), ["1123"]);
  await key("exact-3").click();
  await key("misplaced-0").click();
  await act(page, () => key("send").click());
  await act(page, () => page.keyboard.type("04\n"));
  assert.match(await page.textContent(".notice"), /^No code fits both that and your answer in row 1 \(1 1 2 3\)\./);
  await look(page, "mastermind-in-mind", { keepsLanguage: true });

  await act(page, () => key("undo").click());
  while (!(await isOver(page))) {
    const guess = (await guesses(page)).at(-1);
    await act(page, () => page.keyboard.type(`${answerTo(guess, "6415")}\n`));
  }
  await assertEnding(page, /You have lost/);
  assert.equal(await page.textContent(".secret .pins"), "6415");
});

pageTest("a maker wins if the guesses run out", async (page, key) => {
  // No player needs all twelve guesses, so this game has two.
  await page.addInitScript(() => {
    const withTwoGuesses = (line) => line?.replace("new mastermind", "new mastermind guesses=2");
    const [send, post] = [window.fetch, Worker.prototype.postMessage];
    window.fetch = (url, request) => send(url, { ...request, body: withTwoGuesses(request?.body) });
    // The static site asks a worker.
    Worker.prototype.postMessage = function (message) {
      post.call(this, { ...message, request: withTwoGuesses(message.request) });
    };
  });
  await open(page, "mastermind", { role: "in-mind" });
  await followHints(page, () => key("send").click());
  await assertEnding(page, /You have won!/);
});
