import js from "@eslint/js";
import globals from "globals";

const readonly = (/** @type {string[]} */ names) => Object.fromEntries(names.map((name) => [name, "readonly"]));
// From index.html, and from the two loaders that the build copies out of their crates.
const fromThePage = {
  ...readonly(["showFailure", "wasmResponse", "gl", "importObject", "canvas", "plugins", "register_plugins"]),
  ...readonly(["js_object", "get_js_object", "consume_js_object", "mouse_relative_position", "init_webgl"]),
  animation: "writable",
  animation_frame_timeout: "writable",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["web/*.js"], ignores: ["web/worker.js", "web/synth.js"], languageOptions: { globals: { ...globals.browser, ...fromThePage } } },
  { files: ["web/start.js"], languageOptions: { globals: readonly(["startSpeaker", "keepForOffline"]) } },
  { files: ["web/input.js", "web/reader.js"], languageOptions: { globals: readonly(["answerInsideTheGesture"]) } },
  { files: ["web/speaker.js"], languageOptions: { globals: readonly(["Synth"]) } },
  { files: ["web/synth.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["web/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js", "scripts/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
