// The lines that the player has sent. They are kept in memory only, and go with the page.

const MOST_LINES = 500;

/** Each is `{ text }`, so that one can be forgotten while an equal one stays. */
let entries = [];
/** The entry that is in the field, or null for the player's own draft. */
let current = null;
let draft = "";

/** Gives what `forget` takes. */
export function add(text) {
  const entry = { text };
  if (text.trim() !== "") entries = [...entries.filter((it) => it.text !== text), entry].slice(-MOST_LINES);
  rewind();
  return entry;
}

export function forget(entry) {
  entries = entries.filter((it) => it !== entry);
}

export function rewind() {
  current = null;
  draft = "";
}

/** The line before the one in the field for -1, and the line after it for 1. */
export function step(direction, typed) {
  if (current === null) draft = typed;
  const at = entries.includes(current) ? entries.indexOf(current) : entries.length;
  current = entries[Math.max(0, at + direction)] ?? null;
  return current?.text ?? draft;
}
