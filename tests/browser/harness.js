// Starts the server and a browser for the tests of a file. Any error on a page fails a test.
// SPIELZUG names the program. BROWSER is "chromium", the default, or "firefox". With SHOTS set to a folder, `look`
// puts pictures there. With SITE set to the folder of the static site, the tests run against that.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const program = process.env.SPIELZUG;
export const folder = mkdtempSync(join(tmpdir(), "spielzug-"));
export const site = process.env.SITE;
export let address;
let server, browser;

const PHONE = { width: 390, height: 720 };
const LAPTOP = { width: 1280, height: 760 };
const PROJECTOR = { width: 1920, height: 1080 };

/** The options of a `pageTest` on a phone that is set to German. */
export const GERMAN_PHONE = { locale: "de", viewport: PHONE };

const pathOf = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

function launch() {
  if (process.env.BROWSER === "firefox") {
    // This channel drives an ordinary Firefox, and not Playwright's own build. Playwright 1.65 sends it a command that
    // Firefox ESR 153 lacks, so package.json asks for 1.64.
    const firefoxUserPrefs = { "ui.prefersReducedMotion": 1 };
    return firefox.launch({ channel: "moz-firefox", executablePath: pathOf("firefox-esr"), firefoxUserPrefs });
  }
  const executablePath = process.env.CHROMIUM ?? pathOf("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Python's server sends no special header. The site lies in a folder below its root, as on a course's page. */
async function hostSite() {
  const words = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", dirname(site)];
  server = spawn("python3", words, { stdio: ["ignore", "pipe", "ignore"] });
  const [root] = String((await once(server.stdout, "data"))[0]).match(/http:[^)]+/);
  return `${root}${basename(site)}/`;
}

async function startServer() {
  server = spawn(program, ["serve", "--port", "0", "--seed", "1", "--follow", join(folder, "live")], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new URL("/", String((await once(server.stdout, "data"))[0]).trim()).href;
}

before(async () => {
  address = await (site ? hostSite() : startServer());
  browser = await launch();
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

/** Does for the static site what `--seed` does for the server. */
function countSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  let seed = 0n;
  crypto.getRandomValues = (values) => (values instanceof BigUint64Array ? values.fill(++seed) : draw(values));
}

/** A function that finds an element of `page` by its `data-key`. */
export const keysOf = (page) => (key) => page.locator(`[data-key="${key}"]`);

/**
 * A test with a page of its own. Its `body` gets the page and its `keysOf`. The options are those of a browser
 * context; `expectedErrors`, a pattern for the errors that the test causes on purpose; and `needsServer`.
 */
export function pageTest(name, body, { expectedErrors, needsServer, ...options } = {}) {
  test(name, { skip: Boolean(site && needsServer) }, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", locale: "en", viewport: LAPTOP, ...options });
    if (site) await context.addInitScript(countSeeds);
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    try {
      const page = await context.newPage();
      await body(page, keysOf(page));
    } finally {
      await context.close();
      assert.deepEqual(
        errors.filter((error) => !expectedErrors?.test(error)),
        [],
      );
    }
  });
}

/** Checks that all of an element is on the screen, and that nothing covers its middle. */
export async function assertInView(locator) {
  const isInView = await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
  assert.ok(isInView, `${locator} is out of view`);
}

async function assertAccessible(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], `axe finds faults in ${name}`);
}

async function photograph(page, name) {
  for (const viewport of [PHONE, LAPTOP, PROJECTOR]) {
    await page.setViewportSize(viewport);
    for (const theme of ["light", "dark"]) {
      await setTheme(page, theme);
      const language = await page.getAttribute("html", "lang");
      const path = join(process.env.SHOTS, `${name}-${viewport.width}-${language}-${theme}.png`);
      await page.screenshot({ path });
    }
  }
}

const setTheme = (page, theme) => page.evaluate((theme) => (document.documentElement.style.colorScheme = theme), theme);

async function switchLanguage(page) {
  await keysOf(page)("language").dispatchEvent("click");
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
}

/**
 * Checks that the page fits a phone and a laptop, and that axe finds no fault in either theme. A page that
 * `keepsLanguage` is photographed in one language only, since a change would clear its notice.
 */
export async function look(page, name, { keepsLanguage = false } = {}) {
  const viewport = page.viewportSize();
  if (process.env.SHOTS) await photograph(page, name);
  if (process.env.SHOTS && !keepsLanguage) {
    await switchLanguage(page);
    await photograph(page, name);
    await switchLanguage(page);
  }
  for (const [size, theme] of [
    [PHONE, "dark"],
    [LAPTOP, "light"],
  ]) {
    await page.setViewportSize(size);
    await setTheme(page, theme);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
    await assertAccessible(page, name);
  }
  await page.setViewportSize(viewport);
}
