// The game's text. All of it goes in as text nodes, so none can become markup.

import { Painter } from "./ansi.js";

const MOST_LINES = 5000;

/** An indent, and perhaps a table's first column. A line that is too long for a phone goes on under the rest. */
const HANG = /^ {1,8}(\S.{0,12} {2}(?=\S))?/;

const log = document.getElementById("scrollback");
const latest = document.getElementById("latest");

let painter = new Painter();
/** False while the player has scrolled back to read. */
let isFollowing = true;
let lastTop = 0;
let isScrollDue = false;

/** Adds lines from the game. */
export function print(text) {
  if (text === "") return;
  for (const codes of text.replace(/\n$/, "").split("\n")) {
    const line = addLine();
    painter.paint(line, codes);
    const hang = HANG.exec(line.textContent)?.[0].length;
    if (hang) line.style.setProperty("--hang", `${hang}ch`);
  }
}

/** Adds a line that the player typed, behind the prompt that it answered. */
export function echo(prompt, typed) {
  const line = addLine("typed");
  new Painter().paint(line, prompt);
  line.appendChild(document.createElement("bdi")).textContent = typed;
}

/** Adds a line from the page itself. */
export function notice(text) {
  addLine("notice").textContent = text;
}

/** Ends any colour that the last connection left on. */
export function resetStyle() {
  painter = new Painter();
}

export function follow() {
  setFollowing(true);
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
}

/** Scrolls up by a page for -1, and down for 1. */
export function turnPage(direction) {
  log.scrollTop += direction * log.clientHeight * 0.85;
}

/** Calls `listener` with the number of columns and rows that fit, now and whenever it may have changed. */
export function onResize(listener) {
  new ResizeObserver(([{ contentRect }]) => {
    const { fontSize, fontFamily, lineHeight } = getComputedStyle(log);
    const ruler = document.createElement("canvas").getContext("2d");
    ruler.font = `${fontSize} ${fontFamily}`;
    const columns = Math.floor(contentRect.width / ruler.measureText("0").width);
    const rows = Math.floor(contentRect.height / (parseFloat(lineHeight) || parseFloat(fontSize)));
    if (isFollowing) follow();
    if (columns > 0 && rows > 0) listener({ columns, rows });
  }).observe(log);
}

function setFollowing(next) {
  isFollowing = next;
  if (next) latest.hidden = true;
  log.classList.toggle("held", !next);
}

function addLine(kind) {
  const line = log.appendChild(document.createElement("div"));
  if (kind) line.className = kind;
  if (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
  latest.hidden = isFollowing;
  // Scrolling lays the page out, so a flood of text scrolls only once for each frame.
  if (!isScrollDue) {
    isScrollDue = true;
    requestAnimationFrame(() => {
      isScrollDue = false;
      if (isFollowing) follow();
    });
  }
  return line;
}

log.addEventListener("scroll", () => {
  // New text also moves the end away, but only the player scrolls up from it.
  if (log.scrollHeight - log.scrollTop - log.clientHeight < 2) setFollowing(true);
  else if (log.scrollTop < lastTop) setFollowing(false);
  lastTop = log.scrollTop;
});
latest.addEventListener("click", follow);
