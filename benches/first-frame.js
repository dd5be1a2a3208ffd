// The time to the first frame on an emulated phone, for each built site that is named: dist/web unless one is.
// The sites take turns, so that the machine's other work falls on them alike.
import { execSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const VISITS = Number(process.env.VISITS ?? 5);
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };
const CPU_SLOWDOWN = 4;
const NETWORKS = { slow: { latency: 150, downloadThroughput: 1_600_000 / 8 }, fast: { latency: 0, downloadThroughput: -1 } };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Gzips every file, as a static host does. @param {string} site @returns {Promise<string>} its address */
async function host(site) {
  const names = fs.readdirSync(site, { recursive: true }).filter((name) => fs.statSync(path.join(site, name)).isFile());
  const files = new Map(names.map((name) => [name, gzipSync(fs.readFileSync(path.join(site, name)))]));
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    if (!files.has(name)) return response.writeHead(404).end();
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs in the page. The first frame is on screen when the one after the cover's last begins. */
function watchForTheFirstFrame() {
  window.times = new Promise((resolve) => {
    const note = () => resolve({ frame: performance.now(), paint: performance.getEntriesByName("first-paint")[0]?.startTime });
    const watch = ([{ target }]) => target.id === "cover" && target.hidden && requestAnimationFrame(note);
    new MutationObserver(watch).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
}

/** With a browser of its own, and so no compiled shaders.
 * @param {string} address @param {object} network @returns {Promise<{ frame: number, paint: number }>} */
async function visit(address, network) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, uploadThroughput: -1, ...network });
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.addInitScript(watchForTheFirstFrame);
  await page.goto(address, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.times);
  await browser.close();
  return times;
}

const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const sites = process.argv.length > 2 ? process.argv.slice(2) : ["dist/web"];
const addresses = await Promise.all(sites.map(host));
for (const [name, network] of Object.entries(NETWORKS)) {
  const visits = sites.map(() => []);
  for (let round = 0; round < VISITS; round++) {
    for (const [index, address] of addresses.entries()) visits[index].push(await visit(address, network));
  }
  for (const [index, site] of sites.entries()) {
    const [paint, frame] = ["paint", "frame"].map((kind) => (median(visits[index].map((times) => times[kind])) / 1000).toFixed(2));
    console.log(`${site}, ${name} network: first paint ${paint} s, first frame ${frame} s`);
  }
}
