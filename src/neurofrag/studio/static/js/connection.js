// The connection to the studio. `now` holds the latest message of each type.

export const now = { state: {}, session: {}, frame: null, own: {}, selected: -1 };
const listeners = {};
let socket;

export const on = (type, listener) => (listeners[type] ??= []).push(listener);
export const emit = (type, message) => listeners[type]?.forEach((listener) => listener(message));

export function ask(request, details = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: request, ...details }));
}

export function select(player) {
  now.selected = player;
  ask("select", { player });
  emit("select", player);
}

/** Besides the server's types, "session" is emitted when another session begins. */
function receive(message) {
  now[message.type] = message;
  if (message.type === "state" && message.session) {
    const fresh = message.session.id !== now.session.id;
    now.session = message.session;
    if (fresh) {
      Object.assign(now, { frame: null, own: {} });
      select(-1);
      emit("session", now.session);
    }
  }
  emit(message.type, message);
}

export function connect() {
  sessionStorage.identity ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live?id=${sessionStorage.identity}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onopen = () => select(now.selected);
  socket.onclose = () => {
    receive({ ...now.state, type: "state", busy: "The studio is not answering. Trying again…" });
    setTimeout(connect, 1500);
  };
}
