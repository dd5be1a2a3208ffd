// Keeps one build for playing offline. The page itself is asked of the network first, for a moment, and
// it names its build in every address, so a new build is picked up whole.
"use strict";

const BUILD = "@BUILD@";
const CODE = "@CODE@".split(" ").map((name) => `${name}?v=${BUILD}`);
const ASSETS = "@ASSETS@".split(" ").map((path) => new URL(`assets/${path}?v=${BUILD}`, registration.scope).href);
const PLAIN = ["index.html", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
const PATIENCE_MS = 700;
const ASSET_PATIENCE_MS = 20_000;
// Several copies of the game may share a host, under different paths.
const FAMILY = `cubefall ${registration.scope} `;

const stored = async (/** @type {RequestInfo} */ request) => (await caches.open(FAMILY + BUILD)).match(request);

/** @param {Request} request @returns {Promise<Response>} */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, impatient]).catch(() => null);
  return answer && answer.status < 500 ? answer : ((await stored("index.html")) ?? fresh);
}

/** From the cache, or else from the network. An asset is kept as it passes.
 * @param {Request} request @returns {Promise<Response>} */
async function file(request) {
  const found = await stored(request);
  if (found) return found;
  const response = await fetch(request);
  const isAPage = response.headers.get("content-type")?.includes("text/html");
  if (ASSETS.includes(request.url) && response.ok && !isAPage) {
    const cache = await caches.open(FAMILY + BUILD);
    // A full disk is no reason to withhold it.
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

/** @returns {Promise<void>} */
async function keepThisBuild() {
  const cache = await caches.open(FAMILY + BUILD);
  await cache.addAll(CODE);
  for (const name of PLAIN) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // Copied, because some hosts redirect index.html, and a redirected answer may not open a page.
    await cache.put(name, new Response(response.body, response));
  }
  // The game can do without them for now, and the page asks again for any that are missing.
  await Promise.allSettled(ASSETS.map((address) => file(new Request(address, { signal: AbortSignal.timeout?.(ASSET_PATIENCE_MS) }))));
  await skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + BUILD);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
