// The asset loader: fetches what the first screen does not need. src/platform/web/asset.rs is the other half.
"use strict";

/* exported keepForOffline */
/** Has the service worker keep the whole game, assets and all. @type {() => void} */
const keepForOffline = (() => {
  const FIRST_RETRY_MS = 500;
  const SLOWEST_RETRY_MS = 15_000;
  /** A stalled request never fails by itself. */
  const PATIENCE_MS = 30_000;
  /** To ask for all at once would hold up several frames. */
  const STAGGER_MS = 20;
  const { build, paths } = document.currentScript.dataset;
  /** @type {{ path: string, isAsked: boolean, bytes?: Uint8Array }[]} */
  const assets = paths.split(" ").map((path) => ({ path, isAsked: false }));

  /** @param {string} path @returns {Promise<Uint8Array>} */
  async function fetchOnce(path) {
    const response = await fetch(`assets/${path}?v=${build}`, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
    // Some hosts, and the portals of public networks, answer any address with a page.
    if (!response.ok || response.headers.get("content-type")?.includes("text/html")) throw new Error(`no ${path}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  /** Ends early if the network comes back. @param {number} ms @returns {Promise<void>} */
  function pause(ms) {
    return new Promise((resolve) => {
      const end = () => {
        removeEventListener("online", end);
        resolve();
      };
      addEventListener("online", end);
      setTimeout(end, ms);
    });
  }

  /** @param {string} path @returns {Promise<Uint8Array>} */
  async function fetchUntilItComes(path) {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, SLOWEST_RETRY_MS)) {
      try {
        return await fetchOnce(path);
      } catch {
        await pause(waitMs);
      }
    }
  }

  // The worker keeps what passes through it, so this makes up for any that it missed when it was installed.
  const fetchAllThroughTheWorker = () => assets.forEach(({ path }, index) => setTimeout(fetchUntilItComes, index * STAGGER_MS, path));

  Object.assign(importObject.env, {
    page_asset_at: (name) => {
      const path = get_js_object(name);
      return assets.findIndex((asset) => asset.path === path);
    },
    page_asset_fetch: (number) => {
      const asset = assets[number];
      if (!asset || asset.isAsked) return;
      asset.isAsked = true;
      fetchUntilItComes(asset.path).then((bytes) => (asset.bytes = bytes));
    },
    page_asset_is_here: (number) => Boolean(assets[number]?.bytes),
    page_asset_bytes: (number) => js_object(assets[number].bytes),
  });

  return async () => {
    try {
      navigator.serviceWorker.addEventListener("controllerchange", fetchAllThroughTheWorker);
      if (navigator.serviceWorker.controller) fetchAllThroughTheWorker();
      await navigator.serviceWorker.register("worker.js");
    } catch {
      // The game works without one. Plain HTTP has none, and some private modes refuse one.
    }
  };
})();
