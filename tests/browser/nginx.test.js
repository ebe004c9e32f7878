// The configuration in docs/web.md, with only its ports, its certificate and its folder changed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import test from "node:test";
import WebSocket from "ws";
import { Player } from "./player.js";
import { eventually, run, tower } from "./servers.js";

const NAME = "inn.example.org";
const [, SITE] = readFileSync(new URL("../../docs/web.md", import.meta.url), "utf8").match(/```nginx\r?\n([^`]*)```/);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the game with nginx in front of it. */
async function start(t, options, path = "/") {
  const port = await freePort();
  const url = `https://${NAME}:${port}${path}`;
  const game = await tower(t, { url, ...options });

  const folder = mkdtempSync(`${tmpdir()}/mudverb-nginx-`);
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME}`;
  execFileSync("openssl", `${request} -keyout privkey.pem -out fullchain.pem`.split(" "), { cwd: folder, stdio: "pipe" });
  const site = SITE.replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/listen \[::\].*/, "")
    .replaceAll(`/etc/letsencrypt/live/${NAME}`, folder)
    .replace("location /", `location ${path}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${game.port}`);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`).join(" ");
  const main = `daemon off; pid pid; events {} http { access_log off; ${folders} ${site} }`;
  writeFileSync(`${folder}/nginx.conf`, main);
  run(t, "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  t.after(() => rmSync(folder, { recursive: true }));
  await eventually(() => once(connect(port, "127.0.0.1").end(), "close"));
  return { url, port, certificate: readFileSync(`${folder}/fullchain.pem`) };
}

/** Calls through nginx from `localAddress`, and claims to be someone else. */
async function call(t, { port, certificate }, localAddress) {
  const headers = { Host: NAME, "X-Forwarded-For": "192.0.2.9" };
  const socket = new WebSocket(`wss://127.0.0.1:${port}/socket`, { localAddress, headers, ca: certificate, servername: NAME });
  t.after(() => socket.terminate());
  let heard = "";
  socket.on("message", (message) => (heard += message));
  await once(socket, "open");
  return {
    enter: (...lines) => lines.forEach((text) => socket.send(JSON.stringify({ type: "line", text }))),
    expect: (pattern) => eventually(() => assert.match(heard, pattern)),
  };
}

for (const path of ["/", "/play/"]) {
  test(`a browser plays over TLS at ${path}`, async (t) => {
    const { url } = await start(t, { proxy: "127.0.0.1" }, path);
    const ann = await Player.open(t, url);
    await ann.enter("ann", "Password?");
    await ann.enter("open sesame", "Welcome, ann.");
    await ann.type("pour t");
    await ann.isOffered(["tea"]);
    assert.deepEqual(ann.requested.filter((it) => !it.startsWith(url)), []);
  });
}

test("limits and bans see the real address behind a trusted proxy", async (t) => {
  const nginx = await start(t, { proxy: "127.0.0.1" });
  const bob = await call(t, nginx, "127.0.0.2");
  bob.enter("bob", "address", "ban 127.0.0.3");
  await bob.expect(/You call from 127\.0\.0\.2\..*Banned/);
  await (await call(t, nginx, "127.0.0.3")).expect(/You are banned/);

  // The game allows four from an address.
  for (let more = 0; more < 3; more++) await (await call(t, nginx, "127.0.0.2")).expect(/your name/);
  await (await call(t, nginx, "127.0.0.2")).expect(/too many connections/);
  await (await call(t, nginx, "127.0.0.4")).expect(/your name/);

  // nginx hangs up on a connection that is silent for a minute.
  await bob.expect(/"beat"/);
});

test("a proxy that the game has not named is not believed", async (t) => {
  const bob = await call(t, await start(t, {}), "127.0.0.2");
  bob.enter("bob", "address");
  await bob.expect(/You call from 127\.0\.0\.1\./);
});
