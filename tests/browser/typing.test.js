// Usage, completions, choices and history.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Player } from "./player.js";
import { tower } from "./servers.js";

const join = async (t, device) => Player.join(t, (await tower(t)).url, "bob", device);

test("the usage marks the argument at the cursor", async (t) => {
  const bob = await join(t);
  await bob.type("pour ");
  await bob.seesUsage("pour <drink> <cups>", "<drink>");
  await bob.isOffered(["mead", "milk", "tea"]);
  await bob.type("tea 2");
  await bob.seesUsage("pour <drink> <cups>", "<cups>");
  await bob.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await bob.seesUsage("pour <drink> <cups>", "<drink>");
  await bob.press("Escape");
  await bob.seesUsage("", "");
});

test("Tab takes the only completion, and goes round several", async (t) => {
  const bob = await join(t);
  await bob.type("pou");
  await bob.press("Tab");
  await bob.hasTyped("pour ");
  await bob.type("m");
  for (const drink of ["mead", "milk", "mead"]) {
    await bob.press("Tab");
    await bob.hasTyped(`pour ${drink}`);
    assert.equal(await bob.page.getByRole("option", { selected: true }).innerText(), drink);
  }
  await bob.enter(" 2", "You pour 2 of Mead.");
});

test("a completion keeps what is around it, in any script", async (t) => {
  const bob = await join(t);
  await bob.type("pour 🍵é 1;pour t 3");
  await bob.press("ArrowLeft", "ArrowLeft", "Tab");
  await bob.hasTyped("pour 🍵é 1;pour tea 3");
});

test("a phone plays by touch, and its keyboard stays open", async (t) => {
  const bob = await join(t, PHONE);
  const tap = async (role, name) => {
    await bob.page.getByRole(role, { name }).tap();
    assert(await bob.field.evaluate((field) => field === document.activeElement));
  };
  await bob.type("wie");
  await tap("option", "wield");
  await bob.hasTyped("wield ");
  await bob.type("sword");
  await tap("button", "Send");
  await tap("button", "a sharp sword");
  await bob.sees("You wield a sharp sword.");
  assert.equal(await bob.page.getByRole("group", { name: "Choices" }).count(), 0);
  await tap("button", "Earlier line");
  await bob.hasTyped("wield sword");
});

test("the keyboard alone reaches the choices, and can leave the field", async (t) => {
  const bob = await join(t);
  const focused = () => bob.page.evaluate(() => document.activeElement.id);
  await bob.type("wield sword\n");
  await bob.page.getByRole("group", { name: "Choices" }).waitFor();
  await bob.press("Shift+Tab", "Shift+Tab", "Enter");
  await bob.sees("You wield a rusty sword.");
  assert.equal(await focused(), "line");
  await bob.press("Tab");
  assert.equal(await focused(), "send");
  await bob.enter("say back", "bob says: back");
});

test("Up and Down walk the history, and keep the draft", async (t) => {
  const bob = await join(t);
  await bob.enter("say one", "says: one");
  await bob.enter("say two", "says: two");
  await bob.type("say thr");
  for (const [key, line] of [["Up", "say two"], ["Up", "say one"], ["Down", "say two"], ["Down", "say thr"]]) {
    await bob.press(`Arrow${key}`);
    await bob.hasTyped(line);
  }
});

test("a paste sends its whole lines, and keeps the rest", async (t) => {
  const bob = await join(t);
  await bob.type("say ");
  await bob.paste("one\r\nsay two\nsay thr");
  await bob.sees("bob says: one\n");
  await bob.sees("bob says: two\n");
  await bob.hasTyped("say thr");
});

test("a line that is too long stays in the field", async (t) => {
  const bob = await join(t);
  const line = `say ${"я".repeat(99)}`;
  await bob.field.fill(line);
  await bob.enter("", "That line is too long. The most is 200 bytes.");
  await bob.hasTyped(line);
});
