// Servers that a test starts on loopback: Cubefall's own, a Valkey, and proxies that make a bad line or add TLS.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import tls from "node:tls";
import { promisify } from "node:util";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { until } from "./screen.js";
import { GAME, scratchFolder } from "./window.js";

const MOST_OUTPUT_BYTES = 1 << 24;

/** Its `log` is the objects that it has written, and its `address` is HOST:PORT. */
export async function startNode(test, ...flags) {
  const node = { process: spawn(GAME, ["serve", "--listen", "127.0.0.1:0", ...flags], { stdio: ["ignore", "ignore", "pipe"] }) };
  let text = "";
  node.process.stderr.on("data", (more) => (text += more));
  node.exit = once(node.process, "close");
  node.log = () => text.split("\n").slice(0, -1).map((line) => JSON.parse(line));
  test.after(() => node.process.kill("SIGKILL"));
  node.address = (await until(() => `the server in ${text}`, () => node.log()[0])).address;
  node.metric = async (name) => Number((await (await fetch(`http://${node.address}/metrics`)).text()).split("\n").find((line) => line.startsWith(`cubefall_${name} `))?.split(" ")[1]);
  return node;
}

export async function startValkey(test) {
  const port = await findFreePort("127.0.0.1");
  const valkey = spawn("valkey-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], { cwd: scratchFolder(test) });
  let text = "";
  valkey.stdout.on("data", (more) => (text += more));
  test.after(() => valkey.kill("SIGKILL"));
  await until("Valkey", () => text.includes("Ready to accept"));
  return { process: valkey, address: `redis://127.0.0.1:${port}` };
}

/** Delays each way by `delayMs` and up to `jitterMs` more. `cut` breaks every connection, and `stall` silences them. */
export async function startProxy(test, address, delayMs, jitterMs) {
  const [host, port] = address.split(":");
  const pairs = new Set();
  const server = net.createServer({ noDelay: true }, (client) => {
    const pair = { ends: [client, net.connect({ host, port, noDelay: true })] };
    pairs.add(pair);
    for (const [from, to] of [pair.ends, pair.ends.toReversed()]) {
      let latest = Promise.resolve();
      const later = (act) => {
        const due = new Promise((resolve) => setTimeout(resolve, delayMs + Math.random() * jitterMs));
        latest = Promise.all([latest, due]).then(() => pair.isStalled || act());
      };
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const { ends } of pairs) ends.forEach((end) => end.destroy());
    pairs.clear();
  };
  test.after(() => (cut(), server.close()));
  return { address: `127.0.0.1:${server.address().port}`, cut, stall: () => pairs.forEach((pair) => (pair.isStalled = true)) };
}

/** Its `certificate` is a file, which nobody trusts unless told to. */
export async function startTlsProxy(test, address) {
  const [host, port] = address.split(":");
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => path.join(scratchFolder(test), name));
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, ...subject], { stdio: "ignore" });
  const server = tls.createServer({ key: fs.readFileSync(key), cert: fs.readFileSync(certificate), noDelay: true }, (client) => {
    pipeline(client, net.connect({ host, port, noDelay: true }), client, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  return { address: `wss://127.0.0.1:${server.address().port}`, certificate };
}

/** What `cubefall bot --server` prints. */
export async function playBots(test, mode, addresses, flags, env = process.env) {
  const setup = path.join(scratchFolder(test), "setup.toml");
  fs.writeFileSync(setup, `mode = "${mode}"`);
  const { stdout } = await promisify(execFile)(GAME, ["bot", setup, "--server", addresses.join(), ...flags.split(" ")], { maxBuffer: MOST_OUTPUT_BYTES, env });
  return JSON.parse(stdout);
}
