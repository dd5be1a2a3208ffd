// What the game asks of the browser: sound, pads and facts about the system.
// src/platform/web is the other half. An exception in any import would end the game for good.
"use strict";

const floatsAt = (/** @type {number} */ pointer, /** @type {number} */ count) => new Float32Array(wasm_memory.buffer, pointer, count);

// The system, pads and the address.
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
    page_was_reloaded: () => performance.getEntriesByType("navigation").some((entry) => entry.type !== "navigate"),
    page_wants_readout: () => "cubefallReadout" in window,
    page_readout: (text) => {
      window.cubefallReadout = get_js_object(text);
    },
    page_set_full_screen: (on) => {
      const change = on ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
      change?.catch(() => {});
    },
    page_system_info: (pointer) =>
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

/* exported startSpeaker */
/** Plays the game's sound from the first gesture on. @returns {() => void} Ends it for good. */
function startSpeaker() {
  const RATE = 44100;
  const BLOCK_FRAMES = 512;
  const PUMP_MS = 10;
  const LEAST_LEAD_SECONDS = 0.05;
  const MOST_LEAD_SECONDS = 0.25;
  const LEAD_GROWTH = 1.5;
  const LEAD_CREEP_SECONDS = 0.00002;
  const RESTART_SECONDS = 0.01;
  /** @type {AudioContext | undefined} */
  let context;
  let nextFrame = 0;
  // Seconds made ahead. It grows when a slow frame starves the sound, and then creeps back.
  let lead = LEAST_LEAD_SECONDS;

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
      if (nextFrame > 0) lead = Math.min(lead * LEAD_GROWTH, MOST_LEAD_SECONDS);
      nextFrame = Math.ceil((context.currentTime + RESTART_SECONDS) * RATE);
    }
    lead = Math.max(lead - LEAD_CREEP_SECONDS, LEAST_LEAD_SECONDS);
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
  document.addEventListener("visibilitychange", () => {
    if (!context) return;
    if (document.hidden) context.suspend();
    else wake();
  });
  const timer = setInterval(pump, PUMP_MS);
  return () => clearInterval(timer);
}
