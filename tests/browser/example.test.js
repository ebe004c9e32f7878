// The example game, as `cargo run -- --web` serves it.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";
import { Player } from "./player.js";
import { exampleGame, run } from "./servers.js";

test("a player in the browser and one on telnet share a world", async (t) => {
  const game = await exampleGame(t, "--listen", "127.0.0.1:0");
  const [, port] = await game.expect(/Listening on 127.0.0.1:(\d+)/);
  const ann = await Player.join(t, game.url, "Ann");
  const bob = run(t, "telnet", ["127.0.0.1", port]);
  await bob.expect(/your name\?/);
  bob.type("Bob");
  await ann.sees("Bob enters the game.");

  await ann.enter("say Grüß dich, 世界", "You say");
  await bob.expect(/Ann says.*Grüß dich, 世界/);

  const markup = `<img src=x onerror="document.title=1"><b>&amp</b></div><script>alert(1)</script>`;
  bob.type(`say ${markup}`);
  await ann.sees(markup);
  assert.equal(await ann.log.locator("img, b, script").count(), 0);

  await ann.type("get sword\n");
  await ann.page.getByRole("button", { name: "a long sword" }).click();
  await bob.expect(/Ann .* a long sword/);

  await ann.page.close();
  await bob.expect(/Ann leaves the game/);
  assert.deepEqual(ann.requested.filter((url) => !url.startsWith(game.url)), []);
});

test("a command is offered only once the player may use it", async (t) => {
  const game = await exampleGame(t);
  const ann = await Player.join(t, game.url, "Ann");
  await ann.type("s");
  await ann.options.first().waitFor();
  assert(!(await ann.options.allInnerTexts()).includes("shadow"));

  game.type("level 110 ann");
  await game.expect(/Ann .*level 110/);
  await ann.type("had");
  await ann.isOffered(["shadow"]);
});

test("an account is made in the browser, and opens again", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/mudverb-saves-`);
  const game = await exampleGame(t, "--save", folder);
  t.after(() => rmSync(folder, { recursive: true }));
  const ann = await Player.open(t, game.url);
  await ann.enter("Ann", "Choose a password:");
  await ann.isMasked(true);
  await ann.enter("пароль Анны", "password again:");
  await ann.isMasked(true);
  await ann.enter("пароль Анны", "Welcome, Ann.");
  await ann.enter("quit", "Connect again");

  await ann.enter("", "Connected");
  await ann.type("Ann\n");
  await ann.isMasked(true);
  await ann.type("пароль Анны\n");
  await ann.page.locator("#prompt", { hasText: "hp>" }).waitFor();
  assert(!(await ann.page.content()).includes("пароль"));
  assert.deepEqual(ann.asked().filter((text) => !"quit".startsWith(text)), []);
});
