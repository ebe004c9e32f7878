// Where the player types: a plain input, or a masked one in its place.

export const plain = document.getElementById("line");
export const masked = document.getElementById("secret");

let wantsSecret = false;

/** The input that is shown. */
export function active() {
  return isMasked() ? masked : plain;
}

export function isMasked() {
  return !masked.hidden;
}

export function expectSecret(isSecret) {
  wantsSecret = isSecret;
  swap();
}

/** Empties the field, and gives what it held. */
export function take() {
  const text = active().value;
  active().value = "";
  swap();
  return text;
}

function swap() {
  // Half a password stays masked even if its question goes away.
  if (isMasked() === (wantsSecret || masked.value !== "")) return;
  const [from, to] = isMasked() ? [masked, plain] : [plain, masked];
  to.value = from.value;
  from.value = "";
  // The focus moves while both are shown, so that a phone's keyboard stays open.
  to.hidden = false;
  if (document.activeElement === from) to.focus();
  from.hidden = true;
}

masked.addEventListener("input", swap);
