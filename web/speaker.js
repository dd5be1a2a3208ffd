// Starts the synthesiser of synth.js, and carries the game's messages to it.
// src/platform/web/sound_source.rs is the other half.
"use strict";

/* exported startSpeaker */
/** Plays the game's sound from the first gesture on. What it returns ends the sound for good.
 * @type {(module: WebAssembly.Module) => () => void} */
const startSpeaker = (() => {
  /** @typedef {(message: Uint8Array) => void} Send */
  const RATE = 44100;
  const { worklet: workletAddress } = document.currentScript.dataset;
  /** @type {Send | undefined} */
  let send;

  Object.assign(importObject.env, {
    page_synth_is_running: () => Boolean(send),
    page_synth_send: (pointer, count) => send?.(new Uint8Array(wasm_memory.buffer, pointer, count).slice()),
  });

  /** On the browser's audio thread, where no slow frame can reach it.
   * @param {AudioContext} context @param {WebAssembly.Module} module @returns {Promise<Send>} */
  async function playInWorklet(context, module) {
    await context.audioWorklet.addModule(workletAddress);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module } };
    const node = new AudioWorkletNode(context, "synth", options);
    node.connect(context.destination);
    await new Promise((resolve, reject) => {
      node.port.onmessage = resolve;
      node.onprocessorerror = reject;
    });
    return (message) => node.port.postMessage(message);
  }

  /** Plain HTTP has no worklets. There the page makes the sound itself, a little ahead of time.
   * @param {AudioContext} context @param {WebAssembly.Module} module @returns {Promise<Send>} */
  async function playInPage(context, module) {
    const BLOCK_FRAMES = 512;
    const PUMP_MS = 10;
    const LEAST_LEAD_SECONDS = 0.05;
    const MOST_LEAD_SECONDS = 0.25;
    const LEAD_GROWTH = 1.5;
    const LEAD_CREEP_SECONDS = 0.00002;
    const RESTART_SECONDS = 0.01;
    const synth = new Synth(await WebAssembly.instantiate(module, Synth.importsFor(module)));
    let nextFrame = 0;
    // Seconds made ahead. It grows when a slow frame starves the sound, and then creeps back.
    let lead = LEAST_LEAD_SECONDS;

    const pump = () => {
      if (context.state !== "running") return;
      if (nextFrame < context.currentTime * RATE) {
        if (nextFrame > 0) lead = Math.min(lead * LEAD_GROWTH, MOST_LEAD_SECONDS);
        nextFrame = Math.ceil((context.currentTime + RESTART_SECONDS) * RATE);
      }
      lead = Math.max(lead - LEAD_CREEP_SECONDS, LEAST_LEAD_SECONDS);
      while (nextFrame < (context.currentTime + lead) * RATE) {
        const buffer = context.createBuffer(2, BLOCK_FRAMES, RATE);
        synth.fill(buffer.getChannelData(0), buffer.getChannelData(1));
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        // Starting on whole samples joins the blocks without a seam.
        source.start(nextFrame / RATE);
        nextFrame += BLOCK_FRAMES;
      }
    };
    setInterval(pump, PUMP_MS);
    return (message) => synth.receive(message);
  }

  return (module) => {
    /** @type {AudioContext | undefined} */
    let context;
    const ending = new AbortController();
    const listening = { capture: true, signal: ending.signal };

    const open = async () => {
      try {
        context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
        send = await playInWorklet(context, module).catch(() => playInPage(context, module));
      } catch {
        // The game plays on in silence.
      }
    };
    const wake = () => {
      if (!context) open();
      if (context && context.state !== "running" && !document.hidden) context.resume().catch(() => {});
    };
    const followVisibility = () => {
      if (document.hidden) context?.suspend();
      else if (context) wake();
    };

    // Browsers differ in which of these counts as a gesture, so each of them tries again.
    for (const gesture of ["pointerup", "touchend", "mousedown", "keydown"]) addEventListener(gesture, wake, listening);
    document.addEventListener("visibilitychange", followVisibility, listening);
    return () => {
      ending.abort();
      context?.suspend();
    };
  };
})();
