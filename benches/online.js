// node benches/online.js SECONDS ROOMSxPLAYERS... loads a server of its own on loopback, and prints a line for each load.
// It needs Linux, and `cargo build --release --features server`.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const GAME = path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "release/cubefall");
const SAMPLES = 6;
const TICKS_A_SECOND = 100;
/** Two pieces a second, as a good player places them, and rounds of at most about 75 seconds. */
const BOTS = ["--level", "2", "--pace-ms", "500", "--pieces", "150"];

/** @param {number} pid @returns {{ seconds: number, megabytes: number }} its processor time and resident memory */
function usage(pid) {
  const fields = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  const kilobytes = Number(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
  return { seconds: (Number(fields[13]) + Number(fields[14])) / TICKS_A_SECOND, megabytes: Math.round(kilobytes / 100) / 10 };
}

/** @param {string} setup @param {number} seconds @param {string} load @returns {Promise<object>} */
async function measure(setup, seconds, load) {
  const [rooms, players] = load.split("x");
  const server = spawn(GAME, ["serve", "--listen", "127.0.0.1:0", "--per-address", "10000"]);
  const { address } = JSON.parse(String(await once(server.stderr, "data")).split("\n")[0]);
  server.stderr.resume();
  const samples = [];
  const sampling = setInterval(() => samples.length < SAMPLES && samples.push(usage(server.pid)), (seconds * 1000) / SAMPLES);
  const flags = ["--server", `ws://${address}`, "--rooms", rooms, "--players", players, "--seconds", String(seconds), ...BOTS];
  try {
    const { stdout } = await promisify(execFile)(GAME, ["bot", setup, ...flags], { maxBuffer: 1 << 26 });
    const core = Math.round((samples.at(-1).seconds / seconds) * 1000) / 10;
    return { load, ...JSON.parse(stdout), players: rooms * players, percent_of_a_core: core, megabytes: samples.map(({ megabytes }) => megabytes) };
  } finally {
    clearInterval(sampling);
    server.kill();
  }
}

const [seconds, ...loads] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(tmpdir(), "cubefall-"));
fs.writeFileSync(path.join(folder, "setup.toml"), 'mode = "versus"');
for (const load of loads) console.log(JSON.stringify(await measure(path.join(folder, "setup.toml"), Number(seconds), load)));
fs.rmSync(folder, { recursive: true });
