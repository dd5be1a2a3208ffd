// All that can be checked of dist/cubefall.apk without a phone. Run it under xvfb-run.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { APK, CLASSES, DOWN, MOVE, Phone, SIDEWAYS, UP, UPRIGHT, shell, unpacked } from "./phone.js";
import { until } from "./screen.js";
import { colourCount } from "./window.js";

const KEY = { back: 4, left: 21, volumeUp: 24, q: 45, space: 62, enter: 66 };
const BUTTON = { up: 19, right: 22, a: 96, start: 108 };

const isLit = (phone) => until("a lit scene", () => colourCount(phone.window) > 5000);
const records = (phone) => fs.readFileSync(`${phone.files}/records.toml`, "utf8");
const column = async (phone) => Number((await phone.sees(/piece=\w+ \w+ (\d+)/))[1]);
const reaches = (phone, x) => until(`column ${x}`, async () => (await column(phone)) === x);

async function isIdle(phone) {
  await phone.hears("no stream");
  const before = phone.processorTime;
  await sleep(1000);
  assert.ok(phone.processorTime - before <= 5, `it took ${phone.processorTime - before}% of a core`);
}

test("the APK is at most 3.5 MB, signed, has an icon and asks only for the network", () => {
  assert.ok(fs.statSync(APK).size <= 3_500_000);
  assert.match(shell(`apksigner verify --verbose ${APK}`), /scheme v2.*: true/i);
  const badging = shell(`aapt dump badging ${APK}`);
  const expected = ["package: name='app.cubefall'", "sdkVersion:'26'", "targetSdkVersion:'34'", "icon='res/mipmap"];
  for (const words of [...expected, "launchable-activity: name='app.cubefall.GameActivity'", "native-code: 'arm64-v8a' 'x86_64'"]) {
    assert.ok(badging.includes(words), `${words} in ${badging}`);
  }
  assert.deepEqual(badging.match(/uses-permission.*/g), ["uses-permission: name='android.permission.INTERNET'"]);
});

test("each library exports every native method of the Java side, and suits 16 KB pages", (t) => {
  const folder = unpacked(t);
  const methods = ["quad_native.QuadNative", "app.cubefall.GameActivity", "app.cubefall.Controls", "app.cubefall.Exchange"].flatMap((name) => {
    const natives = [...shell(`javap -p -cp ${CLASSES} ${name}`).matchAll(/ native \S+ (\w+)\(/g)];
    return natives.map(([, method]) => `Java_${name.replace("_", "_1").replaceAll(".", "_")}_${method}`);
  });
  assert.ok(methods.length >= 23);
  for (const abi of ["arm64-v8a", "x86_64"]) {
    const listing = shell(`readelf --wide --dyn-syms --segments ${folder}/lib/${abi}/libcubefall.so`);
    for (const name of ["JNI_OnLoad", ...methods]) assert.match(listing, new RegExp(`FUNC +GLOBAL +DEFAULT +\\d+ ${name}$`, "m"));
    assert.deepEqual(new Set(listing.match(/(?<=^ +LOAD .* )0x\w+$/gm)), new Set(["0x4000"]));
  }
});

test("on a stand-in phone it saves and sleeps in the background, and comes back paused on a new surface", async (t) => {
  const phone = await Phone.open(t);
  await isLit(phone);
  await phone.hears("sound");
  await phone.tap("Classic");
  await phone.keepsScreenOn(true);
  await phone.send(`touch ${DOWN} 195 250`, `touch ${MOVE} 195 450`, `touch ${UP} 195 450`);
  await phone.sees("pieces=1");
  // The system may end the process as soon as onPause returns.
  await phone.keys(KEY.space);
  await phone.send("front 0");
  assert.match(records(phone), /pieces = 2/);
  await phone.send("focus 0", "destroy");
  await isIdle(phone);

  await phone.comeToFront(SIDEWAYS);
  await phone.sees("Paused");
  await phone.keepsScreenOn(false);
  await phone.hears("sound");
  await isLit(phone);
  const sideways = (await phone.find("Paused")).x;
  await phone.send(`rotate ${UPRIGHT}`);
  await until("the turned screen", async () => (await phone.find("Paused")).x < sideways - 100);

  // From the pause to the title, and from there behind the home screen.
  await phone.keys(KEY.back, KEY.back);
  await phone.says(/called goBehind/);
  phone.checkConduct();
});

test("it follows every other order of Android's events", async (t) => {
  const phone = Phone.create(t);
  await phone.send("front 1", "front 0");
  await phone.comeToFront();
  await phone.sees("Classic");
  await phone.keys(KEY.enter);
  const playsOn = async () => (await phone.sees("Paused"), await phone.keys(KEY.enter), phone.keepsScreenOn(true));
  await phone.keepsScreenOn(true);
  const interruptions = {
    "the notification shade": [["focus 0"], ["focus 1"]],
    "a dialog, which leaves the surface": [["front 0", "focus 0"], ["front 1", "focus 1"]],
    "a surface that goes before the pause": [["destroy", "front 0"], [`create ${UPRIGHT}`, "front 1"]],
    "a lock screen, behind which it is resumed": [["front 0", "destroy", "front 1"], [`create ${UPRIGHT}`]],
  };
  for (const [name, [leave, comeBack]] of Object.entries(interruptions)) {
    t.diagnostic(name);
    await phone.send(...leave);
    if (leave.length > 1) await isIdle(phone);
    await phone.send(...comeBack);
    await phone.keepsScreenOn(false);
    await playsOn();
  }
  for (let round = 0; round < 5; round++) await phone.send("front 0", "destroy", "front 1", `create ${UPRIGHT}`);
  await playsOn();
  await isLit(phone);
});

test("the sound comes back when its device changes, or has been missing", async (t) => {
  const phone = await Phone.open(t);
  await phone.hears("sound");
  await phone.send("speaker 1");
  await phone.hears("sound");
  await phone.send("speaker 0");
  await phone.says(/refused a stream/);
  await phone.send("speaker 1");
  await phone.hears("sound");
  await phone.send("speaker 1", "front 0");
  await isIdle(phone);
});

test("a pad plays by its buttons, its cross and its stick", async (t) => {
  const phone = await Phone.open(t);
  const press = (code) => phone.send(`button 7 ${code} 1`, `button 7 ${code} 0`);
  await press(BUTTON.a);
  await phone.sees("Gamepad connected");
  const start = await column(phone);
  await phone.send("axes 7 0 0 0 0 -1 0 0 0", "axes 7 0 0 0 0 0 0 0 0");
  await reaches(phone, start - 1);
  await phone.send("axes 7 0.2 0 0 0 0 0 0 0", "axes 7 0.9 0 0 0 0 0 0 0", "axes 7 0 0 0 0 0 0 0 0");
  await reaches(phone, start);
  // One press, which this pad reports both as a key and as an axis.
  await phone.send(`button 7 ${BUTTON.up} 1`, "axes 7 0 0 0 0 0 -1 0 0", `button 7 ${BUTTON.up} 0`, "axes 7 0 0 0 0 0 0 0 0");
  await press(BUTTON.start);
  await phone.sees("Paused");
  await phone.sees("pieces=1 ");
  await phone.send("unplug 7");
  await phone.sees("Gamepad disconnected");
});

test("a press counts from its own time, a key by its place, and Back when it is let go", async (t) => {
  const phone = await Phone.open(t);
  await phone.send("clipboard mode = 'zen'\rqueue = 'TTT'\rrules = { gravity = 'none' }\rhandling = { das_ms = 150, arr_ms = 0 }");
  await phone.tap("Replays");
  await phone.tap("Paste");
  await reaches(phone, 3);
  // Each pair arrives in one frame, and only its times tell a tap from a hold.
  const inOneFrame = async (press, heldMs) => {
    await phone.send("stall 1");
    await sleep(300);
    await phone.send(`${press} 1 ${heldMs}`, `${press} 0 0`, "stall 0");
  };
  await inOneFrame(`key ${KEY.left}`, 20);
  await reaches(phone, 2);
  await inOneFrame(`key ${KEY.left}`, 230);
  await reaches(phone, 0);
  await inOneFrame(`button 7 ${BUTTON.right}`, 230);
  await reaches(phone, 7);

  // A French keyboard has its Q where the game's A, a half turn, is.
  const [placeOfA, label] = [30, "Q".charCodeAt(0)];
  await phone.send(`key ${KEY.q} 1 0 0 ${placeOfA} ${label}`, `key ${KEY.q} 0 0 0 ${placeOfA} ${label}`);
  await phone.sees("piece=T 2");
  assert.match(await phone.keys(KEY.volumeUp), /left to the system/);
  await phone.send(`key ${KEY.back} 1`, `key ${KEY.back} 0 0 1`);
  await phone.keys(KEY.space);
  await phone.sees("pieces=1");
  await phone.keys(KEY.back);
  await phone.sees("Paused");
});

test("a backup goes through the clipboard or a file, and a replay keeps the screen on", async (t) => {
  const phone = await Phone.open(t);
  await phone.tap("Settings");
  await phone.tap("Backup");
  await phone.tap("Open a backup");
  await phone.sees(/lost.txt cannot be read.*it is gone/);
  for (const [out, done, back] of [["Copy", "Copied", "Paste"], ["Save", "Saved as cubefall", "Open"]]) {
    await phone.tap(`${out} a backup`);
    await phone.sees(done);
    await phone.tap(`${back} a backup`);
    await phone.find("Import");
    await phone.keys(KEY.back);
  }
  await phone.send("clipboard 🙂 什么");
  await phone.tap("Paste a backup");
  await phone.sees("cannot be opened");

  await phone.keepsScreenOn(false);
  await phone.send(`clipboard ${fs.readFileSync("tests/fixtures/v1/replays/classic.cubefall", "utf8").trim()}`);
  await phone.tap("Paste a backup");
  await phone.keepsScreenOn(true);
  phone.checkConduct();
});

test("a backup that is too long for the clipboard is refused, and can be saved", async (t) => {
  const prepare = (files) => {
    fs.mkdirSync(files);
    // A backup holds the levels, and these titles cannot be packed.
    const level = () => `[[level]]\ntitle = "${randomBytes(45).toString("base64")}"\nrows = "#####|#@$.#|#####"\n`;
    fs.writeFileSync(`${files}/levels.toml`, `version = 1\n${Array.from({ length: 4000 }, level).join("")}`);
  };
  const phone = await Phone.open(t, { prepare });
  await phone.tap("Settings");
  await phone.tap("Backup");
  await phone.tap("Copy a backup");
  await phone.sees("too long for the clipboard");
  await phone.tap("Save a backup");
  await phone.sees("Saved as");
});
