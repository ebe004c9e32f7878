// The game's text, the link, and the layout.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import test from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, Player, newTab } from "./player.js";
import { eventually, tower } from "./servers.js";

const join = async (t, device) => Player.join(t, (await tower(t)).url, "bob", device);
const style = (element, property) => element.evaluate((it, name) => getComputedStyle(it)[name], property);

test("the game's title and stylesheet apply", async (t) => {
  const bob = await join(t);
  assert.equal(await bob.page.title(), "The <Tower> & Keep");
  assert.equal(await style(bob.page.getByRole("heading"), "color"), "rgb(255, 170, 0)");
});

test("colours show, and other codes do nothing", async (t) => {
  const bob = await join(t);
  await bob.enter("paint", "red bright plain orange blue\nstill under <i>link</i> end\n");
  for (const [word, property, value] of [
    ["red", "color", "rgb(238, 123, 118)"],
    ["bright", "color", "rgb(255, 160, 154)"],
    ["bright", "fontWeight", "700"],
    ["plain", "color", "rgb(220, 217, 208)"],
    ["orange", "color", "rgb(255, 135, 0)"],
    ["blue", "backgroundColor", "rgb(1, 2, 200)"],
    ["still", "backgroundColor", "rgb(1, 2, 200)"],
    ["under", "textDecorationLine", "underline"],
  ]) {
    assert.equal(await style(bob.log.getByText(word, { exact: true }), property), value, word);
  }
  assert.equal(await bob.log.locator("a, i").count(), 0);
  assert.equal(await bob.page.title(), "The <Tower> & Keep");
});

test("the scrollback is bounded, and holds still while the player reads", async (t) => {
  const game = await tower(t);
  const [bob, cy] = [await Player.join(t, game.url, "bob"), await Player.join(t, game.url, "cy")];
  const isAtEnd = () => bob.log.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight < 8);
  await bob.enter("count 6000", "Line 6000.");
  assert.equal(await bob.log.locator("> div").count(), 5000);
  await eventually(async () => assert(await isAtEnd()));

  await bob.press("PageUp");
  await cy.enter("say psst", "says: psst");
  const latest = bob.page.getByRole("button", { name: "New text" });
  await latest.waitFor();
  assert(!(await isAtEnd()));
  await latest.click();
  assert(await isAtEnd());
});

test("a dropped link says why, and Enter connects again", async (t) => {
  const game = await tower(t);
  const bob = await Player.join(t, game.url, "bob");
  const alerts = (text) => bob.page.getByRole("alert").getByText(text).waitFor();
  await bob.enter("quit", "Bye.");
  await alerts("The game has closed the connection.");
  await bob.press("Enter");
  await bob.sees("Connected");
  await bob.enter("cy", "Welcome, cy.");

  await bob.type("say a long story");
  await game.stop("SIGKILL");
  await alerts("The connection was lost.");
  await bob.type(" goes on");
  await alerts("The connection was lost.");
  await bob.press("Enter");
  await alerts("The game cannot be reached.");

  await tower(t, { port: game.port });
  await bob.press("Enter");
  await bob.sees("Connected");
  await bob.enter("di", "Welcome, di.");
  await bob.sees("Welcome, bob.");
  await bob.press("ArrowUp", "ArrowUp");
  await bob.hasTyped("say a long story");
});

test("a link that goes silent counts as lost", async (t) => {
  const bob = new Player(t, await newTab(t));
  await bob.page.clock.install();
  await bob.visit((await tower(t)).url);
  await bob.page.clock.fastForward(46_000);
  await bob.sees("The connection was lost.");
});

test("another site's page can neither open a session nor frame the game", async (t) => {
  const game = await tower(t);
  const other = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("Hello"));
  await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
  const page = await newTab(t);
  t.after(() => other.close().closeAllConnections());
  const opens = (url) =>
    new Promise((end) => Object.assign(new WebSocket(url), { onopen: () => end(true), onerror: () => end(false) }));

  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  assert.equal(await page.evaluate(opens, `ws://127.0.0.1:${game.port}/socket`), false);
  await page.setContent(`<iframe src="${game.url}"></iframe>`);
  assert.equal(await page.frames()[1].getByRole("log").count(), 0);

  await page.goto(`http://stranger.example.org:${game.port}/`);
  assert.match(await page.innerText("body"), /does not know this name/);

  await page.goto(game.url);
  assert.equal(await page.evaluate(opens, `ws://127.0.0.1:${game.port}/socket`), true);
});

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 300 } };

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, "phone with its keyboard up": SMALL_PHONE })) {
  test(`each state fits a ${name}, and passes an accessibility audit`, async (t) => {
    const ann = await Player.open(t, (await tower(t)).url, device);
    await ann.page.evaluate(axe.source);
    const audit = async () => {
      const { violations } = await ann.page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      for (const control of await ann.page.locator("input:visible, button:visible, [role=log]").all()) {
        const { x, y, width, height } = await control.boundingBox();
        assert(x >= 0 && x + width <= device.viewport.width && y + height <= device.viewport.height);
        assert(height >= (device.hasTouch ? 32 : 24));
      }
      assert(await ann.log.evaluate((log) => log.scrollWidth <= log.clientWidth));
    };
    await ann.enter("ann", "Password?");
    await ann.isMasked(true);
    await audit();
    await ann.enter("open sesame", "Welcome, ann.");
    await ann.enter(`say ${"w".repeat(150)}`, "ann says");
    await ann.enter("wield sword", "Which sword?");
    await audit();
    await ann.enter("1", "You wield");
    await ann.type("pour ");
    await ann.press("Tab");
    await ann.hasTyped("pour mead");
    await audit();
    await ann.press("Escape");
    await ann.enter("quit", "Connect again");
    await audit();
  });
}

test("a screen reader is told the question, the usage and the picked completion", async (t) => {
  const bob = await Player.open(t, (await tower(t)).url);
  await bob.page.getByRole("combobox", { name: "Answer" }).waitFor();
  assert.equal(await bob.page.locator("[aria-live=polite]").innerText(), "What is your name?");
  await bob.enter("bob", "Welcome, bob.");
  await bob.type("pour ");
  await bob.page.getByRole("status").getByText("pour <drink> <cups>. Now: <drink>").waitFor();
  await bob.press("Tab");
  const field = bob.page.getByRole("combobox", { name: "Command", expanded: true });
  assert.equal(await bob.page.innerText(`#${await field.getAttribute("aria-activedescendant")}`), "mead");
});

test("the game learns how many columns fit", async (t) => {
  const bob = await join(t);
  const columns = async () => {
    await bob.type("window\n");
    return Number([...(await bob.text()).matchAll(/(\d+) columns/g)].at(-1)[1]);
  };
  const wide = await eventually(columns);
  assert(wide >= 80);
  await bob.page.setViewportSize({ width: 400, height: 600 });
  await eventually(async () => assert((await columns()) < 60));
});
