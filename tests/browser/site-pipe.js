// Answers the protocol on stdin with the WebAssembly module of the static site: node site-pipe.js SITE
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const site = process.argv[2];
// Node would take a file outside this package for a script, and not for a module.
const { startEngine } = await import(`data:text/javascript;base64,${readFileSync(`${site}/engine.js`, "base64")}`);
const answer = await startEngine(await WebAssembly.compile(readFileSync(`${site}/spielzug.wasm`)));
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(line);
  if (reply) console.log(reply);
  if (line === "quit") break;
}
