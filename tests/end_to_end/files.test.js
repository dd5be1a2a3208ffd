// Files as the browser reads them: chosen, dropped, in any encoding that it follows, and too large.
import fs from "node:fs";
import { test } from "node:test";
import { DESKTOP, Page } from "./page.js";

const SETUP = "mode = 'zen'\r\nqueue = 'T'\r\n[rules]\r\nhold = True";

/** Drops a file of these bytes, followed by `padding` zeros. */
function drop(game, bytes, padding = 0) {
  const dispatch = ([numbers, zeros]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(numbers), new Uint8Array(zeros)], "file.txt"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return game.page.evaluate(dispatch, [[...bytes], padding]);
}

test("a dropped file opens from UTF-16, says when it is not UTF-8, and is refused when too large", async (t) => {
  const game = await Page.open(t, DESKTOP);
  await game.sees("Play");
  await drop(game, [], 16 * 2 ** 20 + 1);
  await game.sees("16777216");
  await drop(game, Buffer.from(`\ufeff${SETUP}`, "utf16le"));
  await game.sees("piece=T");
  await drop(game, fs.readFileSync("tests/inputs/sok-latin1.sok"));
  await game.sees("not UTF-8");
});

test("a chosen file opens, and so does an escaped link in the address", async (t) => {
  const game = await Page.open(t, DESKTOP);
  await game.sees("Play");
  await game.page.setInputFiles("input[type=file]", "tests/inputs/fumen-unlocked-piece.txt");
  await game.sees("piece=I");
  const code = fs.readFileSync("tests/inputs/link-with-true.cubefall", "utf8").trim().split("#")[1];
  await game.page.evaluate((fragment) => (location.hash = fragment), `${encodeURIComponent(code)}).`);
  await game.sees("piece=T");
});
