// The keys and mouse. A player's camera turns at once, without waiting for the server.

import { $, clamp } from "../dom.js";
import { ask, emit, now, on } from "../connection.js";

const DEGREES_PER_PIXEL = 0.11, SEND_MS = 25, WEAPON_KEYS = " 123456789ZXVBNM";
const viewport = $("viewport");
export const held = new Set();
export const viewAngles = { yaw: 0, pitch: 0 };
let turned = -1, weapon = 0, sentAt = 0;

export const isLocked = () => document.pointerLockElement === viewport;
/** Returns the digit or letter that selects a weapon. */
export const keyOf = (number) => (now.session.weapons[number] === "judge" ? "0" : WEAPON_KEYS[number]);

function turn(yaw, pitch) {
  Object.assign(viewAngles, { yaw: (viewAngles.yaw + yaw) % 360, pitch: clamp(viewAngles.pitch + pitch, -89, 89) });
}

function send() {
  const time = performance.now(), seconds = Math.min((time - sentAt) / 1000, 0.1);
  sentAt = time;
  if (!now.own.me) return;
  const axis = (more, less) => held.has(more) - held.has(less), human = held.has("Mouse2") || held.has("KeyH");
  turn(140 * seconds * axis("ArrowLeft", "ArrowRight"), 80 * seconds * axis("ArrowDown", "ArrowUp"));
  const keys = {
    forward: axis("KeyW", "KeyS"), right: axis("KeyD", "KeyA"), up: axis("Space", "KeyC"),
    fire: human || held.has("Mouse0") || held.has("KeyF"), human, weapon, turned, ...viewAngles, stamp: time,
  };
  ask("input", { keys });
  emit("input", keys);
}

function press(code, down) {
  held[down ? "add" : "delete"](code);
  send();
  emit("keys");
}

on("own", ({ me }) => {
  // When the game turns the player, on spawning or teleporting, the page takes that heading over.
  if (!me) turned = -1;
  if (me && me.turned !== turned) Object.assign(viewAngles, { yaw: me.yaw, pitch: 0 });
  if (me) turned = me.turned;
  if (!me || me.weapon === weapon || !(weapon in me.ammo)) weapon = 0;
});

viewport.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (/Arrow|Space|Page/.test(event.code) || (event.code === "Tab" && isLocked())) event.preventDefault();
  const chosen = Object.keys(now.own.me?.ammo ?? {}).find((number) => event.code.replace(/^(Digit|Key)/, "") === keyOf(number));
  if (chosen) weapon = Number(chosen);
  press(event.code, true);
});
viewport.addEventListener("keyup", ({ code }) => press(code, false));
viewport.addEventListener("blur", () => [...held].forEach((code) => press(code, false)));
viewport.addEventListener("mousedown", ({ button }) => {
  if (isLocked()) press(`Mouse${button}`, true);
  else if (now.own.me) viewport.requestPointerLock()?.catch(() => {}); // refused for a moment after Esc
});
addEventListener("mouseup", ({ button }) => press(`Mouse${button}`, false));
viewport.addEventListener("mousemove", ({ movementX, movementY }) => {
  if (isLocked()) turn(-DEGREES_PER_PIXEL * movementX, DEGREES_PER_PIXEL * movementY);
});
viewport.addEventListener("wheel", ({ deltaY }) => {
  const { me } = now.own, loaded = Object.keys(me?.ammo ?? {}).filter((number) => me.ammo[number]).map(Number);
  if (loaded.length) weapon = loaded.at((loaded.indexOf(weapon || me.weapon) + Math.sign(deltaY)) % loaded.length);
}, { passive: true });
setInterval(send, SEND_MS);
