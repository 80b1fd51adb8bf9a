// The keys and mouse. The view turns at once; the server is told as it happens.

import { $, clamp } from "../dom.js";
import { ask, emit, now, on } from "../link.js";

const DEGREES_PER_PIXEL = 0.11, SEND_MS = 25;
const view = $("view");
export const held = new Set();
export const gaze = { yaw: 0, pitch: 0 };
let turned = -1, weapon = 0, sent = "", steered = 0;

export const isLocked = () => document.pointerLockElement === view;
export const keyOf = (number) => (now.show.weapons[number] === "judge" ? "0" : String(number));

function turn(yaw, pitch) {
  Object.assign(gaze, { yaw: (gaze.yaw + yaw) % 360, pitch: clamp(gaze.pitch + pitch, -89, 89) });
}

function send() {
  const time = performance.now(), seconds = Math.min((time - steered) / 1000, 0.1);
  steered = time;
  if (!now.own.me) return;
  const axis = (more, less) => held.has(more) - held.has(less), human = held.has("Mouse2") || held.has("KeyH");
  turn(140 * seconds * axis("ArrowLeft", "ArrowRight"), 80 * seconds * axis("ArrowDown", "ArrowUp"));
  const keys = {
    forward: axis("KeyW", "KeyS"), right: axis("KeyD", "KeyA"), up: axis("Space", "KeyC"),
    fire: human || held.has("Mouse0") || held.has("KeyF"), human, weapon, turned, ...gaze,
  };
  if (JSON.stringify(keys) !== sent) ask("input", { keys });
  sent = JSON.stringify(keys);
}

function press(code, down) {
  held[down ? "add" : "delete"](code);
  send();
  emit("keys");
}

on("own", ({ me }) => {
  if (!me) turned = -1;
  if (me && me.turned !== turned) Object.assign(gaze, { yaw: me.yaw, pitch: 0 });
  if (me) turned = me.turned;
  if (!me || me.weapon === weapon || !(weapon in me.ammo)) weapon = 0;
});

view.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (/Arrow|Space|Page/.test(event.code) || (event.code === "Tab" && isLocked())) event.preventDefault();
  const chosen = Object.keys(now.own.me?.ammo ?? {}).find((number) => event.code === `Digit${keyOf(number)}`);
  if (chosen) weapon = Number(chosen);
  press(event.code, true);
});
view.addEventListener("keyup", ({ code }) => press(code, false));
view.addEventListener("blur", () => [...held].forEach((code) => press(code, false)));
view.addEventListener("mousedown", ({ button }) => {
  if (isLocked()) press(`Mouse${button}`, true);
  else if (now.own.me) view.requestPointerLock()?.catch(() => {}); // refused for a moment after Esc
});
addEventListener("mouseup", ({ button }) => press(`Mouse${button}`, false));
view.addEventListener("mousemove", ({ movementX, movementY }) => {
  if (isLocked()) turn(-DEGREES_PER_PIXEL * movementX, DEGREES_PER_PIXEL * movementY);
});
view.addEventListener("wheel", ({ deltaY }) => {
  const { me } = now.own, loaded = Object.keys(me?.ammo ?? {}).filter((number) => me.ammo[number]).map(Number);
  if (loaded.length) weapon = loaded.at((loaded.indexOf(weapon || me.weapon) + Math.sign(deltaY)) % loaded.length);
}, { passive: true });
setInterval(send, SEND_MS);
