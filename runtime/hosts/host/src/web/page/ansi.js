// Turns text with ANSI codes into spans. Only colours and styles have any effect.

// A control sequence, a string such as a window's title, any other escape, or a lone control character.
const CODE = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]PX^_][^\x07\x1b]*|\x1b[ -/]*[0-~]|[\0-\x08\x0a-\x1f\x7f-\x9f]/g;

const SWITCHES = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { struck: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { struck: false },
  39: { colour: undefined },
  49: { background: undefined },
};

/** Keeps the style from one line to the next, as a terminal does. */
export class Painter {
  #style = {};

  /** Appends `line` to `element`. */
  paint(element, line) {
    let start = 0;
    for (const code of line.matchAll(CODE)) {
      this.#append(element, line.slice(start, code.index));
      start = code.index + code[0].length;
      if (code[2] === "m" && /^[\d;:]*$/.test(code[1])) this.#restyle(code[1].split(";"));
    }
    this.#append(element, line.slice(start));
  }

  #restyle(codes) {
    for (let at = 0; at < codes.length; at++) {
      const [code, ...details] = codes[at].split(":").map(Number);
      if (code === 0) this.#style = {};
      else if (code >= 30 && code <= 37) this.#style.colour = code - 30;
      else if (code >= 40 && code <= 47) this.#style.background = code - 40;
      else if (code >= 90 && code <= 97) this.#style.colour = code - 90 + 8;
      else if (code >= 100 && code <= 107) this.#style.background = code - 100 + 8;
      else if (code === 38 || code === 48 || code === 58) {
        // `38;5;208` is a colour of the palette, and `38;2;255;128;0` is red, green and blue.
        if (details.length === 0) {
          details.push(...codes.slice(at + 1, at + (Number(codes[at + 1]) === 5 ? 3 : 5)).map(Number));
          at += details.length;
        }
        const colour = details[0] === 5 ? details[1] : details.slice(-3);
        if (code !== 58) this.#style[code === 38 ? "colour" : "background"] = colour;
      } else Object.assign(this.#style, SWITCHES[code]);
    }
  }

  #append(element, text) {
    if (text === "") return;
    const style = this.#style;
    const span = element.appendChild(document.createElement("span"));
    span.textContent = text;
    span.classList.add(...["bold", "dim", "italic", "underline", "struck"].filter((name) => style[name]));

    const [colour, background] = colours(style);
    if (colour) span.style.color = colour;
    if (background) span.style.backgroundColor = background;
  }
}

/** The colour of text in this style, and the colour behind it. */
function colours({ colour, background, bold, inverse }) {
  // Games use bold to ask for a colour's bright form.
  const front = css(bold && isAmong(8, colour) ? colour + 8 : colour);
  const back = background === 0 ? undefined : css(background);
  if (inverse) return [back ?? "var(--background)", front ?? "var(--text)"];
  // The sixteen colours are all light, even black, so that each can be read on the page. To put one
  // on another, one of the two must be darkened.
  if (back && colour === 0) return ["var(--background)", back];
  if (back && isAmong(16, background)) return [front, `color-mix(in srgb, ${back} 35%, var(--background))`];
  return [front, back];
}

function isAmong(first, colour) {
  return typeof colour === "number" && colour < first;
}

/** A colour is a number in xterm's palette of 256, or red, green and blue. */
function css(colour) {
  if (colour === undefined) return undefined;
  if (Array.isArray(colour)) return `rgb(${colour.join(" ")})`;
  if (colour < 16) return `var(--ansi-${colour})`;
  if (colour >= 232) return css(Array(3).fill(8 + 10 * (colour - 232)));
  const level = (step) => [0, 95, 135, 175, 215, 255][Math.floor((colour - 16) / step) % 6];
  return css([level(36), level(6), level(1)]);
}
