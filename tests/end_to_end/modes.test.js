// The pit, Triad, replays and the small games, in real Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import fumen from "tetris-fumen";
import { linkTo } from "./host.js";
import { DESKTOP, PHONE, Page } from "./page.js";
import { PIT, TRIAD, until } from "./screen.js";
import { GAME } from "./window.js";

const native = (...words) => JSON.parse(execFileSync(GAME, words.map(String)));
const [DROP, SPIN, CAMERA] = ["\ue006", "\ue011", "\ue013"];

test("on a phone, a drag and the buttons clear layers of the pit from both cameras", async (t) => {
  const game = await Page.open(t, PHONE, { query: linkTo(PIT) });
  await game.tap(SPIN);
  await game.swipe({ x: 200, y: 300 }, -130, 0);
  await game.tap(DROP);
  await game.sees(/piece=I3.*lines=1/);
  await game.tap(CAMERA);
  await game.swipe({ x: 200, y: 350 }, 0, -130);
  await game.tap(DROP);
  await game.sees("lines=2");
});

test("on a phone, each wall of Triad rolls to the bottom and is played by swipes", async (t) => {
  const game = await Page.open(t, PHONE, { query: linkTo(TRIAD) });
  await game.sees(/Tap a wall/);
  await game.page.waitForTimeout(4000);
  for (const lines of [1, 2, 3]) {
    await game.sees("piece=O 0 3");
    await game.swipe({ x: 180, y: 450 }, 22, 0);
    await game.swipe({ x: 180, y: 450 }, 0, 90);
    await game.sees(`lines=${lines}`);
  }
});

test("a reload offers the game again, and its link and its file open natively", async (t) => {
  const game = await Page.open(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await game.click("Play");
  await game.clearARowByKeys();
  await game.page.reload();
  await game.click("Continue Classic");
  await game.sees(/Paused.*lines=1/);
  const [, hash] = (await game.readout()).match(/hash: (\w+)/);
  await game.click("Share");
  await game.click("Copy a link to the replay");
  await game.sees("Copied");
  assert.equal(native("run", await game.page.evaluate(() => navigator.clipboard.readText())).hash, hash);
  const download = game.page.waitForEvent("download");
  await game.click("Save the replay");
  const file = await (await download).path();
  assert.equal(native("run", file).hash, hash);
  await game.page.reload();
  await game.click("Replays");
  const chooser = game.page.waitForEvent("filechooser");
  await game.frames();
  await game.click("Open a file");
  await (await chooser).setFiles(file);
  await game.sees("Take over");
});

test("fumens agree with npm's tetris-fumen, both ways", async (t) => {
  const rows = ["L____ZZ___", "L_SSXXZZOO"];
  const theirs = fumen.encoder.encode([{ field: fumen.Field.create(rows.join("")), comment: "#Q=[J](T)IO" }]);
  const [field] = native("run", theirs).fields;
  assert.deepEqual([field.rows, field.hold, field.piece.name, field.next.slice(0, 2)], [["L....ZZ...", "L.SS##ZZOO"], "J", "T", ["I", "O"]]);
  const game = await Page.open(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await game.sees("Play");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), `https://example.org/?${theirs}`);
  await game.page.keyboard.press("Control+V");
  await game.sees("piece=T");
  await game.keys("Escape");
  await game.click("Share");
  await game.click("Copy as a fumen");
  await game.sees("Copied");
  const [page] = fumen.decoder.decode(await game.page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual([page.field.str({ garbage: false }), page.comment.slice(0, 11)], [rows.join("\n"), "#Q=[J](T)IO"]);
});

async function atTheTable(t, name) {
  const before = () => localStorage.setItem("cubefall/settings.toml", "[display]\ncamera_depth = 0");
  const game = await Page.open(t, { viewport: { width: 560, height: 600 } }, { before });
  await game.click("More games");
  await game.click(name);
  const corners = await until("the board", async () => (await game.readout()).match(/board: (.*)/)?.[1].split(" ").map(Number));
  game.cell = (x, y, [width, height]) => [0, 1].map((axis) => corners[axis] + ((corners[axis + 2] - corners[axis]) * ([x, y][axis] + 0.5)) / [width, height][axis]);
  return game;
}

test("Sokoban is solved by keys", async (t) => {
  const game = await atTheTable(t, "Sokoban");
  await game.keys("Left Right Right Left Up");
  await game.sees("Solved! Moves / pushes 5 / 3");
});

test("Klotski is solved by dragging, in the solver's fewest moves", async (t) => {
  const game = await atTheTable(t, "Klotski");
  const [{ solution }] = native("solve", "--klotski", "ssCC/hhCC/hhhh/hhhh/..ss");
  for (const [column, row, ...ways] of solution.split(" ")) {
    let [x, y] = ["abcd".indexOf(column), row - 1];
    await game.page.mouse.move(...game.cell(x, y, [4, 5.4]));
    await game.page.mouse.down();
    for (const way of ways) await game.page.mouse.move(...game.cell((x += (way === "r") - (way === "l")), (y += (way === "d") - (way === "u")), [4, 5.4]));
    await game.page.mouse.up();
  }
  await game.sees("Solved! Moves 22");
});

test("Pairs is finished by trying every two cards, as fast as they can be clicked", async (t) => {
  const game = await atTheTable(t, "Pairs");
  const turn = (card) => game.page.mouse.click(...game.cell(card % 3, Math.floor(card / 3), [3, 4]));
  for (let tries = 0; !(await game.text()).includes("Solved!"); tries++) {
    assert.ok(tries < 3000);
    for (const card of [tries % 12, (tries + 1 + (Math.floor(tries / 12) % 11)) % 12]) await turn(card);
  }
});

test("the jigsaw is finished by steering each piece over every place", async (t) => {
  const game = await atTheTable(t, "Jigsaw");
  for (let tries = 0; !/To go 0|Solved/.test(await game.text()); tries++) {
    assert.ok(tries < 90);
    await game.keys(`Return ${"Left Up ".repeat(5)}${"Right ".repeat(1 + (tries % 3))}${"Down ".repeat(1 + (Math.floor(tries / 3) % 3))}Return`);
    await game.frames();
  }
  await game.sees("Solved!");
});

test("a round of moles is played to its end, and mashing earns no best", async (t) => {
  const game = await atTheTable(t, "Whack-a-mole");
  for (const deadline = Date.now() + 150_000; !(await game.text()).includes("Time is up"); await game.page.waitForTimeout(300)) {
    assert.ok(Date.now() < deadline);
    await game.keys("q w e a s d z x c");
  }
  await game.sees(/Time is up Score -\d+ /);
  assert.doesNotMatch(await game.text(), /personal best/);
});
