// The connection to the studio, and the events through which the rest of the page hears from it.

import { MESSAGES, NOBODY, REQUESTS } from "../api/protocol.js";
import { decode } from "./decode.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = 1500;
const listeners = {};
let socket;

/** The latest message of each type, the current session, and the player who is being inspected. */
export const now = { state: {}, session: {}, frame: null, own: {}, selected: NOBODY };

/** Listens for a type of message, or for one of the page's own: "session", "select", "keys", "input", "shot" and "editing". */
export function on(type, listener) {
  listeners[type] ??= [];
  listeners[type].push(listener);
}

export function emit(type, message) {
  listeners[type]?.forEach((listener) => listener(message));
}

/**
 * Sends a request to its `on_...` handler in Python, asking the user first if it would end something.
 * It is an error if there is no handler with these arguments.
 */
export function ask(request, details = {}) {
  const given = Object.keys(details).sort().join();
  if (given !== REQUESTS[request]?.toSorted().join()) throw new TypeError(`Python has no on_${request}(${given})`);
  const question = now.state.questions?.[request];
  if (question && !confirm(question)) return;
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: request, ...details }));
}

/** Chooses the player to inspect. */
export function select(player) {
  now.selected = player;
  ask("select", { player });
  emit("select", player);
}

remember("selected", () => ({ session: now.session.id, player: now.selected }));

function updateSession(session) {
  const isNew = session.id !== now.session.id;
  now.session = session;
  if (!isNew) return;
  now.frame = null;
  now.own = {};
  const earlier = recall("selected");
  select(earlier?.session === session.id ? earlier.player : NOBODY);
  emit("session", session);
}

function receive(type, message) {
  now[type] = message;
  if (type === "state" && message.session) updateSession(message.session);
  emit(type, message);
}

/** Connects, and connects again whenever the connection is lost. */
export function connect() {
  sessionStorage.identity ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live?id=${sessionStorage.identity}`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    receive(message.type, decode(message, MESSAGES[message.type]));
  };
  socket.onopen = () => select(now.selected);
  socket.onclose = () => {
    receive("state", { ...now.state, busy: "The studio is not answering. Trying again…" });
    setTimeout(connect, RETRY_MS);
  };
}
