// What only the static site has to keep.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, pageTest, site } from "./harness.js";
import { act, open, settle } from "./playing.js";

const WIDE = Array(9).fill(".".repeat(12)).join("/");

test("it has at most 2.5 MiB when compressed", () => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  assert.ok(sizes.reduce((a, b) => a + b) <= 2.5 * 2 ** 20);
});

pageTest("it asks for nothing but its own files", async (page) => {
  const asked = [];
  page.context().on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  for (const game of ["connect4", "mastermind", "battleship", "souls"]) await open(page, game);
  assert.ok(asked.includes(`GET ${address}spielzug.wasm`));
  assert.deepEqual(
    asked.filter((request) => !request.startsWith(`GET ${address}`) && !request.startsWith("GET data:")),
    [],
  );
});

pageTest("a search holds nothing up, keeps to its time, and can be stopped", async (page) => {
  await open(page, "connect4");
  const outcome = await page.evaluate(async (wide) => {
    const { send } = await import("./connection.js");
    const never = new AbortController().signal;
    const stop = new AbortController();
    const endless = () => send(`solve connect4 ${wide} ms=999999999`, stop.signal).catch((error) => error.name);
    const searches = [endless()];
    const beside = await send("solve connect4 4453", never);
    // These take every place, so the last request gets one only if they are really ended.
    searches.push(...Array.from({ length: 5 }, endless));
    const last = send(`solve connect4 ${wide} ms=50`, never);
    setTimeout(() => stop.abort(), 200);
    return [beside, [...new Set(await Promise.all(searches))], (await last).split(" ")[1]];
  }, WIDE);
  assert.deepEqual(outcome, ["= -2", ["AbortError"], "out-of-reach"]);
});

pageTest(
  "a module that does not load is named, and can be tried again",
  async (page, key) => {
    await page.route("**/spielzug.wasm", (route) => route.fulfill({ status: 404, body: "not here" }), { times: 1 });
    await page.goto(address);
    await settle(page);
    assert.match(await page.textContent(".notice"), /could not be loaded/);
    await act(page, () => key("retry").click());
    await key("column-4").waitFor();
  },
  { expectedErrors: /Failed to load resource/ },
);
