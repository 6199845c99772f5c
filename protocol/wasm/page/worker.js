// Answers one request after the other, away from the page's own thread.
import { startEngine } from "./engine.js";

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;

addEventListener("message", async ({ data: { module, request, seed } }) => {
  try {
    engine ??= startEngine(module);
    postMessage({ reply: (await engine)(request, seed) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
