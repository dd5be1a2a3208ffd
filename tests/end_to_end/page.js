// The built site in real Chromium, served from a sub-path on localhost.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./host.js";
import { Screen } from "./screen.js";

const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown", space: "Space", Return: "Enter" };
export const DESKTOP = { viewport: { width: 900, height: 620 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=user-gesture-required"],
});
after(() => browser.close());

export class Page extends Screen {
  /** The test fails on any console error or warning that `allowed` does not match. A `link` leads to another host. */
  static async open(test, device, { query = "?seed=1", link, before, edit = (_, body) => body, allowed, extraFiles = {}, answersAssetsWithAPage = false } = {}) {
    const game = Object.assign(new Page(), { edit, extraFiles, answersAssetsWithAPage });
    const complaints = [];
    await serve(game);
    if (link) game.address = link.split("#")[0];
    game.context = await browser.newContext(device);
    game.context.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(game.address) || complaints.push(request.url()));
    await game.context.addInitScript(() => (window.cubefallReadout = ""));
    if (before) await game.context.addInitScript(before);
    game.page = await game.context.newPage();
    game.page.on("pageerror", (error) => complaints.push(error.stack));
    game.page.on("console", (line) => ["error", "warning"].includes(line.type()) && complaints.push(line.text()));
    game.devtools = await game.context.newCDPSession(game.page);
    test.after(async () => {
      await game.context.close();
      game.stopHost();
      // The software renderer says this of every screenshot.
      const ownComplaints = complaints.filter((text) => !text.includes("GPU stall due to ReadPixels"));
      assert.deepEqual(ownComplaints.filter((text) => !allowed?.test(text)), []);
    });
    await game.page.goto(link ?? game.address + query);
    return game;
  }

  evaluate(script, value) {
    return this.page.evaluate(script, value);
  }

  readout() {
    return this.page.evaluate(() => window.cubefallReadout);
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(KEYS[name] ?? name);
  }

  async click(text) {
    const { x, y } = await this.findToClick(text);
    await this.page.mouse.click(x, y);
  }

  async tap(text) {
    await this.swipe(await this.findToClick(text));
  }

  touch(type, ...points) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  }

  /** Sent without waiting for each answer, so that a slow machine does not turn a flick into a drag. */
  async swipe(from, across = 0, down = 0) {
    const move = () => (across || down) && this.touch("touchMove", { x: from.x + across, y: from.y + down });
    await Promise.all([this.touch("touchStart", from), move(), this.touch("touchEnd")]);
    await this.frames();
  }

  async frames(count = 2) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
