import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pastesWhatItCopied, playsAndKeepsItsScore, restsWhenPaused } from "./desktop.js";
import { PIT, TRIAD, until } from "./screen.js";
import { CLASSIC, GAME, Window, scratchFolder, xdotool } from "./window.js";

test("a cleared row is the high score after quitting and starting again", async (t) => {
  const home = scratchFolder(t);
  await playsAndKeepsItsScore(() => Window.open(t, home));
  assert.ok(fs.existsSync(path.join(home, ".local/share/cubefall/records.toml")));
});

test("a game runs to its end, and losing the focus pauses the next", async (t) => {
  const game = await Window.open(t, scratchFolder(t), CLASSIC);
  game.keys("space ".repeat(8).trim());
  await game.sees("Game over");
  await game.click("Play again");
  await game.sees("pieces=0");
  xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""));
  await game.sees("Paused");
});

test("a simulated pad is found when plugged in, plays, and pauses when pulled out", async (t) => {
  const home = scratchFolder(t);
  const game = await Window.open(t, home);
  const device = path.join(home, "js0");
  execFileSync("mkfifo", [`${device}.new`]);
  const pad = fs.openSync(`${device}.new`, "r+");
  fs.renameSync(`${device}.new`, device);
  // The kernel's js_event: a time, a value, a kind (1 is a button and 2 an axis) and a number.
  const flick = (kind, number, value) => {
    for (const now of [value, 0]) fs.writeSync(pad, Uint8Array.of(0, 0, 0, 0, now, now >> 8, kind, number));
  };
  await game.sees("Gamepad connected");
  flick(1, 0, 1);
  await game.sees("piece=I 0 3");
  flick(2, 0, -32767);
  await game.sees("piece=I 0 2");
  fs.rmSync(device);
  fs.closeSync(pad);
  await game.sees("Paused");
});

test("the tune reaches the sound device", async (t) => {
  const home = scratchFolder(t);
  const capture = path.join(home, "sound.raw");
  fs.writeFileSync(path.join(home, ".asoundrc"), `pcm.!default { type file; slave.pcm null; file "${capture}" }`);
  await Window.open(t, home);
  const loud = () => fs.existsSync(capture) && new Set(fs.readFileSync(capture).subarray(0, 1 << 20)).size > 200;
  await until("sound in the capture", loud);
});

test("with no display there is one plain message", (t) => {
  const { status, stderr } = spawnSync(GAME, [], { env: { HOME: scratchFolder(t) }, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /cannot open a window/);
  assert.doesNotMatch(stderr, /panicked/);
});

test("the pit is played by keys from both cameras, and Triad on each of its walls", async (t) => {
  const home = scratchFolder(t);
  const opened = (setup) => {
    fs.writeFileSync(path.join(home, "setup.toml"), setup);
    return Window.open(t, home, { flags: [path.join(home, "setup.toml")] });
  };
  const pit = await opened(PIT);
  await pit.sees("piece=I3");
  pit.keys("w Left space");
  await pit.sees("lines=1");
  await pit.sees("piece=I3");
  pit.keys("v z Left space");
  await pit.sees("lines=2");
  await pit.kill();

  const triad = await opened(TRIAD);
  triad.keys("3");
  await triad.sees(/piece=O.*wall=right/);
  triad.keys("Up space 1 Down space 2 Right space");
  await triad.sees("lines=3");
});

test("a code that is copied opens again when it is pasted", async (t) => {
  await pastesWhatItCopied(await Window.open(t, scratchFolder(t), CLASSIC));
});

test("a paused game draws no frames, and a key wakes it", async (t) => {
  await restsWhenPaused(await Window.open(t, scratchFolder(t), CLASSIC));
});

test("kills during saving lose no earlier record", async (t) => {
  const home = scratchFolder(t);
  const folder = path.join(home, ".local/share/cubefall");
  fs.cpSync("tests/fixtures/v1/profile", folder, { recursive: true });
  const classic = () => fs.readFileSync(path.join(folder, "records.toml"), "utf8").match(/\[\[record\]\]\nboard = "classic"[^[]*/g);
  const before = classic();
  for (let kill = 0; kill < Number(process.env.CUBEFALL_KILLS ?? 6); kill++) {
    const game = await Window.open(t, home, { flags: ["--mode", "zen"] });
    // Each pause is a save, so the disk is busy for as long as these last.
    const typing = spawn("xdotool", ["key", "--delay", "1", ..."space p p ".repeat(60).trim().split(" ")]);
    const typed = once(typing, "exit");
    if (kill === 0) await until("the first save", () => fs.readFileSync(path.join(folder, "records.toml"), "utf8").includes('mode = "zen"'));
    await sleep(80 + ((kill * 37) % 200));
    await Promise.all([game.kill(), typed]);
    assert.deepEqual(classic(), before);
  }
  const game = await Window.open(t, home);
  await game.click("Continue Zen");
  await game.sees("Paused");
  assert.deepEqual(fs.readdirSync(folder, { recursive: true }).filter((name) => name.includes("damaged")), []);
});

test("the bot plays every mode in the window, and more cubes take no more draw calls", (t) => {
  const { scenes, play, moments } = JSON.parse(execFileSync(GAME, ["bench", "--seconds", "12"], { env: { ...process.env, HOME: scratchFolder(t) } }));
  assert.ok(play.games >= 6 && play.frames > 50);
  assert.equal(moments.filter((moment) => moment.frames > 1).length, 4);
  assert.deepEqual(scenes.map((scene) => scene.draw_calls), scenes.map((scene) => scene.draw_calls_with_fewer_cubes));
});
