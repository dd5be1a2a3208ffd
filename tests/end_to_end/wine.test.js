// The Windows program under Wine, which is not Windows. scripts/build-for-wine.sh makes it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { givesTheNativeHashes, pastesWhatItCopied, playsAndKeepsItsScore, restsWhenPaused } from "./desktop.js";
import { until } from "./screen.js";
import { CLASSIC, GAME, PLACE, Window, scratchFolder, useLayout, xdotool } from "./window.js";

const EXE = path.resolve(GAME, "../../x86_64-pc-windows-gnu/unoptimised/cubefall.exe");
/** What the program may import: all are parts of Windows 10. */
const SYSTEM_LIBRARIES = /^(api-ms-win-(core|shcore)-.*|advapi32|bcryptprimitives|combase|crypt32|gdi32|imm32|kernel32|mmdevapi|msvcrt|ncrypt|ntdll|ole32|oleaut32|opengl32|propsys|rpcrt4|secur32|shell32|user32|userenv|ws2_32)\.dll$/i;

const tools = fs.mkdtempSync(path.join(tmpdir(), "cubefall-wine-"));
const prefix = path.join(tools, "prefix");
const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" };
const wine = (...words) => execFileSync("wine", words.map(String), { env, stdio: "ignore" });
const stopWine = () => ["--kill", "--wait"].forEach((flag) => spawnSync("wineserver", [flag], { env }));

class WineWindow extends Window {
  static command = ["wine", EXE];
  static env = { WINEPREFIX: prefix, WINEDEBUG: env.WINEDEBUG, WINEDLLOVERRIDES: env.WINEDLLOVERRIDES };

  static open(test, home, { flags = ["--seed", "1"], env } = {}) {
    return super.open(test, home, { flags: [...flags, "--data-dir", path.join(home, "data")], env });
  }

  drop(file) {
    execFileSync(path.join(tools, "drop_file"), [this.id, `${pathToFileURL(file)}\r\n`], { timeout: 30_000 });
    return this;
  }
}

before(() => {
  wine("wineboot", "--init");
  const library = path.join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, `${import.meta.dirname}/wine_random.c`]);
  execFileSync("cc", ["-o", path.join(tools, "drop_file"), `${import.meta.dirname}/drop_file.c`, "-lX11"]);
});

after(() => {
  stopWine();
  fs.rmSync(tools, { recursive: true });
});

test("the .exe has its icon, and imports nothing that Windows lacks", () => {
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", EXE], { encoding: "utf8", maxBuffer: 1 << 28 });
  const imports = [...headers.matchAll(/DLL Name: (.*)/g)].map(([, name]) => name);
  assert.ok(imports.length > 0);
  assert.deepEqual(imports.filter((name) => !SYSTEM_LIBRARIES.test(name)), []);

  assert.match(headers, /Entry: ID: 0x00000e,/, "a resource of the type RT_GROUP_ICON");
  const [exe, icon] = [EXE, "assets/icon.ico"].map((file) => fs.readFileSync(file));
  // After six bytes, an icon's file has sixteen for each picture, which end with its length and its place.
  for (let picture = 0; picture < icon.readUInt16LE(4); picture++) {
    const [length, place] = [8, 12].map((field) => icon.readUInt32LE(6 + 16 * picture + field));
    assert.ok(exe.includes(icon.subarray(place, place + length)));
  }
});

test("under Wine a game is played by keys and clicks, and its score is kept", (t) => {
  const home = scratchFolder(t);
  return playsAndKeepsItsScore(() => WineWindow.open(t, home));
});

test("under Wine a dropped folder is refused, and a dropped replay of every mode ends on the native hash", async (t) => {
  const home = scratchFolder(t);
  const game = await WineWindow.open(t, home);
  await game.drop(home).sees(/is a folder/);
  await givesTheNativeHashes(home, (replay) => game.drop(replay));
});

test("under Wine a paused game draws no frames, and a key wakes it", async (t) => {
  await restsWhenPaused(await WineWindow.open(t, scratchFolder(t), CLASSIC));
});

test("under Wine a code that is copied opens again when it is pasted", async (t) => {
  await pastesWhatItCopied(await WineWindow.open(t, scratchFolder(t), CLASSIC));
});

test("under Wine the tune reaches the sound device", async (t) => {
  const home = scratchFolder(t);
  const capture = path.join(home, "sound.raw");
  fs.writeFileSync(path.join(home, ".asoundrc"), `pcm.!default { type file; slave.pcm null; file "${capture}" }`);
  await WineWindow.open(t, home);
  await until("sound in the capture", () => fs.existsSync(capture) && new Set(fs.readFileSync(capture)).size > 200);
});

test("under Wine the input method is turned off", async (t) => {
  const game = await WineWindow.open(t, scratchFolder(t), { env: { WINEDEBUG: "-all,+imm" } });
  await until("Wine to trace it", () => /ImmAssociateContextEx.*0{16}, (0x)?0\b/.test(fs.readFileSync(game.errorFile, "utf8")));
});

test("under Wine keys go by their places, and are named as the layout prints them", async (t) => {
  stopWine();
  useLayout(t, "de");
  const game = await WineWindow.open(t, scratchFolder(t), { flags: ["--mode", "zen", "--seed", "1"] });
  await game.sees(/piece=\w 0/);
  game.keys(`${PLACE.Z}`);
  await game.sees(/piece=\w L/);
  game.keys("Escape");
  for (const label of ["Settings", "Keys"]) await game.click(label);
  await game.sees("Turn left Y ");
});

test("under Wine the window grows with the display's scale, and stays on the display", async (t) => {
  const [screenWidth] = xdotool("getdisplaygeometry").split(" ").map(Number);
  for (const [dpi, fits] of [[108, (width) => width === 1260], [192, (width) => width > 1120 && width <= screenWidth]]) {
    wine("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f");
    stopWine();
    const game = await WineWindow.open(t, scratchFolder(t));
    const width = Number(xdotool("getwindowgeometry", game.id).match(/Geometry: (\d+)/)[1]);
    assert.ok(fits(width), `${width} pixels at ${dpi} dpi`);
    await game.kill();
  }
});
