// What must hold on every desktop. Each function takes a window of that desktop, or a way to open one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { until } from "./screen.js";
import { GAME, colourCount } from "./window.js";

const MODES = [...fs.readFileSync("src/rules/mode.rs", "utf8").matchAll(/^ {8}\w+ = "([\w-]+)",$/gm)].map(([, name]) => name);
const QUIET_MS = 2000;

const native = (...words) => JSON.parse(execFileSync(GAME, words.map(String)));

export async function playsAndKeepsItsScore(open) {
  const game = await open();
  game.keys("Return");
  await game.clearARowByKeys();
  assert.ok(colourCount(game.id) > 5000, "the window shows a lit scene");
  await game.quitFromPlay();
  await (await open()).sees("High score 10");
}

/** `show` opens a replay's file, and returns the window that shows it. */
export async function givesTheNativeHashes(folder, show) {
  assert.ok(MODES.includes("classic"));
  for (const mode of MODES) {
    const [setup, replay] = ["toml", "cubefall"].map((extension) => path.join(folder, `${mode}.${extension}`));
    fs.writeFileSync(setup, `mode = "${mode}"\nseed = 11`);
    native("bot", setup, "--pieces", 40, "--record", replay);
    const [game, { hash }] = [await show(replay), native("run", replay)];
    await game.sees("Take over");
    game.keys("End");
    await until(`the hash of ${mode}`, () => game.readout().includes(`hash: ${hash}`));
    game.keys("Escape");
    await game.sees("Modes");
  }
}

/** The game is Classic on seed 1. */
export async function restsWhenPaused(game) {
  await game.clearARowByKeys();
  await until("frames to be counted", async () => (await game.framesIn(300)) > 1);
  game.keys("Escape");
  await game.sees("Paused");
  await until("a time without a frame", async () => (await game.framesIn(QUIET_MS)) === 0);
  assert.ok(colourCount(game.id) > 1000, "the picture stays");

  // Just after one of the few frames that it draws unasked, only the key can bring the next.
  await until("a frame that nothing asked for", () => game.framesIn(50));
  const frames = game.framesIn(QUIET_MS);
  game.keys("Escape");
  assert.ok((await frames) > 1, "a key wakes it");
  await until("the game to go on", async () => !(await game.text()).includes("Paused"));
  assert.ok(colourCount(game.id) > 5000, "it draws again");
}

/** The game is Classic on seed 1. */
export async function pastesWhatItCopied(game) {
  await game.clearARowByKeys();
  game.keys("Escape");
  await game.click("Share");
  await game.click("Copy the replay's code");
  await game.sees("Copied");
  game.keys("ctrl+v");
  await game.sees(/Take over.*lines=1/);
}
