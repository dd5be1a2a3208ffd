// Online play's sockets. src/platform/web/socket.rs is the other half.
"use strict";

{
  // The kinds of event, as the game numbers them.
  const NO_EVENT = 0;
  const OPENED = 1;
  const MESSAGE = 2;
  const CLOSED = 3;
  const KEPT_NAME = `cubefall/room ${location.pathname}`;
  const HIDDEN_FRAME_MS = 200;
  const QUIET_FRAME_MS = 500;

  /** @typedef {{ kind: number, bytes?: Uint8Array }} SocketEvent */
  /** @type {Map<number, { socket?: WebSocket, events: SocketEvent[], latest?: SocketEvent }>} */
  const lines = new Map();
  let linesOpened = 0;
  let hiddenFrameMs = 0;

  // A hidden page gets no frames and few timers, but it does get messages. Without frames its player would be out.
  const playOnUnseen = () => {
    if (!document.hidden || performance.now() - hiddenFrameMs < HIDDEN_FRAME_MS) return;
    hiddenFrameMs = performance.now();
    wasm_exports.frame();
    // For when the connection has gone quiet.
    if (lines.size > 0) setTimeout(playOnUnseen, QUIET_FRAME_MS);
  };

  /** @param {string} address @returns {number} */
  const open = (address) => {
    const line = { events: [] };
    const tell = (/** @type {SocketEvent} */ event) => {
      line.events.push(event);
      playOnUnseen();
    };
    try {
      line.socket = Object.assign(new WebSocket(address), {
        binaryType: "arraybuffer",
        onopen: () => tell({ kind: OPENED }),
        onmessage: ({ data }) => data instanceof ArrayBuffer && tell({ kind: MESSAGE, bytes: new Uint8Array(data) }),
        onclose: () => tell({ kind: CLOSED }),
      });
    } catch {
      // A page with TLS is refused a socket without.
      line.events.push({ kind: CLOSED });
    }
    lines.set(++linesOpened, line);
    return linesOpened;
  };

  /** Storage may be blocked, and then a reload only loses the seat. @template T @param {() => T} use @returns {T | null} */
  const unlessBlocked = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  Object.assign(importObject.env, {
    page_socket_open: (address) => open(consume_js_object(address)),
    page_socket_send: (number, message) => {
      const [{ socket }, bytes] = [lines.get(number), consume_js_object(message)];
      if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    page_socket_next: (number) => {
      const line = lines.get(number);
      line.latest = line.events.shift();
      return line.latest?.kind ?? NO_EVENT;
    },
    page_socket_message: (number) => js_object(lines.get(number).latest.bytes),
    page_socket_close: (number) => {
      const { socket } = lines.get(number);
      lines.delete(number);
      if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
      // The game may want to connect again.
      setTimeout(playOnUnseen, QUIET_FRAME_MS);
    },
    page_keep_for_reload: (text) => {
      const kept = consume_js_object(text);
      unlessBlocked(() => sessionStorage.setItem(KEPT_NAME, kept));
    },
    page_kept_for_reload: () => js_object(unlessBlocked(() => sessionStorage.getItem(KEPT_NAME)) ?? ""),
    page_has_a_server: () => "hasServer" in document.documentElement.dataset,
  });
}
