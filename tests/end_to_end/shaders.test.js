// The shaders, as the stand-in phone's driver is given them. Run it under xvfb-run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, shell } from "./phone.js";
import { PIT, until } from "./screen.js";
import { scratchFolder } from "./window.js";

const FIELD = 'mode = "zen"\nqueue = "TIO"\nfield = "SS.ZZ.JJL.\\nTTTOOIIII."\nrules = { gravity = "none" }';
const BACK = 4;
/** The hints under a field take turns, so the foot of the picture is left out. */
const ABOVE_THE_HINTS = { [FIELD]: "390x625+0+0", [PIT]: "390x535+0+0" };

/** Khronos's own compiler, which also links the pair. */
function validate(folder, name) {
  const { status, stdout } = spawnSync("glslangValidator", ["-l", `${folder}/${name}.vert`, `${folder}/${name}.frag`], { encoding: "utf8" });
  assert.ok(status === 0 && !/WARNING/.test(stdout), stdout);
}

const withQuality = (quality) => (files) => {
  fs.mkdirSync(files);
  fs.writeFileSync(`${files}/settings.toml`, `version = 1\n[display]\nquality = "${quality}"`);
};

/** Checks those that a game at this quality compiles, and returns their sources. */
async function validShaders(test, quality) {
  const phone = await Phone.open(test, { prepare: withQuality(quality) });
  await phone.tap("Classic");
  await phone.sees("piece=");
  await phone.keys(BACK);
  await phone.sees("Paused");
  const names = new Set(fs.readdirSync(phone.shaders).map((file) => file.split(".")[0]));
  const source = (name, stage) => fs.readFileSync(`${phone.shaders}/${name}.${stage}`, "utf8");
  const all = [...names].map((name) => source(name, "vert") + source(name, "frag")).join("");
  for (const name of names) {
    validate(phone.shaders, name);
    fs.writeFileSync(`${phone.shaders}/${name}.frag`, source(name, "frag").replace("GL_FRAGMENT_PRECISION_HIGH", "ABSENT"));
    validate(phone.shaders, name);
  }
  const drawnWith = phone.output.match(/(?<=^drew with )\d+/gm);
  assert.ok(drawnWith.some((name) => source(name, "frag").includes("in_atlas")));
  for (const name of drawnWith) assert.doesNotMatch(source(name, "frag"), /lowp/);
  await phone.goHome();
  return all;
}

test("every shader is valid GLSL ES 1.00 with and without highp, and the game draws with nothing lowp", async (t) => {
  const all = (await validShaders(t, "high")) + (await validShaders(t, "low"));
  for (const file of fs.readdirSync("assets/shaders")) {
    assert.ok(all.includes(fs.readFileSync(`assets/shaders/${file}`, "utf8")), `${file} was never compiled`);
  }

  // GLSL leaves these undefined, and no compiler says so.
  for (const [call, low, high] of all.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)) assert.ok(Number(low) < Number(high), call);
  assert.doesNotMatch(all, /\b(pow|log2?|asin|acos|atan|inversesqrt)\(/);
});

/** Of a flat field and of a pit, in a world that stands still. */
async function pictures(test, folder, precision) {
  const phone = await Phone.open(test, { prepare: withQuality("high"), precision, reducedMotion: true });
  const taken = [];
  await phone.tap("Replays");
  for (const setup of [FIELD, PIT]) {
    await phone.send(`clipboard seed = 1\r${setup.replaceAll("\n", "\r")}`);
    await phone.tap("Paste");
    await phone.sees(setup === PIT ? "piece=I3" : "piece=T");
    const file = `${folder}/${precision}-${taken.length}.png`;
    const look = () => shell(`import -window ${phone.window} -crop ${ABOVE_THE_HINTS[setup]} ${file} && identify -format %# ${file}`);
    await until("a still picture", async () => look() === (await sleep(1000), look()));
    taken.push(file);
    await phone.keys(BACK, BACK);
  }
  await phone.goHome();
  return taken;
}

function pixelsThatDiffer(one, other, fuzz) {
  return Number(spawnSync("compare", ["-metric", "AE", "-fuzz", fuzz, one, other, "null:"]).stderr);
}

test("with mediump as a 16-bit float, the picture is the one that a desktop draws", async (t) => {
  const folder = scratchFolder(t);
  const [full, usual, least] = [await pictures(t, folder, "full"), await pictures(t, folder, "usual"), await pictures(t, folder, "least")];
  for (const at of full.keys()) {
    assert.ok(pixelsThatDiffer(full[at], usual[at], "0") > 0, "the driver really has fewer bits");
    assert.equal(pixelsThatDiffer(full[at], usual[at], "4%"), 0);
    assert.equal(pixelsThatDiffer(full[at], least[at], "10%"), 0);
  }
});
