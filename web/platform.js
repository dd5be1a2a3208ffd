// What the game asks of the browser: pads, and facts about the system.
// src/platform/web is the other half. An exception in any import would end the game for good.
"use strict";

const floatsAt = (/** @type {number} */ pointer, /** @type {number} */ count) => new Float32Array(wasm_memory.buffer, pointer, count);

/* exported answerInsideTheGesture */
/** Runs a frame at once. WebKit grants the clipboard and the file chooser only inside a gesture's own handler. */
const answerInsideTheGesture = () => void wasm_exports?.frame();

// The system, pads and the address.
{
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  const notch = getComputedStyle(document.querySelector("#notch"));

  /** Where each pad's sticks were in the last frame. */
  const sticks = [];
  /** Which pad each slot held in the last frame. */
  const names = [];

  /** @returns {(Gamepad | null)[]} */
  const pads = () => {
    try {
      return [...navigator.getGamepads()];
    } catch {
      return [];
    }
  };

  // While nothing moves, the framework's loop passes over most frames. A pad sends no events, and so needs them all.
  const LONGEST_REST_MS = 250;
  let restsUntil = 0;
  const wakers = ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "wheel", "resize", "focus", "blur", "paste"];
  for (const type of wakers) addEventListener(type, () => (restsUntil = 0), { capture: true, passive: true });
  const runFrame = animation;
  animation = () => {
    if (performance.now() >= restsUntil) runFrame();
    else animation_frame_timeout = requestAnimationFrame(animation);
  };

  Object.assign(importObject.env, {
    page_rest: () => {
      if (!pads().some((pad) => pad?.connected)) restsUntil = performance.now() + LONGEST_REST_MS;
    },
    // The game does its own scaling. Told the real density, the framework would draw every glyph twice.
    dpi_scale: () => 1,
    // The framework declares this one, and leaves it out of its own script.
    glDepthMask: (flag) => gl.depthMask(flag),
    // The framework puts up an alert where there are no depth textures, which the game never uses.
    init_webgl: (version) => {
      const { alert } = window;
      window.alert = () => {};
      init_webgl(version);
      window.alert = alert;
    },
    page_milliseconds: () => performance.now(),
    page_parameter: (name) => js_object(new URLSearchParams(location.search).get(consume_js_object(name)) ?? ""),
    page_was_reloaded: () => performance.getEntriesByType("navigation").some((entry) => entry.type !== "navigate"),
    page_wants_readout: () => "cubefallReadout" in window,
    page_readout: (text) => {
      window.cubefallReadout = consume_js_object(text);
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
    // A pad has one time, for its latest change. That is a button's only if no stick has moved.
    page_pad_milliseconds: (slot) => {
      const pad = pads()[slot];
      const before = sticks[slot];
      sticks[slot] = String(pad?.axes);
      return (sticks[slot] === before && pad?.timestamp) || 0;
    },
    page_pad: (slot, pointer) => {
      const pad = pads()[slot];
      const before = names[slot];
      names[slot] = pad?.connected ? pad.id : undefined;
      // One that has taken another's place between two frames is missing for one, so that the game looks it up afresh.
      if (!pad?.connected || (before !== undefined && before !== pad.id)) return -1;
      const values = floatsAt(pointer, 48);
      values.set(pad.axes.slice(0, 16));
      values.set(pad.buttons.slice(0, 32).map((button) => Number(button.pressed)), 16);
      return Number(pad.mapping === "standard");
    },
    page_pad_name: (slot) => js_object(names[slot] ?? ""),
  });
}
