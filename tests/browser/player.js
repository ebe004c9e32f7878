// A player in Chromium, who finds things on the page by their roles, as a screen reader does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE_MS, eventually } from "./servers.js";

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  // The tests' names lead to this machine, and no other name leads anywhere.
  args: ["--host-resolver-rules=MAP *.example.org 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
});
after(() => browser.close());

/** A blank tab that closes with the test `t`. */
export async function newTab(t, device = DESKTOP) {
  const context = await browser.newContext({ ...device, ignoreHTTPSErrors: true });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  return context.newPage();
}

export class Player {
  /** Every message that the page has sent. */
  sent = [];
  requested = [];

  /** The test fails if the page throws an error or breaks its content security policy. */
  constructor(t, page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.field = page.locator("input:visible");
    this.options = page.getByRole("option");
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => this.requested.push(request.url()));
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => this.sent.push(JSON.parse(payload))));
    t.after(() => assert.deepEqual(faults, []));
  }

  static async open(t, url, device) {
    const player = new Player(t, await newTab(t, device));
    await player.visit(url);
    return player;
  }

  static async join(t, url, name, device) {
    const player = await Player.open(t, url, device);
    await player.enter(name, `Welcome, ${name}.`);
    return player;
  }

  async visit(url) {
    await this.page.goto(url);
    await this.sees("your name?");
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(line, reply) {
    await this.type(line);
    await this.press("Enter");
    await this.sees(reply);
  }

  paste(text) {
    return this.field.evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, text);
  }

  text() {
    return this.page.locator("body").innerText();
  }

  sees(expected) {
    return eventually(async () => {
      const text = await this.text();
      assert(text.includes(expected), `no ${JSON.stringify(expected)} in:\n${text}`);
    });
  }

  hasTyped(expected) {
    return eventually(async () => assert.equal(await this.field.inputValue(), expected));
  }

  isOffered(expected) {
    return eventually(async () => assert.deepEqual(await this.options.allInnerTexts(), expected));
  }

  /** The usage, and the argument that is marked in it. */
  seesUsage(...expected) {
    const read = (usage) => [usage.textContent, usage.querySelector("mark")?.textContent ?? ""];
    return eventually(async () => assert.deepEqual(await this.page.locator("#usage").evaluate(read), expected));
  }

  isMasked(expected) {
    return eventually(async () => assert.equal((await this.field.getAttribute("type")) === "password", expected));
  }

  /** The texts that the page has sent for completion. */
  asked() {
    return this.sent.filter((message) => message.type === "hint").map((message) => message.text);
  }
}
