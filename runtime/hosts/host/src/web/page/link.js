// The WebSocket. Each message, either way, is one JSON object with a `type`.

/** The server sends something every 15 seconds. A phone that changes networks gets no other sign. */
const LONGEST_SILENCE_MS = 45_000;

const NORMAL_CLOSE = 1000;

let socket = null;

/** Calls `onMessage` for each message, and at last `onEnd` with a sentence that says what happened. */
export function connect(onMessage, onEnd) {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);

  let trouble = "The game cannot be reached.";
  let silence = setTimeout(() => end(trouble), LONGEST_SILENCE_MS);
  socket.onmessage = ({ data }) => {
    trouble = "The connection was lost.";
    clearTimeout(silence);
    silence = setTimeout(() => end(trouble), LONGEST_SILENCE_MS);
    onMessage(JSON.parse(data));
  };
  socket.onclose = ({ code }) => end(code === NORMAL_CLOSE ? "The game has closed the connection." : trouble);

  function end(why) {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    onEnd(why);
  }
}

export function isOpen() {
  return socket?.readyState === WebSocket.OPEN;
}

export function send(message) {
  if (isOpen()) socket.send(JSON.stringify(message));
}
