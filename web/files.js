// Links, files and the clipboard. src/platform/web/files.rs is the other half.
"use strict";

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
