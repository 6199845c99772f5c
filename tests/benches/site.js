// How long a perfect move takes on the static site, each in a new instance, whose table is empty.
//
//     node tests/benches/site.js SITE POSITIONS
//
// POSITIONS is the folder with Pascal Pons's test sets. Node has the same engine as Chromium.
const { readFileSync } = require("node:fs");

async function main([site, positions]) {
  const { startEngine } = await import(`data:text/javascript;base64,${readFileSync(`${site}/engine.js`, "base64")}`);
  const module = await WebAssembly.compile(readFileSync(`${site}/spielzug.wasm`));
  for (const set of ["begin-hard", "begin-medium", "middle-medium"]) {
    const times = [];
    for (const line of readFileSync(`${positions}/${set}.txt`, "utf8").trim().split("\n")) {
      const [moves] = line.split(" ");
      const start = performance.now();
      const reply = (await startEngine(module))(`choose connect4 ${moves} ${moves.length % 2 ? "yellow" : "red"}`);
      times.push(performance.now() - start);
      if (!reply.startsWith("=")) throw new Error(reply);
    }
    times.sort((a, b) => a - b);
    console.log(`${set}: median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`);
  }
}

main(process.argv.slice(2));
