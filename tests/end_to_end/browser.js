// The built site in a browser's real window. WebDriver loads and reads the page, and keys and clicks
// come from the X server, so that the browser's own shortcuts and its rules on gestures apply.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serve } from "./host.js";
import { Screen, until } from "./screen.js";
import { xdotool } from "./window.js";

/** Software OpenGL pays for every pixel. */
const WINDOW = { x: 0, y: 0, width: 520, height: 600 };
/** Firefox keeps its Paste menu disabled for the first second. */
const PASTE_QUESTION_MS = 2500;
const find = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

const BROWSERS = {
  Chromium: () => ({
    driver: "chromedriver",
    windowClass: "chromium",
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM ?? find("chromium"),
        // As if the player had answered its question with Allow.
        prefs: { "profile.default_content_setting_values.clipboard": 1 },
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
      },
    },
  }),
  Firefox: () => ({
    driver: "geckodriver",
    windowClass: "firefox",
    habits: { toPasteButton: ["mousemove_relative", 20, 14] },
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: find("firefox-esr"), prefs: { "webgl.force-enabled": true } },
    },
  }),
  WebKit: () => ({
    driver: "WebKitWebDriver",
    windowClass: "MiniBrowser",
    // While it is driven, it cancels a file dialog that a page has really opened.
    habits: { toPasteButton: ["mousemove", WINDOW.width - 50, 90], cancelsDialogs: true },
    capabilities: { browserName: "MiniBrowser" },
  }),
};

/** Runs in the page before its own scripts. */
function watch() {
  window.cubefallReadout = "";
  window.complaints = [];
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
  addEventListener("cancel", () => (window.wasCancelled = true), true);
  addEventListener("pointermove", ({ clientX, clientY }) => (window.pointer = [clientX, clientY]), true);
}

export class Browser {
  static async start(name) {
    const { driver, windowClass, habits, capabilities } = BROWSERS[name]();
    const [browser, port] = [Object.assign(new Browser(), { habits }), await findFreePort("127.0.0.1")];
    browser.home = fs.mkdtempSync(path.join(tmpdir(), "cubefall-"));
    const env = { ...process.env, HOME: browser.home, XDG_RUNTIME_DIR: browser.home, LANG: "C.UTF-8" };
    // Firefox and WebKit make no sound without a device to play it on.
    const speaker = spawn("pulseaudio", ["-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", "module-native-protocol-unix"], { env, stdio: "ignore" });
    browser.processes = [speaker, spawn(driver, [`--port=${port}`], { env, stdio: "ignore" })];
    browser.exits = browser.processes.map((child) => once(child, "exit"));
    await until("the loudspeaker", () => fs.existsSync(path.join(browser.home, "pulse/native")));
    const server = `http://127.0.0.1:${port}`;
    await until(driver, () => fetch(`${server}/status`).catch(() => false));
    browser.driver = await new Builder().disableEnvironmentOverrides().usingServer(server).withCapabilities(capabilities).build();
    browser.window = xdotool("search", "--sync", "--onlyvisible", "--class", windowClass).split("\n").at(-1);
    xdotool("windowmove", browser.window, WINDOW.x, WINDOW.y, "windowsize", browser.window, WINDOW.width, WINDOW.height);
    return browser;
  }

  async stop() {
    await this.driver.quit();
    for (const child of this.processes) child.kill();
    await Promise.all(this.exits);
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A page of another host. `prepare` is a script that runs on that host's origin first. */
  async visit(link, prepare) {
    await this.driver.get(new URL("health", link).href);
    await this.driver.executeScript(prepare);
    await this.driver.get(link);
    const game = Object.assign(new BrowserPage(), { driver: this.driver, ...this.habits });
    await game.evaluate(watch);
    await game.sees(/./);
    await game.findItsCorner();
    return game;
  }

  /** Each has a host of its own, and so an empty storage. The test fails on any error in the page. */
  async open(test, { query = "?seed=1", before = () => {}, extraFiles = {} } = {}) {
    const prelude = `<meta charset="utf-8"><script>(${watch})(); (${before})();</script>`;
    const edit = (name, body) => (name === "index.html" ? String(body).replace("<head>", () => `<head>${prelude}`) : body);
    const game = Object.assign(new BrowserPage(), { driver: this.driver, ...this.habits, edit, extraFiles });
    await serve(game);
    test.after(async () => {
      const complaints = await game.evaluate(() => window.complaints);
      await this.driver.get("about:blank");
      game.stopHost();
      assert.deepEqual(complaints, []);
    });
    await this.driver.get(game.address + query);
    xdotool("windowfocus", "--sync", this.window);
    await game.sees(/./);
    await game.findItsCorner();
    return game;
  }
}

class BrowserPage extends Screen {
  evaluate(script, value = null) {
    return this.driver.executeScript(`return (${script})(arguments[0])`, value);
  }

  /** Firefox's driver answers null for a page that is being replaced. */
  async readout() {
    return (await this.evaluate(() => window.cubefallReadout)) ?? "";
  }

  /** Where the page lies on the X screen. The pointer ends at its left edge, on nothing. */
  async findItsCorner() {
    let y = WINDOW.height / 2;
    const pointer = await until("the pointer", async () => {
      xdotool("mousemove", 6, (y ^= 1));
      await this.frames();
      return this.evaluate(() => window.pointer);
    });
    this.corner = { x: 6 - pointer[0], y: y - pointer[1] };
  }

  keys(names) {
    xdotool("key", ...names.split(" "));
  }

  async click(text) {
    const { x, y } = await this.findToClick(text);
    xdotool("mousemove", Math.round(this.corner.x + x), Math.round(this.corner.y + y), "click", 1);
  }

  /** Answers the browser's own file dialog. */
  async chooseFile(file) {
    if (this.cancelsDialogs) {
      await until("the dialog", () => this.evaluate(() => window.wasCancelled));
      return this.driver.findElement({ css: "input[type=file]" }).sendKeys(file);
    }
    const dialog = xdotool("search", "--sync", "--onlyvisible", "--name", "^(Open File|File Upload|Select File)").split("\n").at(-1);
    xdotool("windowfocus", "--sync", dialog);
    xdotool("key", "ctrl+l", "sleep", 0.5, "type", file);
    // In Chromium, Enter cancels.
    xdotool("sleep", 0.5, "key", "alt+o");
  }

  /** The page does nothing from before `act` until after it. */
  async duringAStall(act) {
    await this.evaluate(() => {
      const stall = () => {
        for (const end = performance.now() + 1500; performance.now() < end; );
      };
      setTimeout(stall, 100);
    });
    await sleep(400);
    act();
  }

  /** Answers the browser's question, if it asks one. */
  async allowPasting() {
    if (!this.toPasteButton) return;
    await sleep(PASTE_QUESTION_MS);
    xdotool(...this.toPasteButton, "sleep", 0.2, "click", 1);
  }

  frames() {
    return this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
}
