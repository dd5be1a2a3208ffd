// Saving in the real page and the real window: two tabs, a reload, and an earlier release's profile.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, Page } from "./page.js";
import { until } from "./screen.js";
import { scratchFolder, Window } from "./window.js";

test("a game continued in a second tab is not set back by the first, and a backup is offered", async (t) => {
  const countAsking = () => (navigator.storage.persist = async () => (window.hasAsked = true));
  const first = await Page.open(t, DESKTOP, { query: "?seed=1&mode=classic", before: countAsking });
  await first.sees("piece=I");
  await first.keys("Left Left Left space p");
  await until("the request for persistent storage", () => first.page.evaluate(() => window.hasAsked));

  const second = Object.assign(new Page(), { page: await first.context.newPage() });
  await second.page.goto(first.address);
  await second.click("Continue Classic");
  await second.click("Resume");
  await second.keys("Right Right Right space space p");
  await second.sees(/Paused.*lines=1/);
  await second.page.close();

  await first.click("Restart");
  await first.sees(/High score 10.*pieces=0/);
  await first.page.goto(first.address);
  await first.sees("High score 10");
  const download = first.page.waitForEvent("download");
  await first.click("Back up your records");
  assert.match((await download).suggestedFilename(), /^cubefall-backup/);
});

test("reloading an address with a mode returns to that tab's game", async (t) => {
  const game = await Page.open(t, DESKTOP, { query: "?mode=zen" });
  await game.sees("pieces=0");
  await game.keys("space p");
  await game.sees(/Paused.*pieces=1/);
  const other = Object.assign(new Page(), { page: await game.context.newPage() });
  await other.page.goto(`${game.address}?mode=zen`);
  await other.sees("pieces=0");
  await other.keys("Left Left Left space Right Right Right space p");
  await other.sees(/Paused.*pieces=2/);
  await other.page.close();
  await game.page.reload();
  await game.sees(/Paused.*pieces=1/);
});

test("a version 1 profile opens whole, and is played on", async (t) => {
  const home = scratchFolder(t);
  const folder = path.join(home, "data");
  fs.cpSync("tests/fixtures/v1/profile", folder, { recursive: true });
  const first = await Window.open(t, home, { flags: ["--data-dir", folder] });
  await first.sees("High score 10");
  await first.click("Continue Pit");
  const pieces = Number((await first.sees(/Paused.*pieces=(\d+)/))[1]);
  await first.click("Resume");
  first.keys("space");
  await first.sees(`pieces=${pieces + 1}`);
  await first.quitFromPlay();

  const second = await Window.open(t, home, { flags: ["--data-dir", folder] });
  await second.sees("High score 10");
  await second.click("Continue Pit");
  await second.sees(`pieces=${pieces + 1}`);
});
