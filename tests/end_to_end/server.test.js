// The real server, against the bots of the command line and against sockets that speak the protocol by its manual.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { until } from "./screen.js";
import { playBots, startNode, startProxy, startTlsProxy, startValkey } from "./servers.js";
import { GAME } from "./window.js";

const VERSION = 1;
/** Two seats, no bots, 10 x 1 x 20, T-spins, and the usual garbage. */
const CREATE = [VERSION, 0, 2, 0, 10, 1, 20, 0, 0, 0xf4, 0x03, 0];
const QUICK = [VERSION, 1, 0];
const join = (code) => [VERSION, 2, ...Buffer.from(code)];
const [BEAT, EMOTE] = [[0], [5, 0]];

/** `reason` is what the server closes it with. */
async function connect(t, node, hello, headers = {}) {
  const socket = new WebSocket(`ws://${node.address}/`, { headers });
  const client = { socket, received: Buffer.alloc(0), send: (bytes) => socket.send(Buffer.from(bytes)) };
  socket.on("message", (bytes) => (client.received = Buffer.concat([client.received, bytes])));
  client.reason = once(socket, "close").then(([, reason]) => String(reason));
  // A welcome is variant 3, and begins with the code.
  client.code = () => until("a welcome", () => client.received.toString("latin1").split("\x03").map((rest) => rest.match(/^[B-Z]{6}/)?.[0]).find(Boolean));
  t.after(() => socket.terminate());
  await once(socket, "open");
  if (hello) client.send(hello);
  return client;
}

function assertAgreed({ players, mismatches }, seats) {
  assert.equal(mismatches, 0);
  for (let first = 0; first < players.length; first += seats) {
    const room = players.slice(first, first + seats);
    assert.deepEqual(room.map(({ place }) => place).sort(), room.map((_, index) => index + 1));
    assert.deepEqual(room.map(({ hash }) => hash), room.map((player) => player.server_hash));
    assert.ok(room.every(({ winner, pieces }) => room[winner - 1].place === 1 && pieces > 5), JSON.stringify(room));
  }
}

describe("in real time", { concurrency: true }, () => {
  test("64 clients on two nodes with a real Valkey survive one node's kill, with every hash equal", async (t) => {
    const valkey = await startValkey(t);
    const nodes = [await startNode(t, "--valkey", valkey.address), await startNode(t, "--valkey", valkey.address)];
    const playing = playBots(t, "versus", nodes.map((node) => node.address), "--players 8 --rooms 8 --level 2 --pace-ms 400 --pieces 40");
    await until("the rounds to be under way", async () => (await nodes[0].metric("entries_total")) > 3000);
    assert.deepEqual([await nodes[0].metric("connections"), await nodes[1].metric("connections")], [32, 32]);
    nodes[0].process.kill("SIGKILL");
    const result = await playing;
    assertAgreed(result, 8);
    assert.ok(result.players.length === 64 && result.rejoins >= 32);
    assert.ok(result.players.every(({ pieces }) => pieces > 25), "nobody was put out");
  });

  test("through 200 ms, jitter, a cut and a stall, every side agrees on the winner", async (t) => {
    const proxy = await startProxy(t, (await startNode(t)).address, 200, 100);
    const playing = [playBots(t, "versus", [proxy.address], "--players 3 --pieces 45"), playBots(t, "pit-versus", [proxy.address], "--level 2 --pace-ms 600 --pieces 35")];
    await sleep(8000);
    proxy.cut();
    await sleep(5000);
    proxy.stall();
    const [flat, pit] = await Promise.all(playing);
    assertAgreed(flat, 3);
    assertAgreed(pit, 2);
    assert.ok(flat.rejoins >= 6 && flat.delay_ms.median >= 400);
  });

  test("bots play through TLS, but only with a certificate that they trust", async (t) => {
    const proxy = await startTlsProxy(t, (await startNode(t)).address);
    await assert.rejects(playBots(t, "versus", [proxy.address], "--pieces 12"), /cannot be reached/);
    assertAgreed(await playBots(t, "versus", [proxy.address], "--pace-ms 400 --pieces 12", { SSL_CERT_FILE: proxy.certificate }), 2);
  });

  test("a socket that says nothing is ended", async (t) => {
    const node = await startNode(t);
    const clients = [await connect(t, node), await connect(t, node, CREATE)];
    assert.deepEqual(await Promise.all(clients.map(({ reason }) => reason)), ["too_slow", "too_slow"]);
  });
});

test("bad or excessive input ends that one connection with a reason", async (t) => {
  const node = await startNode(t);
  const host = await connect(t, node, CREATE);
  const code = await host.code();
  for (const [hello, reason] of [[[VERSION + 1, 9, 9], "other_version"], [join("BBBBBB"), "unknown_room"], [[VERSION, 9], "bad_message"], [Array(2000).fill(1), "bad_message"]]) {
    assert.equal(await (await connect(t, node, hello)).reason, reason);
  }
  const abuses = { bad_message: (guest) => guest.socket.send("text"), too_fast: (guest) => Array.from({ length: 2000 }, () => guest.send(BEAT)) };
  for (const [reason, abuse] of Object.entries(abuses)) {
    const guest = await connect(t, node, join(code));
    await guest.code();
    abuse(guest);
    assert.equal(await guest.reason, reason);
  }
  assert.equal(host.socket.readyState, WebSocket.OPEN);
  assert.equal(await node.metric('refusals_total{reason="bad_message"}'), 3);
});

test("an address has only so many connections and guesses, and only a proxy's word for it counts", async (t) => {
  const from = (address) => ({ "x-forwarded-for": `192.0.2.9, ${address}` });
  const [direct, proxied] = [await startNode(t, "--per-address", "2"), await startNode(t, "--per-address", "2", "--behind-proxy")];
  for (const node of [direct, proxied]) {
    for (const count of [1, 2]) assert.ok(await (await connect(t, node, CREATE, from("192.0.2.1"))).code(), count);
    assert.equal(await (await connect(t, node, CREATE, from("192.0.2.1"))).reason, "too_many_connections");
  }
  assert.equal(await (await connect(t, direct, CREATE, from("192.0.2.2"))).reason, "too_many_connections");
  const code = await (await connect(t, proxied, CREATE, from("192.0.2.2"))).code();
  const reasons = [];
  for (const guess of [...Array(10).fill("BBBBBB"), code]) reasons.push(await (await connect(t, proxied, join(guess), from("192.0.2.3"))).reason);
  assert.deepEqual(reasons, [...Array(10).fill("unknown_room"), "too_many_tries"]);
});

test("a reader that has stopped is dropped, and the rest of its room goes on", async (t) => {
  const node = await startNode(t);
  const talkers = [await connect(t, node, CREATE)];
  const code = await talkers[0].code();
  while (talkers.length < 24) talkers.push(await connect(t, node, join(code)));
  await Promise.all(talkers.map((talker) => talker.code()));
  for (const { socket } of talkers) socket.removeAllListeners("message");
  const talking = setInterval(() => talkers.forEach((talker) => talker.send(EMOTE)), 12);
  t.after(() => clearInterval(talking));
  const reader = spawn("python3", ["tests/end_to_end/stopped_reader.py", node.address, Buffer.from(join(code)).toString("hex")]);
  t.after(() => reader.kill());
  await until("the reader", async () => (await node.metric("connections")) > talkers.length);
  for (let tries = 0; (await node.metric("connections")) > talkers.length; tries++) {
    assert.ok(tries < 1200, "it was never dropped");
    await sleep(100);
  }
  assert.deepEqual(node.log().filter(({ reason }) => reason).map(({ reason }) => reason), ["too_slow"]);
});

test("quick matches pair strangers across nodes, and a room outlasts all of its nodes", async (t) => {
  const valkey = await startValkey(t);
  const nodes = [await startNode(t, "--valkey", valkey.address), await startNode(t, "--valkey", valkey.address)];
  const codes = [];
  for (const node of [...nodes, ...nodes]) {
    codes.push(await (await connect(t, node, QUICK)).code());
    await sleep(300);
  }
  assert.ok(codes[0] === codes[1] && codes[2] === codes[3] && codes[0] !== codes[2], codes.join());
  for (const node of nodes) node.process.kill("SIGKILL");
  const later = await startNode(t, "--valkey", valkey.address);
  assert.equal(await (await connect(t, later, join(codes[0]))).code(), codes[0]);
  assert.equal((await fetch(`http://${later.address}/health`)).status, 200);
  valkey.process.kill("SIGKILL");
  await until("the node to be unhealthy", async () => (await fetch(`http://${later.address}/health`)).status === 503);
});

test("it serves the site and nothing outside it, and tells its clients when it stops", async (t) => {
  const node = await startNode(t);
  const get = (path) => fetch(`http://${node.address}/${path}`);
  assert.match(await (await get("")).text(), /<html data-has-server/);
  assert.deepEqual(await Promise.all(["game.js", "health", "..%2f..%2fCargo.toml"].map(async (path) => (await get(path)).status)), [200, 200, 404]);
  const taken = spawnSync(GAME, ["serve", "--listen", node.address], { encoding: "utf8" });
  assert.ok(taken.status === 2 && taken.stderr.includes(`cannot listen on ${node.address}`), taken.stderr);

  const client = await connect(t, node, CREATE);
  const code = await client.code();
  node.process.kill("SIGTERM");
  assert.deepEqual([await client.reason, await node.exit], ["stopping", [0, null]]);
  assert.ok(node.log().at(-1).message === "stopped" && !JSON.stringify(node.log()).includes(code));
});
