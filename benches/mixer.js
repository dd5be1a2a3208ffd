// The share of a core that each tune takes in wasm, with every layer playing. Run ./build-web.sh first.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import vm from "node:vm";

const RATE = 44100;
const QUANTUM_FRAMES = 128;
/** Longer than any tune, so that its busiest bars count. */
const SECONDS = 210;
// As src/audio/message.rs writes them: playing, in focus, both volumes at 100, layer 4 and no danger.
const EVERY_LAYER = Uint8Array.of(0, ...new Uint8Array(Int16Array.of(0, 1, 100, 100, 4, 0).buffer));
const TUNE = 3;

const Synth = vm.runInThisContext(`${fs.readFileSync("web/synth.js", "utf8")}; Synth`);
const module = new WebAssembly.Module(execFileSync("xz", ["-dc", "dist/web/cubefall.wasm.xz"], { maxBuffer: Infinity }));

/** @param {() => void} work @returns {number} */
function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const name of fs.readdirSync("assets/tunes")) {
  const synth = new Synth(new WebAssembly.Instance(module, Synth.importsFor(module)));
  const tune = Uint8Array.of(TUNE, ...fs.readFileSync(`assets/tunes/${name}`));
  const [left, right] = [new Float32Array(QUANTUM_FRAMES), new Float32Array(QUANTUM_FRAMES)];
  synth.receive(EVERY_LAYER);
  const readingMs = cpuMs(() => synth.receive(tune));
  const mixingMs = cpuMs(() => {
    for (let frame = 0; frame < SECONDS * RATE; frame += QUANTUM_FRAMES) synth.fill(left, right);
  });
  if (left.every((sample) => sample === 0)) throw new Error(`${name} was silent`);
  console.log(`${name}: ${((100 * mixingMs) / 1000 / SECONDS).toFixed(2)}% of a core, and ${readingMs.toFixed(1)} ms to read`);
}
