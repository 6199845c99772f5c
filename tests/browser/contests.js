// Contests for the tests of the reports.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folder, program } from "./harness.js";

const FIRST_NAMES = ["Anna-Katharina", "Maximilian", "Zoë Charlotte", "Konstantin", "Ngozi Adaeze", "Jean-Baptiste"];
const LAST_NAMES = ["Müller-Lüdenscheidt", "von Hohenzollernberg", "Papadimitriou-Schwarz", "Wojciechowski"];

/** 24 of them. */
export const LONG_NAMES = LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`));

/** So many players with long names and unequal strength at Connect Four. */
export const classOf = (count) =>
  Object.fromEntries(LONG_NAMES.slice(0, count).map((name, index) => [name, `minimax:${1 + (index % 4)}`]));

/** A bot that misbehaves in one of the ways of `mock.sh`. */
export const mock = (mode) => `cmd:sh ${fileURLToPath(new URL("../bots/mock.sh", import.meta.url))} ${mode}`;

/** Writes a tournament file, and gives the arguments that play it into the folder `out`. */
export function tournament(name, settings, players, out = name) {
  const keys = { game: "connect4", seed: 1, move_time: "60s", start_time: "600s", ...settings };
  const lines = (table) => Object.entries(table).map((pair) => pair.map((part) => JSON.stringify(part)).join(" = "));
  const file = join(folder, `${name}.toml`);
  writeFileSync(file, [...lines(keys), "[players]", ...lines(players)].join("\n"));
  return ["tournament", file, "--out", join(folder, out)];
}

/** Runs the program, and gives the address of the report that it has written into the folder `name`. */
export function reportOf(name, args) {
  const report = join(folder, name, "report.html");
  if (!existsSync(report)) execFileSync(program, args, { stdio: "ignore" });
  return `file://${report}`;
}

/** Plays a tournament, unless another test has, and gives the address of its report. */
export const played = (name, settings, players) => reportOf(name, tournament(name, settings, players));

export const standingsOf = (name) => JSON.parse(readFileSync(join(folder, name, "standings.json"), "utf8"));

/**
 * Puts the first games of a finished contest into the folder that the server follows. It gives a function that adds
 * so many more.
 */
export function goLive(name, games) {
  const lines = readFileSync(join(folder, name, "journal.jsonl"), "utf8").split(/(?<=\n)/);
  const add = (count) => appendFileSync(join(folder, "live", "journal.jsonl"), lines.splice(0, count).join(""));
  rmSync(join(folder, "live"), { recursive: true, force: true });
  mkdirSync(join(folder, "live"));
  add(1 + games);
  return add;
}

/** Runs the program for as long as `body` takes. */
export async function whileRunning(args, body) {
  const run = spawn(program, args, { stdio: "ignore" });
  const ended = once(run, "exit");
  try {
    await body();
  } finally {
    run.kill();
    await ended;
  }
}
