// Keeps one build for playing offline. The page itself is asked of the network first, and it names
// its build in every address, so a new build is picked up whole on the next visit.
"use strict";

const BUILD = "@BUILD@";
const VERSIONED = ["gl.js", "sapp_jsutils.js", "platform.js", "storage.js", "files.js", "start.js", "cubefall.wasm"];
const PLAIN = ["index.html", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
const PATIENCE_MS = 3000;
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

/** @returns {Promise<void>} */
async function keepThisBuild() {
  const cache = await caches.open(FAMILY + BUILD);
  await cache.addAll(VERSIONED.map((name) => `${name}?v=${BUILD}`));
  for (const name of PLAIN) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // Copied, because some hosts redirect index.html, and a redirected answer may not open a page.
    await cache.put(name, new Response(response.body, response));
  }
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
  event.respondWith(request.mode === "navigate" ? page(request) : stored(request).then((found) => found ?? fetch(request)));
});
