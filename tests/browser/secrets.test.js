// What the page hides, forgets and keeps to itself.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newTab } from "./player.js";
import { tower } from "./servers.js";

/** Leaves the page time to ask for completions, if it were going to. */
const pause = () => sleep(400);

async function assertForgotten(player, secret) {
  assert(!(await player.page.content()).includes(secret));
  for (let step = 0; step < 6; step++) {
    await player.press("ArrowUp");
    assert(!(await player.field.inputValue()).includes(secret));
  }
}

test("a password is masked, never sent for completion, and forgotten", async (t) => {
  const ann = await Player.open(t, (await tower(t)).url);
  await ann.enter("ann", "Password?");
  await ann.isMasked(true);
  await ann.type("open ses");
  await ann.press("Tab", "Shift+Tab", "End");
  await pause();
  await ann.enter("ame", "Welcome, ann.");
  await ann.isMasked(false);
  assert.deepEqual(ann.asked(), []);
  await assertForgotten(ann, "sesame");
});

test("a password that is pasted behind the name is forgotten too", async (t) => {
  const ann = await Player.open(t, (await tower(t)).url);
  await ann.paste("ann\nopen sesame\n");
  await ann.sees("Welcome, ann.");
  await assertForgotten(ann, "sesame");
});

test("a secret that is typed before its question arrives is not sent for completion", async (t) => {
  const bob = new Player(t, await newTab(t));
  const [asked, held] = [[], []];
  let isSlow = false;
  await bob.page.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    server.onMessage((message) => (isSlow ? held.push(() => page.send(message)) : page.send(message)));
    page.onMessage((message) => (JSON.parse(message).type === "hint" && asked.push(message), server.send(message)));
  });
  await bob.visit((await tower(t)).url);
  await bob.enter("bob", "Welcome, bob.");
  await bob.type("vaul");
  await bob.isOffered(["vault"]);
  await bob.type("t");
  await pause();

  isSlow = true;
  await bob.type("\nxyzzy");
  await pause();
  isSlow = false;
  for (const deliver of held) deliver();
  await bob.isMasked(true);
  await bob.enter("", "5 letters.");
  assert.deepEqual(asked.filter((message) => message.includes("xy")), []);
  await assertForgotten(bob, "xyzzy");
});

test("the page stops asking at a private command's arguments, and forgets the line", async (t) => {
  const bob = await Player.join(t, (await tower(t)).url, "bob");
  await bob.type("password ");
  await bob.seesUsage("password <new>", "");
  await bob.type("hunter2");
  await bob.press("Tab");
  await pause();
  await bob.enter("", "Changed.");
  await bob.sees("password ••••••");
  assert.deepEqual(bob.asked().filter((text) => text.length > "password ".length), []);
  await assertForgotten(bob, "hunter2");
});

test("half a password does not outlive the connection", async (t) => {
  const game = await tower(t);
  const ann = await Player.open(t, game.url);
  await ann.enter("ann", "Password?");
  await ann.isMasked(true);
  await ann.type("open ses");
  await game.stop("SIGKILL");
  await tower(t, { port: game.port });
  await ann.page.getByRole("button", { name: "Connect again" }).click();
  await ann.isMasked(false);
  await ann.hasTyped("");
  await assertForgotten(ann, "open ses");
});
