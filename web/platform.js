// What the game asks of the browser: storage, sound, pads, files and the surroundings.
// src/platform/web is the other half. An exception in any import would end the game for good.
"use strict";

const floatsAt = (/** @type {number} */ pointer, /** @type {number} */ count) => new Float32Array(wasm_memory.buffer, pointer, count);

// Storage, as quad-storage calls it.
{
  const PREFIX = "cubefall/";
  const [FINE, FULL, BLOCKED] = [0, 1, 2];
  let fault = FINE;

  /** @template T @param {() => T} work @returns {T | null} */
  const guarded = (work) => {
    try {
      return work();
    } catch (error) {
      fault = error.name === "QuotaExceededError" ? FULL : BLOCKED;
      return null;
    }
  };
  const read = (/** @type {number} */ key) => guarded(() => localStorage.getItem(PREFIX + get_js_object(key)));

  Object.assign(importObject.env, {
    quad_storage_has_value: (key) => read(key) !== null,
    quad_storage_get: (key) => js_object(read(key) ?? ""),
    quad_storage_set: (key, value) => guarded(() => localStorage.setItem(PREFIX + get_js_object(key), get_js_object(value))),
    quad_storage_remove: (key) => guarded(() => localStorage.removeItem(PREFIX + get_js_object(key))),
    page_storage_rename: (from, to) =>
      guarded(() => {
        localStorage.setItem(PREFIX + get_js_object(to), read(from));
        localStorage.removeItem(PREFIX + get_js_object(from));
      }),
    page_storage_fault: () => {
      const latest = fault;
      fault = FINE;
      return latest;
    },
  });
}

// The surroundings, pads and the address.
{
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  const notch = getComputedStyle(document.querySelector("#notch"));

  /** @returns {(Gamepad | null)[]} */
  const pads = () => {
    try {
      return [...navigator.getGamepads()];
    } catch {
      return [];
    }
  };

  Object.assign(importObject.env, {
    // The game does its own scaling. Told the real density, the framework would draw every glyph twice.
    dpi_scale: () => 1,
    page_milliseconds: () => performance.now(),
    page_parameter: (name) => js_object(new URLSearchParams(location.search).get(get_js_object(name)) ?? ""),
    page_wants_readout: () => "cubefallReadout" in window,
    page_readout: (text) => {
      window.cubefallReadout = get_js_object(text);
    },
    page_set_full_screen: (on) => {
      const change = on ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
      change?.catch(() => {});
    },
    page_surroundings: (pointer) =>
      floatsAt(pointer, 11).set([
        devicePixelRatio,
        ...[notch.paddingLeft, notch.paddingTop, notch.paddingRight, notch.paddingBottom].map((inset) => parseFloat(inset) || 0),
        -new Date().getTimezoneOffset(),
        navigator.language.startsWith("zh"),
        reducedMotion.matches,
        coarsePointer.matches,
        Boolean(document.fullscreenEnabled),
        Boolean(document.fullscreenElement),
      ]),
    page_pad: (slot, pointer) => {
      const pad = pads()[slot];
      if (!pad?.connected) return -1;
      floatsAt(pointer, 4).set([0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0));
      return pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (button.pressed << index), 0);
    },
  });
}

// Links, files and the clipboard.
{
  // One more than the game accepts, so that it knows an oversized file as one.
  const MOST_BYTES = 16 * 2 ** 20 + 1;
  const COPIED = null;
  /** @type {(Uint8Array | null)[]} */
  const news = [];
  const receive = (/** @type {string | null} */ text) => text !== null && news.push(new TextEncoder().encode(text.slice(0, MOST_BYTES)));
  const read = async (/** @type {File | undefined} */ file) => file && news.push(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));

  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true, onchange: () => read(chooser.files[0]) });
  document.body.append(chooser);

  // The fragment is taken away, so that a reload offers the game in progress and not the link again.
  const openFragment = () => {
    if (location.hash.length < 2) return;
    receive(`link${location.hash}`);
    history.replaceState(null, "", location.pathname + location.search);
  };
  openFragment();
  addEventListener("hashchange", openFragment);
  addEventListener("paste", ({ clipboardData }) => (clipboardData.files.length ? read(clipboardData.files[0]) : receive(clipboardData.getData("text"))));

  // Without HTTPS or permission there is no clipboard, and a plain box stands in for it.
  Object.assign(importObject.env, {
    page_site: () => js_object(location.origin + location.pathname),
    page_copy: (handle) => {
      const text = get_js_object(handle);
      Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => news.push(COPIED), () => prompt("Ctrl+C", text));
    },
    page_paste: () => void Promise.resolve().then(() => navigator.clipboard.readText()).catch(() => prompt("Ctrl+V")).then(receive),
    page_save: (name, text) => {
      const href = URL.createObjectURL(new Blob([get_js_object(text)], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: get_js_object(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    page_choose_file: () => Object.assign(chooser, { value: "" }).click(),
    page_news: () => (news.length === 0 ? 0 : news[0] === COPIED ? (news.shift(), 1) : 2),
    page_received: () => js_object(news.shift()),
  });
}

/* exported startSpeaker */
/** Plays the game's sound from the first gesture on. @returns {() => void} Ends it for good. */
function startSpeaker() {
  const RATE = 44100;
  const BLOCK_FRAMES = 512;
  const [LEAST_LEAD, MOST_LEAD] = [0.05, 0.25];
  /** @type {AudioContext | undefined} */
  let context;
  let nextFrame = 0;
  // Seconds made ahead. It grows when a slow frame starves the sound, and then creeps back.
  let lead = LEAST_LEAD;

  const wake = () => {
    if (!context) {
      try {
        context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
      } catch {
        return;
      }
    }
    if (context.state !== "running" && !document.hidden) context.resume().catch(() => {});
  };

  const pump = () => {
    if (context?.state !== "running") return;
    if (nextFrame < context.currentTime * RATE) {
      lead = nextFrame ? Math.min(lead * 1.5, MOST_LEAD) : lead;
      nextFrame = Math.ceil((context.currentTime + 0.01) * RATE);
    }
    lead = Math.max(lead - 0.00002, LEAST_LEAD);
    while (nextFrame < (context.currentTime + lead) * RATE) {
      const pointer = wasm_exports.cubefall_sound(BLOCK_FRAMES);
      if (!pointer) return;
      const samples = floatsAt(pointer, BLOCK_FRAMES * 2);
      const source = context.createBufferSource();
      const buffer = context.createBuffer(2, BLOCK_FRAMES, RATE);
      for (const channel of [0, 1]) buffer.copyToChannel(samples.filter((_, index) => index % 2 === channel), channel);
      source.buffer = buffer;
      source.connect(context.destination);
      // Starting on whole samples joins the blocks without a seam.
      source.start(nextFrame / RATE);
      nextFrame += BLOCK_FRAMES;
    }
  };

  // Browsers differ in which of these counts as a gesture, so each of them tries again.
  const gestures = ["pointerup", "touchend", "mousedown", "keydown"];
  for (const gesture of gestures) addEventListener(gesture, wake, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context && wake()));
  const timer = setInterval(pump, 10);
  return () => clearInterval(timer);
}
