// Online play as people have it: in real browsers, in the desktop's window, and on the stand-in phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { Browser } from "./browser.js";
import { Page } from "./page.js";
import { Phone } from "./phone.js";
import { until } from "./screen.js";
import { startNode, startProxy } from "./servers.js";
import { Window, scratchFolder, xdotool } from "./window.js";

const SMALL = { viewport: { width: 360, height: 560 } };
const LOW_QUALITY = '[display]\nquality = "low"\n';
const useLowQuality = `localStorage.setItem("cubefall/settings.toml", ${JSON.stringify(LOW_QUALITY)})`;
const ANDROID_SPACE = 62;

const withSettings = (more) => (folder) => {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "settings.toml"), LOW_QUALITY + more);
};
const codeOn = async (screen) => (await screen.sees(/(?:Room )?([B-Z]{6}) /))[1];
const winnerOn = async (screen) => (await screen.sees(/(\w+ \w+) won\./))[1];
const nameOn = async (screen) => (await screen.sees(/(\w+ \w+) \(you\)/))[1];
const topsOut = (screen, drop) => until("a top-out", async () => (await drop(), /Place \d|wins|won\./.test(await screen.text())));

test("a desktop hosts from its menu, and two browsers finish a match with it, through a reload", async (t) => {
  const [home, address] = [scratchFolder(t), `127.0.0.1:${await findFreePort("127.0.0.1")}`];
  withSettings("")(home);
  const firefox = await Browser.start("Firefox");
  t.after(() => firefox.stop());
  // The window looks for the site in its current folder, which here is an empty one.
  fs.rmSync(path.join(path.dirname(Window.command[0]), "web"), { force: true });
  fs.symlinkSync(path.resolve("dist/web"), path.join(path.dirname(Window.command[0]), "web"));
  t.after(() => fs.rmSync(path.join(path.dirname(Window.command[0]), "web")));
  const desktop = await Window.open(t, home, { flags: ["--data-dir", home, "--listen", address] });
  for (const label of ["Modes", "Rivals", "Online", "Host on this computer", "Make a room"]) await desktop.click(label);
  // Three games in software share two cores.
  await desktop.sees("Hello!");
  xdotool("windowmove", desktop.id, 540, 0, "windowsize", desktop.id, 400, 600);
  await until("the window's new size", async () => (await desktop.find("Hello!")).x < 150);
  const link = `http://${address}/#room=${await codeOn(desktop)}`;

  // The host is the first to be closed.
  const chromium = await Page.open(t, SMALL, { link, before: useLowQuality, allowed: /ERR_CONNECTION_REFUSED/ });
  const fox = await firefox.visit(link, useLowQuality);
  const screens = [desktop, chromium, fox];
  const names = await Promise.all(screens.map(nameOn));
  // The browsers join in either order.
  for (const screen of screens) for (const name of names) await screen.sees(name);
  for (const screen of screens) await screen.click("Ready");
  await chromium.sees(/piece=\w/);
  await chromium.keys("space");
  await desktop.sees("Still in 3/3");
  await sleep(500);
  await chromium.page.reload();
  await chromium.sees(/Still in 3\/3.*pieces=[1-9]/);

  xdotool("windowfocus", "--sync", firefox.window);
  await topsOut(fox, () => fox.keys("space"));
  xdotool("windowfocus", "--sync", desktop.id);
  await topsOut(desktop, () => desktop.keys("space"));
  assert.deepEqual(await Promise.all(screens.map(winnerOn)), Array(3).fill(names[1]));
  await chromium.sees("Rematch");
});

test("a hidden tab plays on over a bad line, against a phone", async (t) => {
  const proxy = await startProxy(t, (await startNode(t)).address, 200, 100);
  const page = await Page.open(t, SMALL, { link: `http://${proxy.address}/`, before: useLowQuality, allowed: /WebSocket|ERR_/ });
  const phone = await Phone.open(t, { prepare: withSettings(`[online]\nserver = "${proxy.address}"\n`) });
  for (const label of ["Online", "Quick match"]) await page.click(label);
  await page.sees("Waiting for an opponent");
  const name = await nameOn(page);
  await phone.tap("Online");
  await sleep(800);
  await phone.tap("Quick match");
  await page.sees(/piece=\w/);

  // A headless page is never really hidden, so its frames are taken away too.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await sleep(3000);
  proxy.cut();
  await phone.sees(/Still in 2\/2 .* Time 0:(1[89]|2)/);
  await topsOut(phone, () => phone.keys(ANDROID_SPACE));
  assert.deepEqual([await winnerOn(page), await winnerOn(phone)], [name, name]);
});

test("on a static host the game opens no socket, and says that it knows no server", async (t) => {
  const game = await Page.open(t, SMALL, { before: useLowQuality });
  game.page.on("websocket", (socket) => assert.fail(socket.url()));
  for (const label of ["Modes", "Rivals", "Online"]) await game.click(label);
  await game.sees("There is no public one");
});
