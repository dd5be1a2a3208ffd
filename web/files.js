// Links, files and the clipboard. src/platform/web/files.rs is the other half.
"use strict";

{
  // MAX_FILE_BYTES in src/platform/requests.rs.
  const MOST_BYTES = 16 * 2 ** 20;
  const [COPIED, RECEIVED, RECEIVED_GARBLED, TOO_LARGE, NOT_READ] = [1, 2, 3, 4, 5];
  /** @type {{ kind: number, text: string }[]} */
  const news = [];
  const tell = (/** @type {number} */ kind, text = "") => news.push({ kind, text });
  const receive = (/** @type {string | null} */ text) => text !== null && (text.length > MOST_BYTES ? tell(TOO_LARGE) : tell(RECEIVED, text));

  // The reader follows a byte-order mark, and puts U+FFFD for each byte that is not UTF-8.
  const read = (/** @type {File | undefined} */ file) => {
    if (!file) return;
    if (file.size > MOST_BYTES) return void tell(TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      tell(text.includes("\ufffd") ? RECEIVED_GARBLED : RECEIVED, text);
    };
    reader.onerror = () => tell(NOT_READ, file.name);
    reader.readAsText(file);
  };
  const take = (/** @type {DataTransfer} */ data) => (data.files.length ? read(data.files[0]) : receive(data.getData("text")));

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
  addEventListener("paste", ({ clipboardData }) => take(clipboardData));
  // Ahead of the framework, which would copy a file of any size into the game's memory, undecoded.
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    take(event.dataTransfer);
  };
  addEventListener("drop", drop, { capture: true });

  // Without HTTPS or permission there is no clipboard, and a plain box stands in for it.
  Object.assign(importObject.env, {
    page_site: () => js_object(location.origin + location.pathname),
    page_copy: (handle) => {
      const text = get_js_object(handle);
      Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => tell(COPIED), () => prompt("Ctrl+C", text));
    },
    page_paste: () => void Promise.resolve().then(() => navigator.clipboard.readText()).catch(() => prompt("Ctrl+V")).then(receive),
    page_save: (name, text) => {
      const href = URL.createObjectURL(new Blob([get_js_object(text)], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: get_js_object(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    page_choose_file: () => Object.assign(chooser, { value: "" }).click(),
    page_news: () => news[0]?.kind ?? 0,
    page_take_news: () => js_object(new TextEncoder().encode(news.shift().text)),
  });
}
