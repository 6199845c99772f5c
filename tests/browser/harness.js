// Starts the server and Chromium for the tests of a file. Any error in the console fails a test.
// SPIELZUG names the program. With SHOTS set to a folder, each page is photographed in four looks.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const program = process.env.SPIELZUG;
export const folder = mkdtempSync(join(tmpdir(), "spielzug-"));
export let address;
let server, browser;

before(async () => {
  server = spawn(program, ["serve", "--port", "0", "--seed", "1", "--follow", join(folder, "live")], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  address = new URL("/", String((await once(server.stdout, "data"))[0]).trim()).href;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

/** A test with a page of its own. Its `body` also gets `key`, which finds an element by its `data-key`. */
export function pageTest(name, body) {
  test(name, async () => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en",
      viewport: { width: 1200, height: 760 },
    });
    const [page, errors] = [await context.newPage(), []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    try {
      await body(page, (key) => page.locator(`[data-key="${key}"]`));
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}

/** Checks that the page fits a phone, and takes the pictures. */
export async function look(page, name) {
  for (const [width, colorScheme] of [
    [375, "light"],
    [375, "dark"],
    [1200, "dark"],
    [1200, "light"],
  ]) {
    await page.setViewportSize({ width, height: 760 });
    await page.emulateMedia({ colorScheme });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${name}-${width}-${colorScheme}.png`), fullPage: true });
  }
}

const settled = (page) => page.locator(".stage[data-ready], .stage[data-state=won], .stage[data-state=draw]").waitFor();
export const isOver = async (page) => (await page.locator(".stage[data-state=turn]").count()) === 0;

/** Does something that changes the board, and waits until a person is to move again. */
export async function act(page, action) {
  await settled(page);
  await page.evaluate(() =>
    ["data-ready", "data-state"].forEach((name) => document.querySelector(".stage").removeAttribute(name)),
  );
  await action();
  await settled(page);
}
