// The desktop's time to its first frame with an empty profile, a heavy player's, and ten times that.
// Usage: xvfb-run -a node benches/launch.js [PROGRAM], after `cargo build --release`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PROGRAM = process.argv[2] ?? "target/release/cubefall";
const ROUNDS = 9;
/** A heavy player has played on each day of a year: in three launches, three daily races and the daily puzzle. */
const HEAVY_DAYS = 365;
const EACH_DAY = 3;
const BOARDS = ["classic", "marathon", "ultra", "zen", "unfold"];
const SECONDS_A_DAY = 86_400;
const TODAY = Math.floor(Date.now() / 1000 / SECONDS_A_DAY);

/** @param {string} board @param {number} day @param {number} nth @returns {string} */
function record(board, day, nth) {
  const figures = `score = ${9000 - nth}\ntime_ms = 120000\nlines = 40\nlevel = 5\npieces = 110\nkeys = 400\nfaults = 20`;
  return `[[record]]\nboard = "${board}"\nranking = "score"\nid = ${day * 100 + nth}\ndate = ${day * SECONDS_A_DAY}\n${figures}\n`;
}

/** @param {number} days @returns {string} */
function recordsOf(days) {
  const [writers, tables] = [[], []];
  for (let day = TODAY - days; day < TODAY; day++) {
    const date = new Date(day * SECONDS_A_DAY * 1000).toISOString().slice(0, 10);
    for (let nth = 0; nth < EACH_DAY; nth++) {
      writers.push(`  [${day * 1e10 + nth}, 200, 12, 1800000, 2500, 950, 9000, 400],`);
      tables.push(record(`daily ${date}`, day, nth));
    }
    tables.push(`[[daily]]\nday = ${day}\ndate = ${day * SECONDS_A_DAY}\ntries = 2\ntime_ms = 45000\nstars = 3\nhelped = false\n`);
  }
  for (const [index, board] of BOARDS.entries()) {
    for (let nth = 0; nth < 10; nth++) tables.push(record(board, TODAY - 1, 10 * (index + 1) + nth));
  }
  return ["version = 2", "backed_up = 0", "writers = [", ...writers, "]", ...tables, "[end]\n"].join("\n");
}

/** The game writes its readout as it submits a frame. @param {string} records @returns {Promise<number>} in ms */
async function launch(records) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cubefall-launch-"));
  const readout = path.join(folder, "readout");
  if (records) fs.writeFileSync(path.join(folder, "records.toml"), records);
  const began = performance.now();
  const game = spawn(PROGRAM, ["--data-dir", folder], { env: { ...process.env, CUBEFALL_READOUT: readout } });
  while (!fs.statSync(readout, { throwIfNoEntry: false })?.size) await sleep(2);
  const ms = performance.now() - began;
  if (records && !fs.readFileSync(readout, "utf8").includes("High score")) throw new Error("the records were not read");
  game.kill();
  await once(game, "exit");
  fs.rmSync(folder, { recursive: true });
  return ms;
}

const profiles = { empty: "", heavy: recordsOf(HEAVY_DAYS), "ten times heavy": recordsOf(10 * HEAVY_DAYS) };
const times = Object.fromEntries(Object.keys(profiles).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, records] of Object.entries(profiles)) times[name].push(await launch(records));
}
for (const [name, records] of Object.entries(profiles)) {
  const median = times[name].toSorted((a, b) => a - b)[ROUNDS >> 1];
  console.log(`${name}, ${records.length} bytes: ${median.toFixed(0)} ms`);
}
