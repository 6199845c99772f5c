// Carries a request to a worker. On the static site, this takes the place of the module that asks the server.
//
// A worker that is searching hears nothing, and memory that it could share with the page would need special
// headers. So a search is stopped by ending its worker.
import { NoReply } from "./no-reply.js";
import { say } from "./wording.js";

/** So many requests are worked on at once, so that a move need not wait for an analysis. The others wait. */
const MAX_WORKERS = 4;
/** A request that nobody waits for may take so many more milliseconds. Most are done by then, and keep their worker. */
const GRACE_MS = 50;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker[]} */
const idleWorkers = [];
let freePlaces = MAX_WORKERS;
/** @type {((value?: unknown) => void)[]} */
const waitingForPlace = [];

async function compile() {
  const response = await fetch(new URL("spielzug.wasm", import.meta.url));
  // `compileStreaming` would insist on a media type that older servers do not know.
  return WebAssembly.compile(await response.arrayBuffer());
}

async function loadModule() {
  try {
    return await (compiled ??= compile());
  } catch {
    compiled = undefined;
    throw new NoReply(say("not-loaded"));
  }
}

async function takePlace() {
  if (freePlaces > 0) freePlaces -= 1;
  else await new Promise((resolve) => waitingForPlace.push(resolve));
}

function leavePlace() {
  const next = waitingForPlace.shift();
  if (next) next();
  else freePlaces += 1;
}

/**
 * The worker's reply. After a failure, the worker is of no more use.
 * @param {Worker} worker
 * @param {{ module: WebAssembly.Module, request: string, seed: bigint }} message
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
function ask(worker, message, signal) {
  const answered = new AbortController();
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("reply" in data ? resolve(data.reply) : reject(new Error(data.failure)));
    worker.onerror = () => reject(new NoReply(say("not-loaded")));
    const giveUp = () => setTimeout(() => reject(signal.reason), GRACE_MS);
    signal.addEventListener("abort", giveUp, { signal: answered.signal });
    worker.postMessage(message);
  });
  return reply.finally(() => answered.abort());
}

/**
 * The reply line to one request.
 * @param {string} request
 * @param {AbortSignal} signal
 */
export async function send(request, signal) {
  const module = await loadModule();
  await takePlace();
  let worker;
  try {
    signal.throwIfAborted();
    worker = idleWorkers.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    const reply = await ask(worker, { module, request, seed }, signal);
    idleWorkers.push(worker);
    return reply;
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    leavePlace();
  }
}
