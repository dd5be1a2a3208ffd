// A second instance of the game's module, which only makes sound. src/platform/web/sound_source.rs is its inside.
// This file is loaded both by the page and as an audio worklet, which has no window, fetch or TextDecoder.
"use strict";

class Synth {
  /** The synthesiser calls none of the game's imports, but each must be there.
   * @param {WebAssembly.Module} module @returns {WebAssembly.Imports} */
  static importsFor(module) {
    const env = {};
    for (const { name } of WebAssembly.Module.imports(module)) {
      env[name] = () => {
        throw new Error(`the synthesiser called ${name}`);
      };
    }
    return { env };
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.wasm = instance.exports;
    this.wasm.cubefall_synth_start();
  }

  /** @param {Uint8Array} message */
  receive(message) {
    const inbox = this.wasm.cubefall_synth_inbox(message.length);
    new Uint8Array(this.wasm.memory.buffer).set(message, inbox);
    this.wasm.cubefall_synth_receive();
  }

  /** @param {Float32Array} left @param {Float32Array} right */
  fill(left, right) {
    const first = this.wasm.cubefall_synth_fill(left.length) / Float32Array.BYTES_PER_ELEMENT;
    // One view serves until the memory grows, so that the sound's thread makes no garbage.
    if (this.floats?.buffer !== this.wasm.memory.buffer) this.floats = new Float32Array(this.wasm.memory.buffer);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = this.floats[first + frame * 2];
      right[frame] = this.floats[first + frame * 2 + 1];
    }
  }
}

if ("registerProcessor" in globalThis) {
  class SynthProcessor extends AudioWorkletProcessor {
    /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
    constructor({ processorOptions: { module } }) {
      super();
      this.synth = new Synth(new WebAssembly.Instance(module, Synth.importsFor(module)));
      this.port.onmessage = (event) => this.synth.receive(event.data);
      this.port.postMessage("ready");
    }

    /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs @returns {boolean} */
    process(_inputs, outputs) {
      this.synth.fill(outputs[0][0], outputs[0][1]);
      return true;
    }
  }
  registerProcessor("synth", SynthProcessor);
}
