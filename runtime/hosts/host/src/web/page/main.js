// Joins the parts of the page: what the server sends, and what the player does.

import { Painter } from "./ansi.js";
import * as field from "./field.js";
import * as hints from "./hints.js";
import * as history from "./history.js";
import * as link from "./link.js";
import * as scrollback from "./scrollback.js";

const MASK = "••••••";

const byId = (id) => document.getElementById(id);

let prompt = "";
let longestLine = 0;
let size = null;
/** The lines that the server has yet to take, oldest first, as `{ text, entry }`. */
let unheard = [];

// What the server sends

const handlers = {
  hello(message) {
    longestLine = message.longest_line;
    showLink("open", "Connected");
    hints.start(longestLine);
    if (size) link.send({ type: "size", ...size });
  },

  text({ text }) {
    scrollback.print(text);
  },

  // Only the server knows whether a line was a secret, so a line is shown once the server has taken it.
  heard(message) {
    const { text, entry } = unheard.shift();
    if (message.private !== null) history.forget(entry);
    scrollback.echo(prompt, message.private === null ? text : message.private + MASK);
  },

  prompt({ text, expects, choices }) {
    showPrompt(text ?? prompt, expects);
    field.expectSecret(expects === "secret");
    // While lines are on their way, the prompt is out of date already.
    hints.expect(unheard.length === 0 ? expects : null);
    showChoices(unheard.length === 0 ? choices : []);
  },

  hint: hints.receive,
};

function connect() {
  showLink("opening", "Connecting");
  scrollback.resetStyle();
  field.active().focus();
  link.connect((message) => handlers[message.type]?.(message), dropped);
}

function dropped(why) {
  // Nobody is left to say whether these were secrets.
  for (const { entry } of unheard.splice(0)) history.forget(entry);
  const isHidden = field.isMasked() || hints.isPrivate();
  const draft = field.take();
  history.add(isHidden ? "" : draft);
  handlers.prompt({ text: "", expects: null, choices: [] });

  scrollback.notice("Disconnected.");
  showLink("closed", "Disconnected");
  byId("why").textContent = why;
  // Not on the button, which the next space of an unfinished sentence would press.
  byId("dropped").focus();
}

function showLink(state, words) {
  document.body.dataset.link = state;
  byId("link").textContent = words;
  byId("why").textContent = "";
  byId("dropped").hidden = state !== "closed";
  byId("entry").hidden = state === "closed";
}

function showPrompt(text, expects) {
  const isQuestion = expects === "answer" || expects === "secret";
  field.plain.ariaLabel = isQuestion ? "Answer" : "Command";
  // A screen reader says a question, but not the hit points after every line.
  byId("prompt").ariaLive = isQuestion ? "polite" : "off";
  if (text === prompt) return;
  prompt = text;
  byId("prompt").replaceChildren();
  const painter = new Painter();
  for (const [at, line] of text.trim().split("\n").entries()) {
    if (at > 0) byId("prompt").append("\n");
    painter.paint(byId("prompt"), line);
  }
}

function showChoices(names) {
  const group = byId("choices");
  // Others' talk brings the same choices again, and must not take a button from under the focus.
  if (group.dataset.names === JSON.stringify(names)) return;
  group.dataset.names = JSON.stringify(names);
  if (group.contains(document.activeElement)) field.active().focus();
  group.hidden = names.length === 0;
  group.replaceChildren(...names.map(choice));
}

function choice(name, at) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.appendChild(document.createElement("b")).textContent = `${at + 1} `;
  new Painter().paint(button, name);
  button.onclick = () => sendLine(String(at + 1), { isKept: false });
  return button;
}

// What the player does

function sendLine(text, { isKept }) {
  unheard.push({ text, entry: history.add(isKept ? text : "") });
  link.send({ type: "line", text: text.toWellFormed() });
  hints.expect(null);
  showChoices([]);
  scrollback.follow();
}

/** Says whether the line may be sent. If not, it stays where it is. */
function check(text) {
  const isShort = new TextEncoder().encode(text).length <= longestLine;
  if (link.isOpen() && !isShort) scrollback.notice(`That line is too long. The most is ${longestLine} bytes.`);
  return link.isOpen() && isShort;
}

function submit(event) {
  event.preventDefault();
  const isKept = !field.isMasked();
  if (check(field.active().value)) sendLine(field.take(), { isKept });
}

/** An input would join the lines of a paste into one. Send each whole line, as a terminal does. */
function paste(event) {
  const { value, selectionStart, selectionEnd } = field.active();
  const lines = (value.slice(0, selectionStart) + event.clipboardData.getData("text")).split(/\r\n|\r|\n/);
  if (lines.length === 1) return;
  event.preventDefault();
  const rest = lines.pop() + value.slice(selectionEnd);
  if (!lines.every(check)) return;
  for (const line of lines) sendLine(line, { isKept: !field.isMasked() });
  field.active().value = rest;
}

function recall(direction) {
  if (field.isMasked()) return;
  field.plain.value = history.step(direction, hints.isPrivate() ? "" : field.plain.value);
  hints.clear();
  hints.edited();
}

function press(event) {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // On an empty line Tab leaves the field, as Shift+Tab always does.
  const isCompletable = !field.isMasked() && field.plain.value.trim() !== "";
  const action = {
    Tab: isCompletable ? hints.tab : undefined,
    ArrowUp: () => recall(-1),
    ArrowDown: () => recall(1),
    PageUp: () => scrollback.turnPage(-1),
    PageDown: () => scrollback.turnPage(1),
    Escape: () => {
      field.take();
      history.rewind();
      hints.edited();
    },
  }[event.key];
  if (action) event.preventDefault();
  action?.();
}

for (const input of [field.plain, field.masked]) {
  input.addEventListener("keydown", press);
  input.addEventListener("paste", paste);
  input.addEventListener("input", hints.edited);
}
byId("entry").addEventListener("submit", submit);
byId("earlier").addEventListener("click", () => recall(-1));
byId("reconnect").addEventListener("click", connect);
byId("dropped").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat) return;
  event.preventDefault();
  connect();
});

// A tap on a button leaves the focus in the field, so that a phone's keyboard stays open.
for (const id of ["help", "earlier", "send", "latest"]) {
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}

// After a click in the game's text, typing still goes to the field.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (/^\S$/u.test(key) && !ctrlKey && !metaKey) field.active().focus();
});

// iOS lays its keyboard over the page instead of making the page shorter.
visualViewport.addEventListener("resize", () => {
  document.body.style.setProperty("--visible-height", `${visualViewport.height * visualViewport.scale}px`);
  scrollTo(0, 0);
});

scrollback.onResize((next) => {
  if (next.columns !== size?.columns || next.rows !== size?.rows) link.send({ type: "size", ...next });
  size = next;
});

connect();
