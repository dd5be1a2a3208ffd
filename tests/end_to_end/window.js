// The desktop game in a real window, driven by xdotool. Run it under xvfb-run, with -noreset
// so that the server keeps its layout when its last client leaves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, Screen } from "./screen.js";

export const GAME = path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/cubefall");
export const CLASSIC = { flags: ["--mode", "classic", "--seed", "1"] };
export const xdotool = (...words) => execFileSync("xdotool", words.map(String), { encoding: "utf8", timeout: PATIENCE_MS }).trim();

export const colourCount = (window) => Number(execFileSync("import", ["-window", window, "-format", "%k", "info:"]));

/** X11's codes for the keys that have these letters on a US keyboard. */
export const PLACE = { A: 38, Z: 52, X: 53 };

export function useLayout(test, ...layout) {
  execFileSync("setxkbmap", layout);
  test.after(() => execFileSync("setxkbmap", ["us", "-variant", ""]));
}

const opened = [];

/** The games are killed before it is removed, since they would go on saving in it. */
export function scratchFolder(test) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "cubefall-"));
  test.after(async () => {
    await Promise.all(opened.splice(0).map((game) => game.kill()));
    fs.rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export class Window extends Screen {
  static command = [GAME];
  static search = ["--name", "^Cubefall$"];
  static env = {};

  /** `home` stands for the user's home folder. Each launch has a current folder of its own. */
  static async open(test, home, { flags = ["--seed", "1"], env = {} } = {}) {
    const game = new this();
    const cwd = fs.mkdtempSync(path.join(home, "cwd-"));
    game.file = path.join(cwd, "readout");
    const own = { HOME: home, XDG_DATA_HOME: "", LANG: "C", CUBEFALL_PADS: home, CUBEFALL_READOUT: game.file, ...this.env, ...env };
    game.errorFile = path.join(cwd, "errors");
    const errors = fs.openSync(game.errorFile, "w");
    const [program, ...words] = this.command;
    game.process = spawn(program, [...words, ...flags], { cwd, env: { ...process.env, ...own }, stdio: ["ignore", "ignore", errors] });
    fs.closeSync(errors);
    game.exit = once(game.process, "exit");
    opened.push(game);
    await game.sees(/./).catch(() => {
      const status = game.process.exitCode ?? game.process.signalCode ?? "still running";
      assert.fail(`the game drew no frame (${status}): ${fs.readFileSync(game.errorFile, "utf8")}`);
    });
    game.id = xdotool("search", "--sync", ...this.search).split("\n").at(-1);
    xdotool("windowfocus", "--sync", game.id);
    return game;
  }

  readout() {
    return fs.existsSync(this.file) ? fs.readFileSync(this.file, "utf8") : "";
  }

  keys(names) {
    xdotool("key", ...names.split(" "));
  }

  async click(text) {
    const { x, y } = await this.findToClick(text);
    xdotool("mousemove", "--window", this.id, x, y, "click", 1);
  }

  /** Each frame puts a new readout in place. */
  async framesIn(ms) {
    let frames = 0;
    const watcher = fs.watch(path.dirname(this.file), (_, name) => (frames += name === "readout"));
    await sleep(ms);
    watcher.close();
    return frames;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }

  async quitFromPlay() {
    this.keys("Escape");
    await this.click("Save & leave");
    await this.click("Quit");
    assert.deepEqual(await this.exit, [0, null]);
  }
}
