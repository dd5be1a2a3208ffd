import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { linkTo } from "./host.js";
import { DESKTOP, PHONE, Page } from "./page.js";
import { until } from "./screen.js";

const CLASSIC = "?mode=classic&seed=1";
const keptOffline = (game) => until("the worker", () => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));

test("gzipped, the page and its code are at most 750 KB, and the whole site 1.5 MB", () => {
  const files = fs.readdirSync("dist/web", { recursive: true }).filter((name) => fs.statSync(`dist/web/${name}`).isFile());
  const sizeOf = (names) => names.reduce((sum, name) => sum + gzipSync(fs.readFileSync(`dist/web/${name}`)).length, 0);
  const code = sizeOf(files.filter((name) => /\.(html|js|wasm|xz)$/.test(name)));
  assert.ok(code > 0 && code <= 750_000, `${code} bytes of page and code`);
  assert.ok(sizeOf(files) <= 1_500_000, `${sizeOf(files)} bytes in all`);
});

test("keys clear a row and never scroll, and the score outlasts a reload and the host", async (t) => {
  const before = () => addEventListener("keydown", (event) => setTimeout(() => (window.mayScroll ||= !event.defaultPrevented)), true);
  const game = await Page.open(t, DESKTOP, { before });
  await game.sees("Play");
  await game.keys("Return");
  await game.clearARowByKeys();
  assert.equal(await game.page.evaluate(() => window.mayScroll), false);
  await keptOffline(game);
  await game.page.reload();
  await game.sees("High score 10");
  game.stopHost();
  await game.page.reload();
  await game.sees("High score 10");
});

test("on a phone it is sharp, swipes clear a row, and it follows a turn of the screen", async (t) => {
  const game = await Page.open(t, PHONE);
  const canvasSize = () => game.page.evaluate(() => [...document.querySelectorAll("canvas")].map((it) => `${it.width}x${it.height}`)[0]);
  await game.tap("Play");
  assert.equal(await canvasSize(), "540x960");
  await game.sees("Tap to turn");
  for (const [pieces, across] of [[1, -150], [2, 150], [3, 0]]) {
    if (across) await game.swipe({ x: 180, y: 300 }, across, 0);
    await game.swipe({ x: 180, y: 300 }, 8, 90);
    await game.sees(`pieces=${pieces}`);
  }
  await game.sees("lines=1");
  await game.page.setViewportSize({ width: 640, height: 360 });
  await until("the new size", async () => (await canvasSize()) === "960x540");
  await game.page.reload();
  await game.sees("High score 10");
});

test("on-screen buttons take two fingers at once, clear of a notch", async (t) => {
  const before = () => localStorage.setItem("cubefall/settings.toml", "[touch]\nscheme = 'buttons'");
  const game = await Page.open(t, PHONE, { query: CLASSIC, before });
  await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await until("room for the notch", async () => (await game.find("Score")).y > 55);
  const [left, turn] = [await game.find("←"), await game.find("\ue004")];
  await game.touch("touchStart", left);
  await game.touch("touchStart", left, turn);
  await game.sees("piece=I R 0");
});

for (const [fault, before] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // The next, smaller piece may still fit.
      }
    }
  },
})) {
  test(`with storage ${fault} the game says so and plays on`, async (t) => {
    const game = await Page.open(t, DESKTOP, { query: CLASSIC, before });
    await game.sees(new RegExp(`cannot save.*${fault}`));
    await game.clearARowByKeys();
  });
}

test("it can be installed, and a new build replaces the kept one", async (t) => {
  const game = await Page.open(t, DESKTOP);
  await keptOffline(game);
  const { installabilityErrors } = await game.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  const [, build] = fs.readFileSync("dist/web/index.html", "utf8").match(/v=(\d+)/);
  const renamed = (body) => Buffer.from(body.toString("latin1").replaceAll(build, "2").replace("Watch it go", "Watch it GO"), "latin1");
  const xz = (flags, input) => execFileSync("xz", flags, { input, maxBuffer: 1 << 26 });
  const wasm = xz(["-0", "--check=crc32"], renamed(xz(["-d"], fs.readFileSync("dist/web/cubefall.wasm.xz"))));
  game.edit = (name, body) => (name.endsWith(".xz") ? wasm : name.endsWith(".png") ? body : renamed(body));
  await game.page.reload();
  await game.sees("Watch it GO");
  await until("the old build to go", () => game.page.evaluate(async () => /^\S+ \S+ 2$/.test(await caches.keys())));
  game.stopHost();
  await game.page.reload();
  await game.sees("Watch it GO");
});

test("a simulated pad is found, plays, and pauses when pulled out", async (t) => {
  const game = await Page.open(t, DESKTOP, { before: () => (navigator.getGamepads = () => [null, window.pad]) });
  const hold = (down, x = 0) =>
    game.page.evaluate(([down, x]) => {
      window.pad = { id: "Pad", mapping: "standard", connected: true, axes: [x, 0], buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: index === down })) };
    }, [down, x]);
  await game.sees("Play");
  await hold(-1);
  await game.sees("Gamepad connected");
  await hold(0);
  await game.sees("piece=I 0 3");
  await hold(-1, -1);
  await game.sees("piece=I 0 0");
  await game.page.evaluate(() => (window.pad = null));
  await game.sees("Paused");
});

test("a pad with no standard mapping is offered a set-up, in which its hat and its buttons count", async (t) => {
  const game = await Page.open(t, DESKTOP, { before: () => (navigator.getGamepads = () => [window.pad]) });
  // The hat is one axis, which is past 1 at rest. The game has to see each state in a frame.
  const hold = (down, hat = 9 / 7) =>
    game.page.evaluate(async ([down, hat]) => {
      window.pad = { id: "Odd pad", mapping: "", connected: true, axes: [0, 0, -1, hat], buttons: Array.from({ length: 12 }, (_, index) => ({ pressed: index === down })) };
      for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => window.requestAnimationFrame(resolve));
    }, [down, hat]);
  await game.sees("Play");
  await hold(-1);
  await game.sees("Gamepad connected");
  for (const [down, hat, next] of [[0, undefined, "D-pad ←"], [-1, 5 / 7, "D-pad →"], [7, undefined, "D-pad ↓"]]) {
    await hold(down, hat);
    await hold(-1);
    await game.sees(next);
  }
  await game.sees("Odd pad");
});

test("the language follows the browser, and the full-screen button works", async (t) => {
  const game = await Page.open(t, { ...DESKTOP, locale: "zh-CN" });
  await game.sees("开始游戏");
  await game.click("\ue00b");
  await until("full screen", () => game.page.evaluate(() => Boolean(document.fullscreenElement)));
});

test("no WebGL, a failed download and a lost context each get a plain message", async (t) => {
  const allowed = /404|CONTEXT_LOST|WebGL|getExtension/;
  const told = (game, id) => game.page.waitForSelector(`#${id}`, { state: "visible" });
  const before = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  await told(await Page.open(t, DESKTOP, { before, allowed }), "no-webgl");
  const cutOff = (name, body) => (name === "cubefall.wasm.xz" ? body.subarray(0, body.length / 2) : body);
  await told(await Page.open(t, DESKTOP, { edit: cutOff }), "no-download");
  for (const missing of ["cubefall.wasm.xz", "game.js"]) {
    const edit = (name, body) => (name === missing ? null : body);
    await told(await Page.open(t, DESKTOP, { edit, allowed: /404/ }), "no-download");
  }
  const game = await Page.open(t, DESKTOP, { allowed });
  await game.sees("Play");
  await game.page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await told(game, "lost-context");
});

test("another script's error does not stop the game, and one in the game's own frame does", async (t) => {
  const game = await Page.open(t, DESKTOP, { query: CLASSIC, allowed: /on purpose/ });
  await game.sees("piece=I");
  await game.page.addScriptTag({ content: "throw new Error('on purpose')" });
  await game.clearARowByKeys();
  assert.equal(await game.page.isVisible("#cover"), false);
  await game.evaluate(() => {
    WebGLRenderingContext.prototype.useProgram = () => {
      throw new Error("on purpose");
    };
  });
  await game.page.waitForSelector("#crashed", { state: "visible" });
});

test("a key whose release macOS keeps back is let go with Command", async (t) => {
  const game = await Page.open(t, DESKTOP, { query: linkTo('mode = "zen"\nqueue = "OOO"') });
  await game.sees("piece=O 0 4");
  await game.page.keyboard.down("ArrowLeft");
  await game.sees("piece=O 0 0");
  await game.keys("Meta space");
  await game.sees(/piece=O.*pieces=1/);
  await game.page.waitForTimeout(500);
  assert.match(await game.text(), /piece=O 0 4/);
});

test("the logo is up before the game has come, and a paused page passes over frames until a key", async (t) => {
  const withoutTheGame = (name, body) => (name === "game.js" ? Buffer.from(";") : body);
  const waiting = await Page.open(t, DESKTOP, { edit: withoutTheGame });
  assert.ok((await waiting.page.locator("#logo i:visible").count()) > 50 && (await waiting.page.isVisible("progress")));

  const game = await Page.open(t, { viewport: { width: 360, height: 400 } }, { query: "?mode=zen" });
  const shareDrawn = () =>
    game.evaluate(async () => {
      let drawn = 0;
      for (let frame = 0; frame < 30; frame++) {
        window.cubefallReadout = "";
        await new Promise(requestAnimationFrame);
        drawn += window.cubefallReadout !== "";
      }
      return drawn / 30;
    });
  await game.sees("pieces=0");
  await game.keys("Escape");
  await game.sees("Paused");
  await until("a rest", async () => (await shareDrawn()) < 0.5);
  await game.keys("Escape");
  await until("every frame to be drawn", async () => (await shareDrawn()) === 1);
});
