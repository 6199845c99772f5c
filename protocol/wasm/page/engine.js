// The protocol in a compiled `spielzug.wasm`. `src/lib.rs` says what its two functions do.

/** @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, answer(seed: bigint): number }} Exports */

/**
 * Gives a function from a request line to its reply, which is empty for an empty line or a comment.
 * Its second argument is the seed for a request that has none.
 * @param {WebAssembly.Module} module
 */
export async function startEngine(module) {
  const instance = await WebAssembly.instantiate(module, { clock: { now: () => performance.now() } });
  const { memory, buffer, answer } = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  function bytesOfLine(length) {
    // This may grow the memory, which then has a new `ArrayBuffer`.
    const start = buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  }

  return (/** @type {string} */ line, seed = 0n) => {
    const request = new TextEncoder().encode(line);
    bytesOfLine(request.length).set(request);
    return new TextDecoder().decode(bytesOfLine(answer(seed)));
  };
}
