// Starts the programs that the tests play against. All of them listen on loopback only.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROGRAMS = process.env.PROGRAMS ?? fileURLToPath(new URL("../../target/debug", import.meta.url));

/** Only turns a hang into a failure. */
export const PATIENCE_MS = 60_000;

/** Runs `check` until it stops throwing, and gives its result. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** A program that ends with the test `t`. */
export function run(t, program, args) {
  const child = spawn(program, args);
  const exited = once(child, "exit");
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const stop = (signal) => (child.kill(signal), exited);
  t.after(() => stop("SIGTERM"));
  return {
    stop,
    printed: () => printed,
    type: (line) => child.stdin.write(`${line}\n`),
    expect: (pattern) =>
      eventually(() => {
        if (!pattern.test(printed)) throw new Error(`${program} has not printed ${pattern}:\n${printed}`);
        return printed.match(pattern);
      }),
  };
}

async function serve(t, program, args) {
  const server = run(t, `${PROGRAMS}/${program}`, args);
  const [, url] = await server.expect(/Serving browsers at (http:\S+\/)/);
  return { ...server, url, port: new URL(url).port };
}

export function exampleGame(t, ...args) {
  return serve(t, "mudverb-game", ["--web", "127.0.0.1:0", ...args]);
}

/** The game of `runtime/hosts/host/tests/web`. Its options are `port`, `url` and `proxy`. */
export function tower(t, options = {}) {
  return serve(t, "examples/tower", Object.entries(options).flat().map(String));
}
