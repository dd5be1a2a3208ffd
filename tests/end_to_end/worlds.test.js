// The worlds as a browser really draws them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { Page } from "./page.js";

const SMALL = { viewport: { width: 640, height: 360 } };
const WORLDS = fs.readdirSync("assets/worlds").length;

/** The scenery to the left of the field, in a few pixels. @returns {Promise<Buffer>} */
async function scenery(t, world, quality) {
  const before = `localStorage.setItem("cubefall/settings.toml", 'version = 1\\n[display]\\nquality = "${quality}"')`;
  const game = await Page.open(t, SMALL, { query: `?mode=zen&world=${world}`, before });
  await game.sees("pieces=0");
  await game.frames(quality === "low" ? 10 : 4);
  const input = await game.page.screenshot({ clip: { x: 0, y: 60, width: 120, height: 300 } });
  await game.page.close();
  return execFileSync("convert", ["png:-", "-resize", "4x10!", "-depth", "8", "rgb:-"], { input });
}

/** The mean, in steps of a colour channel. */
const difference = (/** @type {Buffer} */ a, /** @type {Buffer} */ b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

test("each world differs from every other, and low quality shows the same one as high", async (t) => {
  const seen = [];
  for (let world = 1; world <= WORLDS; world++) {
    const [high, low] = [await scenery(t, world, "high"), await scenery(t, world, "low")];
    assert.ok(difference(high, low) < 8, `world ${world}: ${difference(high, low)}`);
    for (const other of seen) assert.ok(difference(high, other) > 16, `world ${world}: ${difference(high, other)}`);
    seen.push(high);
  }
});
