// What the pointer does in the viewport: it picks a player, drags a thing, or moves the free camera.

import { NOBODY } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, select } from "../connection.js";
import { $ } from "../dom.js";
import { panByPixels, turn, zoom } from "./camera.js";
import { camera } from "./graphics.js";
import { players } from "./motion.js";

const CLICK_PIXELS = 5; // a shorter drag is a click
const DEGREES_PER_PIXEL = 0.3;
const viewport = $("viewport");
let drag = null;

/** The editor replaces `grab` with a function that returns { move, drop } for a thing under the pointer. */
export const pointer = { grab: () => null };

/** Returns the ray from the camera through the place of a pointer event. */
export function rayThrough(event) {
  const { left, top, width, height } = viewport.getBoundingClientRect();
  const spot = new THREE.Vector2((2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / height);
  const caster = new THREE.Raycaster();
  caster.setFromCamera(spot, camera);
  return caster.ray;
}

function playerUnder(event) {
  const ray = rayThrough(event);
  const miss = ({ place }) => ray.distanceToPoint(place) / (30 + ray.origin.distanceTo(place) / 60);
  const hits = players().filter((player) => player.alive && miss(player) < 1);
  return hits.sort((a, b) => miss(a) - miss(b))[0]?.slot ?? NOBODY;
}

viewport.addEventListener("pointerdown", (event) => {
  if (now.own.me) return;
  viewport.setPointerCapture(event.pointerId);
  drag = { travelled: 0, thing: event.button === 0 ? pointer.grab(event) : null };
});
viewport.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const { movementX, movementY } = event;
  drag.travelled += Math.hypot(movementX, movementY);
  if (drag.thing) drag.thing.move(event);
  else if (event.buttons === 1 && !event.shiftKey) turn(-DEGREES_PER_PIXEL * movementX, DEGREES_PER_PIXEL * movementY);
  else panByPixels(movementX, movementY);
});
viewport.addEventListener("pointerup", (event) => {
  if (drag?.thing) drag.thing.drop();
  else if (drag?.travelled < CLICK_PIXELS) select(playerUnder(event));
  drag = null;
});
viewport.addEventListener("wheel", ({ deltaY }) => zoom(Math.sign(deltaY) * 0.12), { passive: true });
viewport.addEventListener("contextmenu", (event) => event.preventDefault());
