// The profile in local storage. src/platform/web/storage.rs is the other half.
"use strict";

{
  const PREFIX = "cubefall/";
  const FINE = 0;
  const FULL = 1;
  const BLOCKED = 2;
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

  // Asked once there is something to lose, since some browsers put the question to the player.
  let hasAskedToPersist = false;
  const write = (/** @type {string} */ name, /** @type {string} */ text) => {
    localStorage.setItem(PREFIX + name, text);
    if (name !== "records.toml" || hasAskedToPersist) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  };
  /** @returns {string[]} */
  const names = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

  Object.assign(importObject.env, {
    quad_storage_has_value: (key) => read(key) !== null,
    quad_storage_get: (key) => js_object(read(key) ?? ""),
    quad_storage_set: (key, value) => guarded(() => write(get_js_object(key), get_js_object(value))),
    quad_storage_remove: (key) => guarded(() => localStorage.removeItem(PREFIX + get_js_object(key))),
    page_storage_rename: (from, to) =>
      guarded(() => {
        localStorage.setItem(PREFIX + get_js_object(to), read(from));
        localStorage.removeItem(PREFIX + get_js_object(from));
      }),
    page_storage_names: () => js_object(guarded(names)?.join("\n") ?? ""),
    page_note_launch: (id) => {
      // Session storage belongs to one tab, and outlasts a reload.
      const earlier = guarded(() => sessionStorage.getItem(PREFIX + "launches")) ?? "";
      guarded(() => sessionStorage.setItem(PREFIX + "launches", `${earlier} ${get_js_object(id)}`));
      fault = FINE;
      return js_object(earlier);
    },
    page_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    page_storage_fault: () => {
      const latest = fault;
      fault = FINE;
      return latest;
    },
  });
}
