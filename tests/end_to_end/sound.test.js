// The page's sound, and the assets that it fetches.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { AUDIBLE, LISTENING, blocksSince, hearsMusic } from "./listener.js";
import { DESKTOP, Page } from "./page.js";
import { until } from "./screen.js";

const SMALL = { viewport: { width: 400, height: 600 } };
const ASSETS = fs.readdirSync("dist/web/assets", { recursive: true }).filter((name) => name.includes("."));
const STALL_MS = 500;
/** A block is 2.9 ms. */
const BLOCKS_IN_A_STALL = 172;

const keptAssets = (game) =>
  game.page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.filter((request) => request.url.includes("/assets/")).length;
  });
const keepsEveryAsset = (game) => until("every asset to be kept", async () => (await keptAssets(game)) === ASSETS.length);

/** The blocks that the audio thread played while the page could do nothing. */
async function blocksDuringAStall(game) {
  const began = await game.page.evaluate((ms) => {
    const began = Date.now();
    while (Date.now() < began + ms);
    return began;
  }, STALL_MS);
  await until("the stall to be heard out", async () => (await blocksSince(game, began + STALL_MS)).length > 0);
  return (await blocksSince(game, began)).filter(({ at }) => at < began + STALL_MS);
}

async function startSound(game) {
  await game.sees(/Play|开始游戏/);
  await game.keys("Shift q");
}

test("sound starts at the first gesture, and a hidden tab pauses it and the game", async (t) => {
  const game = await Page.open(t, DESKTOP, LISTENING);
  const state = () => game.page.evaluate(() => window.audio?.state);
  await game.sees("Play");
  assert.equal(await state(), undefined);
  await game.click("Play");
  await hearsMusic(game);
  // A headless page is never really hidden.
  await game.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.sees("Paused");
  await until("silence", async () => (await state()) === "suspended");
});

test("the music plays straight through half a second in which the page is stuck", async (t) => {
  const game = await Page.open(t, SMALL, LISTENING);
  await startSound(game);
  await hearsMusic(game);
  const blocks = await blocksDuringAStall(game);
  assert.ok(blocks.length > BLOCKS_IN_A_STALL / 2, `${blocks.length} blocks`);
  assert.deepEqual(blocks.filter(({ peak }) => peak <= AUDIBLE), []);
});

test("with no worklets, as on plain HTTP, there is still music, though such a stall breaks it", async (t) => {
  const before = `(${LISTENING.before})(); delete BaseAudioContext.prototype.audioWorklet;`;
  const game = await Page.open(t, SMALL, { ...LISTENING, before });
  await startSound(game);
  await until("sound", async () => (await blocksSince(game, 0)).filter(({ peak }) => peak > AUDIBLE).length > 1000);
  assert.ok((await blocksDuringAStall(game)).some(({ peak }) => peak === 0));
});

test("with no service worker, an English page fetches one tune and no glyphs", async (t) => {
  const asked = [];
  const edit = (name, body) => (asked.push(name), body);
  const before = `(${LISTENING.before})(); delete Navigator.prototype.serviceWorker;`;
  const game = await Page.open(t, SMALL, { ...LISTENING, before, edit });
  await startSound(game);
  await hearsMusic(game);
  assert.match(asked.filter((name) => name.startsWith("assets/")).join(), /^assets\/tunes\/\w+\.toml$/);
});

test("while its assets fail the game plays on in English, and then they come and are kept", async (t) => {
  const edit = (name, body) => (name.startsWith("assets/") ? null : body);
  const game = await Page.open(t, { ...DESKTOP, locale: "zh-CN" }, { ...LISTENING, edit, allowed: /404/ });
  await game.sees("Play");
  await game.keys("Return");
  await game.clearARowByKeys();
  await until("the worker", () => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  assert.equal(await keptAssets(game), 0);

  game.edit = (_, body) => body;
  await game.sees("分数");
  await hearsMusic(game);
  await keepsEveryAsset(game);
});

test("a page that is sent in place of an asset is neither used nor kept", async (t) => {
  const game = await Page.open(t, { ...SMALL, locale: "zh-CN" }, { answersAssetsWithAPage: true });
  await game.sees("Play");
  await until("the worker", () => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  assert.equal(await keptAssets(game), 0);
  game.answersAssetsWithAPage = false;
  await game.sees("开始游戏");
});

test("after one visit in English, another world's tune and Chinese work with the host gone", async (t) => {
  const game = await Page.open(t, SMALL, LISTENING);
  await keepsEveryAsset(game);
  await game.page.evaluate(async (probe) => {
    const [name] = await caches.keys();
    await (await caches.open(name)).put("probe.js", new Response(probe, { headers: { "content-type": "text/javascript" } }));
  }, LISTENING.extraFiles["probe.js"]);
  await until("the worker", () => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  game.stopHost();
  await game.context.addInitScript(() => Object.defineProperty(navigator, "language", { value: "zh-CN" }));
  await game.page.goto(`${game.address}?world=5`);
  await game.sees("开始游戏");
  await startSound(game);
  await hearsMusic(game);
  assert.ok((await blocksDuringAStall(game)).every(({ peak }) => peak > AUDIBLE));
});
