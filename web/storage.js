// The profile in local storage. src/platform/web/storage.rs is the other half.
"use strict";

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
