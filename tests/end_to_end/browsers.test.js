// What every browser has to do, in the real windows of Chromium, Firefox and WebKit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { Browser } from "./browser.js";
import { linkTo } from "./host.js";
import { LISTENING, hearsMusic } from "./listener.js";
import { until } from "./screen.js";
import { GAME, scratchFolder, xdotool } from "./window.js";

const native = (...words) => JSON.parse(execFileSync(GAME, words.map(String)));
const MODES = [...fs.readFileSync("src/rules/mode.rs", "utf8").matchAll(/^ +[A-Z]\w+ = "([\w-]+)",$/gm)].map(([, name]) => name);
const T_IN_ZEN = 'mode = "zen"\nqueue = "TTTTT"';

/** The desktop's clipboard, as any other program has it. */
const clipboard = {
  read: () => execFileSync("xclip", ["-selection", "clipboard", "-out"], { encoding: "utf8" }),
  write: (input, type = "UTF8_STRING") => execFileSync("xclip", ["-selection", "clipboard", "-target", type], { input, stdio: ["pipe", "ignore", "ignore"] }),
};

let replays;
/** The bot's game in each mode, played natively. */
function recordReplays(t) {
  const folder = scratchFolder(t);
  const [setup, file] = ["setup.toml", "game.cubefall"].map((name) => path.join(folder, name));
  return MODES.map((mode) => {
    fs.writeFileSync(setup, `mode = "${mode}"\nseed = 11`);
    native("bot", setup, "--pieces", 60, "--record", file);
    const link = fs.readFileSync(file, "utf8").trim();
    return { mode, fragment: link.slice(link.indexOf("#") + 1), hash: native("run", file).hash };
  });
}

/** Runs in the page. A key that nobody has claimed by the end of its dispatch is the browser's. */
function noteKeys() {
  window.claimed = {};
  const note = (event) => setTimeout(() => (window.claimed[event.code] = event.defaultPrevented));
  addEventListener("keydown", note, true);
}

for (const name of process.env.CUBEFALL_BROWSERS?.split(" ") ?? ["Chromium", "Firefox", "WebKit"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await Browser.start(name)));
    after(() => browser?.stop());

    test("sound starts at the first gesture, keys clear a row, and the game outlasts F5", async (t) => {
      const game = await browser.open(t, LISTENING);
      await game.sees("Play");
      assert.equal(await game.evaluate(() => Boolean(window.audio)), false);
      await game.click("Play");
      await game.clearARowByKeys();
      game.keys("Escape");
      await hearsMusic(game);
      game.keys("F5");
      await game.sees("High score 10");
      await game.click("Continue Classic");
      await game.sees(/Paused.*lines=1/);
    });

    test("a replay of every mode ends on the native hash", async (t) => {
      assert.ok(MODES.includes("unfold"));
      replays ??= recordReplays(t);
      const game = await browser.open(t);
      for (const { mode, fragment, hash } of replays) {
        await game.evaluate((fragment) => (location.hash = fragment), fragment);
        await game.sees(/Take over.*pieces=\d /);
        game.keys("End");
        await until(`the hash of ${mode}`, async () => (await game.readout()).includes(`hash: ${hash}`));
        game.keys("Escape");
        await game.sees("Modes");
      }
    });

    test("a click or a key copies to the desktop's clipboard, and Ctrl+V pastes from it", async (t) => {
      const game = await browser.open(t, { query: linkTo(T_IN_ZEN) });
      game.keys("space Escape");
      await game.sees(/Paused.*pieces=1/);
      const [, hash] = (await game.readout()).match(/hash: (\w+)/);
      await game.click("Share");
      for (const copy of [() => game.click("Copy a link to the replay"), () => game.keys("Return")]) {
        clipboard.write("nothing yet");
        await copy();
        await until("the link", () => clipboard.read().startsWith(game.address));
        assert.equal(native("run", clipboard.read()).hash, hash);
      }
      await game.sees("Copied");
      clipboard.write('mode = "zen"\nqueue = "S"');
      game.keys("ctrl+v");
      await game.sees("piece=S");
    });

    test("the Paste button reads the clipboard", async (t) => {
      const game = await browser.open(t);
      // xclip offers one type, and WebKit reads no other.
      clipboard.write(T_IN_ZEN, name === "WebKit" ? "text/plain;charset=utf-8" : undefined);
      await game.click("Replays");
      await game.click("Paste");
      await game.allowPasting();
      await game.sees("piece=T");
    });

    test("the Open button asks for a file, and opens it", async (t) => {
      const game = await browser.open(t);
      await game.click("Replays");
      await game.click("Open a file");
      await game.chooseFile(path.resolve("tests/inputs/fumen-unlocked-piece.txt"));
      await game.sees("piece=I");
    });

    test("a key is held for as long as it was down, though the page stood still", async (t) => {
      const game = await browser.open(t, { query: linkTo('mode = "sprint"\nqueue = "OOO"\nhandling = { arr_ms = 0 }') });
      await game.sees("piece=O 0 4");
      for (const [key, seconds, column] of [["Right", 0.02, 5], ["Left", 0.3, 0]]) {
        await game.duringAStall(() => xdotool("keydown", key, "sleep", seconds, "keyup", key));
        await game.sees(`piece=O 0 ${column}`);
      }
    });

    test("a slash, a quote and a backtick are the game's, and chords, F11 and F12 the browser's", async (t) => {
      const before = `(${noteKeys})(); localStorage.setItem("cubefall/settings.toml", '[keys]\\ndrop = ["Slash", "Apostrophe", "GraveAccent"]')`;
      const game = await browser.open(t, { query: linkTo(T_IN_ZEN), before: `() => { ${before} }` });
      game.keys("slash apostrophe grave");
      await game.sees("pieces=3");
      await game.frames();
      assert.deepEqual(await game.evaluate(() => window.claimed), { Slash: true, Quote: true, Backquote: true });
      // Real ones would open the browser's own windows.
      const isClaimed = (init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
      const chords = ["altKey", "metaKey"].map((modifier) => ({ code: "Slash", [modifier]: true }));
      for (const init of [{ code: "F11" }, { code: "F12" }, ...chords]) assert.equal(await game.evaluate(isClaimed, init), false, init.code);
      game.keys("Escape");
      await game.sees(/Paused.*pieces=3/);
      game.keys("ctrl+r");
      await game.sees("Continue Zen");
    });

    test("Shift+Tab goes back, and Tab leaves the page from the end of a menu", async (t) => {
      const game = await browser.open(t);
      // A driven WebKit has nowhere else for the focus to go.
      await game.evaluate(() => document.body.prepend(document.createElement("input")));
      const focused = () => game.evaluate(() => (document.hasFocus() && document.activeElement.closest("#stage") ? document.activeElement.textContent : "outside"));
      const comesTo = (name) => until(async () => `${name}, not ${await focused()}`, async () => (await focused()).startsWith(name));
      for (const [key, name] of [["Tab", "Journey"], ["shift+Tab", "Play"], ["shift+Tab", "outside"]]) {
        game.keys(key);
        await comesTo(name);
      }
    });
  });
}
