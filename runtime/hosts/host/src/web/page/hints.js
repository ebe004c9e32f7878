// The usage and the completions for the line being typed. The server works out both.

import { isMasked, plain } from "./field.js";
import { send } from "./link.js";

/** With one request out at a time, this keeps even a held key below the server's limit on floods. */
const DELAY_MS = 80;

const list = document.getElementById("completions");
const usage = document.getElementById("usage");
const spoken = document.getElementById("spoken");

/** What the server's last prompt expects, or null from the sending of a line until its reply. */
let expects = null;
let longestLine = 0;
let timer = null;
/** The text of the request that is out. */
let asked = null;
/** The last answer, as `{ text, completions, picked }`, where `text` is what stood before the cursor. */
let offer = null;
/** Whether Tab waits for an answer. */
let isTabDue = false;
/** The server has said that what follows this many characters is private. */
let privateFrom = Infinity;

/** Starts afresh, for a new connection. */
export function start(longest) {
  longestLine = longest;
  asked = null;
  clear();
}

export function expect(next) {
  if (next === expects) return;
  expects = next;
  if (expects === "command") request();
  else if (expects !== "wait") clear();
}

export function clear() {
  isTabDue = false;
  privateFrom = Infinity;
  show(null);
}

/** Asks about the text before the cursor, in a moment. */
export function request() {
  if (plain.value.length < privateFrom || plain.value === "") privateFrom = Infinity;
  if (typed().trim() === "" && privateFrom === Infinity) show(null);
  timer ??= setTimeout(ask, DELAY_MS);
}

/** Takes the server's answer. */
export function receive(hint) {
  const text = asked;
  asked = null;
  const isAboutThisLine = hint.private === null ? text === typed() : plain.value.startsWith(hint.private);
  if (!isAboutThisLine || isMasked()) return request();
  if (hint.private !== null) privateFrom = hint.private.length;
  show({ ...hint, text });
  if (isTabDue) tab();
}

/** Picks the only completion, or else the next one. */
export function tab() {
  isTabDue = !isFresh() && privateFrom === Infinity;
  if (isTabDue) return ask();
  const count = offer?.completions.length ?? 0;
  if (count === 1) accept(0);
  else if (count > 1) pick(((offer.picked ?? -1) + 1) % count);
}

/** The player has typed something, so an earlier Tab no longer applies. */
export function edited() {
  isTabDue = false;
  request();
}

export function isPrivate() {
  return plain.value.length > privateFrom;
}

function typed() {
  return plain.value.slice(0, plain.selectionStart);
}

function isFresh() {
  return offer !== null && typed() === (offer.picked === undefined ? offer.text : completed(offer.picked));
}

function completed(at) {
  const { from, text } = offer.completions[at];
  return offer.text.slice(0, from) + text;
}

function ask() {
  clearTimeout(timer);
  timer = null;
  // A player who knows that a password comes next starts to type it before the question has arrived.
  // So nothing goes out unasked until the server has said that it expects a command.
  const isAllowed = expects === "command" || (expects === "wait" && isTabDue);
  const text = typed();
  if (!isAllowed || isMasked() || isPrivate() || asked !== null || isFresh()) return;
  if (text.trim() === "" || text.length > longestLine) return show(null);
  asked = text;
  send({ type: "hint", text: text.toWellFormed() });
}

function replaceTyped(text) {
  plain.setRangeText(text, 0, plain.selectionStart, "end");
}

/** Puts a completion in the field, and leaves the others on offer. */
function pick(at) {
  offer.picked = at;
  replaceTyped(completed(at));
  const options = list.querySelectorAll("[role=option]");
  options.forEach((option, index) => (option.ariaSelected = String(index === at)));
  options[at].scrollIntoView({ block: "nearest", inline: "nearest" });
  plain.setAttribute("aria-activedescendant", options[at].id);
}

/** Puts a completion in the field, and goes on to the next word. */
function accept(at) {
  const text = completed(at);
  const needsSpace = !text.endsWith("=") && plain.value[plain.selectionStart] !== " ";
  replaceTyped(needsSpace ? `${text} ` : text);
  request();
}

function show(hint) {
  offer = hint;
  const { completions = [], more = 0 } = hint ?? {};
  list.replaceChildren(...completions.map(option));
  if (more > 0) list.append(element("span", `and ${more} more`, { className: "more", ariaHidden: "true" }));
  list.hidden = completions.length === 0;
  list.scrollLeft = 0;
  plain.ariaExpanded = String(!list.hidden);
  plain.removeAttribute("aria-activedescendant");

  const [before, current, after] = hint?.usage ?? ["", "", ""];
  usage.replaceChildren(...[before, current && element("mark", current), after].filter(Boolean));
  // A screen reader says it when it changes, and not at each key.
  const words = usage.textContent + (current && `. Now: ${current}`);
  if (spoken.textContent !== words) spoken.textContent = words;
}

function option({ text }, at) {
  const onclick = () => {
    // The player may have typed on since the offer, but not in an earlier word.
    if (typed().startsWith(offer.text.slice(0, offer.completions[at].from))) accept(at);
    plain.focus();
  };
  return element("div", text, { id: `completion-${at}`, role: "option", ariaSelected: "false", onclick });
}

function element(tag, textContent, properties) {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}

// A mouse's wheel reaches the completions that do not fit.
list.addEventListener("wheel", ({ deltaY }) => (list.scrollLeft += deltaY), { passive: true });

// The cursor moves.
plain.addEventListener("keyup", request);
plain.addEventListener("click", request);
