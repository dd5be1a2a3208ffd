// All that can be checked of dist/cubefall.apk without a phone. Run it under xvfb-run.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { until } from "./screen.js";
import { colourCount, scratchFolder } from "./window.js";

const APK = "dist/cubefall.apk";
const [MOVE, UP, DOWN, BACK] = [0, 1, 2, 4];
const shell = (command) => execSync(command, { encoding: "utf8" });

function unpacked(test) {
  const folder = scratchFolder(test);
  shell(`unzip -q ${APK} -d ${folder}`);
  return folder;
}

test("the APK is at most 3.5 MB, signed, has an icon and asks for no permission", () => {
  assert.ok(fs.statSync(APK).size <= 3_500_000);
  assert.match(shell(`apksigner verify --verbose ${APK}`), /scheme v2.*: true/i);
  const badging = shell(`aapt dump badging ${APK}`);
  const expected = ["package: name='app.cubefall'", "sdkVersion:'26'", "targetSdkVersion:'34'", "icon='res/mipmap"];
  for (const words of [...expected, "launchable-activity: name='app.cubefall.GameActivity'", "native-code: 'arm64-v8a' 'x86_64'"]) {
    assert.ok(badging.includes(words), `${words} in ${badging}`);
  }
  assert.doesNotMatch(badging, /uses-permission/);
});

test("each library exports every native method of the Java side, and suits 16 KB pages", (t) => {
  const folder = unpacked(t);
  const classes = `${process.env.CARGO_TARGET_DIR ?? "target"}/android/classes`;
  const methods = ["quad_native.QuadNative", "app.cubefall.GameActivity"].flatMap((name) => {
    const natives = [...shell(`javap -p -cp ${classes} ${name}`).matchAll(/ native \S+ (\w+)\(/g)];
    return natives.map(([, method]) => `Java_${name.replace("_", "_1").replaceAll(".", "_")}_${method}`);
  });
  assert.ok(methods.length >= 13);
  for (const abi of ["arm64-v8a", "x86_64"]) {
    const listing = shell(`readelf --wide --dyn-syms --segments ${folder}/lib/${abi}/libcubefall.so`);
    for (const name of ["JNI_OnLoad", ...methods]) assert.match(listing, new RegExp(`FUNC +GLOBAL +DEFAULT +\\d+ ${name}$`, "m"));
    assert.deepEqual(new Set(listing.match(/(?<=^ +LOAD .* )0x\w+$/gm)), new Set(["0x4000"]));
  }
});

test("on a stand-in phone it draws, plays by touch, and saves and falls silent in the background", async (t) => {
  const folder = unpacked(t);
  const library = `${folder}/lib/x86_64/libcubefall.so`;
  const headers = `${fs.realpathSync(shell("command -v javac").trim())}/../../include`.replace("/bin/javac/../..", "");
  shell(`cc -rdynamic -I ${headers} -I ${headers}/linux tests/end_to_end/phone.c -o ${folder}/phone -lX11 -Wl,--no-as-needed -lm`);
  // The host's own definitions come first, and these do nothing for the rest.
  const idle = shell(`readelf --wide --dyn-syms ${library}`).match(/(?<=UND )A(Audio|Native)\w+/g).map((name) => `int ${name}() { return 0; }`);
  for (const [name] of shell(`readelf --dynamic ${library}`).matchAll(/(?<=Shared library: \[).*(?=\])/g)) {
    execSync(`cc -shared -x c - -o ${folder}/${name}`, { input: idle.join("\n") });
  }
  const phone = spawn(`${folder}/phone`, [library, `${folder}/files`], { env: { ...process.env, LD_LIBRARY_PATH: folder } });
  t.after(() => phone.kill("SIGKILL"));
  let output = "";
  for (const stream of [phone.stdout, phone.stderr]) stream.on("data", (text) => (output += text));
  const says = (words) => until(() => `${words} in ${output}`, () => output.match(words));
  const send = (...lines) => phone.stdin.write(`${lines.join("\n")}\n`);
  const hears = (what) => until(what, async () => ((output = ""), send("listen"), (await says(/heard (\w+)/))[1] === what));

  const [, window] = await says(/window (\d+)/);
  await until("a lit scene", () => colourCount(window) > 5000);
  await hears("sound");
  send(`touch ${DOWN} 270 540`, `touch ${UP} 270 540`);
  send(`touch ${DOWN} 270 300`, `touch ${MOVE} 270 450`, `touch ${UP} 270 450`);
  send("front 0");
  const records = `${folder}/files/records.toml`;
  await until("the saved game", () => fs.existsSync(records) && fs.readFileSync(records, "utf8").includes("pieces = 1"));
  await hears("silence");
  send("front 1");
  await hears("sound");
  // From the pause to the title, and from there behind the home screen.
  send(`key ${BACK}`, `key ${BACK}`);
  await says(/called moveTaskToBack/);
});
