// Downloads the game and starts it, or says plainly why it cannot.
"use strict";

{
  const { bytes } = document.currentScript.dataset;
  const cover = document.querySelector("#cover");

  /** @returns {boolean} */
  const canRun = () => {
    // The framework is given this same context later, so it is made while the game downloads.
    // It has its size first, since to resize it later is slow.
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    const probe = canvas.getContext("webgl");
    const needed = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];
    return "WebAssembly" in window && needed.every((name) => probe?.getExtension(name));
  };

  /** @returns {Promise<WebAssembly.Module>} */
  const download = async () => {
    const response = await wasmResponse;
    if (!response.ok) throw new Error(response.statusText);
    // Only a build that has packed the wasm has the script to unpack it.
    const xz = window["xz-decompress"];
    const reader = (xz ? new xz.XzReadableStream(response.body) : response.body).getReader();
    const chunks = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      cover.querySelector("progress").value = received / Number(bytes);
    }
    return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
  };

  // Rounded, where the framework would truncate and so blur the picture at a fractional density.
  const fit = () => {
    const { width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
    if (canvas.width === across && canvas.height === down) return;
    canvas.width = across;
    canvas.height = down;
    wasm_exports.resize(across, down);
  };

  // A hidden page gets no frames, so it is given one in which to pause and save.
  const putAway = () => {
    wasm_exports.focus(false);
    wasm_exports.frame();
  };

  /** Only an exception in the game's own code ends it: an error elsewhere in the page may be an extension's.
   * @param {WebAssembly.Exports} exports @param {() => void} onCrash @returns {WebAssembly.Exports} */
  const guarded = (exports, onCrash) => {
    let hasCrashed = false;
    const guard = (/** @type {Function} */ call) => (/** @type {number[]} */ ...values) => {
      try {
        return hasCrashed ? undefined : call(...values);
      } catch (error) {
        hasCrashed = true;
        onCrash();
        throw error;
      }
    };
    return Object.fromEntries(Object.entries(exports).map(([name, it]) => [name, it instanceof Function ? guard(it) : it]));
  };

  const run = (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Instance} */ instance) => {
    const stopSpeaker = startSpeaker(module);
    const fail = (/** @type {string} */ id) => {
      stopSpeaker();
      cancelAnimationFrame(animation_frame_timeout);
      document.querySelector("#stage").inert = true;
      showFailure(id);
    };
    wasm_exports = guarded(instance.exports, () => fail("crashed"));
    wasm_memory = instance.exports.memory;
    wasm_exports.main();
    window.onresize = fit;
    new ResizeObserver(fit).observe(canvas);
    addEventListener("pagehide", putAway);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) putAway();
    });
    canvas.addEventListener("webglcontextlost", () => {
      fail("lost-context");
      putAway();
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.focus();
    requestAnimationFrame(() => {
      // Unless it already says that the first frame has failed.
      cover.hidden = !cover.querySelector("progress").hidden;
      keepForOffline();
    });
  };

  const start = async () => {
    if (!canRun()) return showFailure("no-webgl");
    const module = await download().catch(() => showFailure("no-download"));
    if (!module || cover.querySelector("progress").hidden) return;
    register_plugins(plugins);
    run(module, await WebAssembly.instantiate(module, importObject));
  };

  start().catch((error) => {
    showFailure("crashed");
    throw error;
  });
}
