// The four cameras, and what the pointer does in the view.

import * as THREE from "../../vendor/three.js";
import { $, clamp } from "../dom.js";
import { now, on, select } from "../connection.js";
import { viewAngles, held } from "../play/controls.js";
import { players } from "./motion.js";
import { camera, facing, turnBetween } from "./graphics.js";

const viewport = $("viewport"), mode = $("camera");
const orbit = { centre: new THREE.Vector3(), distance: 1500, yaw: 90, pitch: 50 };
const rig = { player: -1, yaw: 0, room: 1, place: new THREE.Vector3() };
export const pointer = { grab: () => null }; // the editor's: gives { move, drop } for a thing under the pointer
export const overview = () => (mode.value === "free" && !now.own.me ? orbit : null);

on("session", (session) => {
  const points = [...session.spawns, ...session.items].map(([x, y, z]) => new THREE.Vector3(x, y, z));
  const box = new THREE.Box3().setFromPoints(points), field = session.kind === "nero" || session.teams?.length;
  Object.assign(orbit, { yaw: field ? 115 : 65, pitch: field ? 42 : 55 });
  orbit.distance = Math.max(900, 1.15 * box.getSize(new THREE.Vector3()).length());
  box.getCenter(orbit.centre);
  mode.value = field || session.kind === "neuralbot" ? "free" : "automatic";
});

export function rayThrough(event) {
  const { left, top, width, height } = viewport.getBoundingClientRect(), caster = new THREE.Raycaster();
  const spot = new THREE.Vector2((2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / height);
  caster.setFromCamera(spot, camera);
  return caster.ray;
}

function playerUnder(event) {
  const ray = rayThrough(event);
  const miss = ({ place }) => ray.distanceToPoint(place) / (30 + ray.origin.distanceTo(place) / 60);
  return players().filter((player) => player.alive && miss(player) < 1).sort((a, b) => miss(a) - miss(b))[0]?.index ?? -1;
}

function slide(forward, right) {
  orbit.centre.addScaledVector(facing(orbit.yaw), forward).addScaledVector(facing(orbit.yaw - 90), right);
}

function swing(yaw, pitch) {
  Object.assign(orbit, { yaw: orbit.yaw + yaw, pitch: clamp(orbit.pitch + pitch, -80, 88) });
}

let drag = null;
viewport.addEventListener("pointerdown", (event) => {
  if (now.own.me) return;
  viewport.setPointerCapture(event.pointerId);
  drag = { travelled: 0, thing: event.button === 0 ? pointer.grab(event) : null };
});
viewport.addEventListener("pointermove", (event) => {
  if (!drag) return;
  drag.travelled += Math.hypot(event.movementX, event.movementY);
  if (drag.thing) drag.thing.move(event);
  else if (event.buttons === 1 && !event.shiftKey) swing(-0.3 * event.movementX, 0.3 * event.movementY);
  else slide((event.movementY * orbit.distance) / 600, (-event.movementX * orbit.distance) / 600);
});
viewport.addEventListener("pointerup", (event) => {
  if (drag?.thing) drag.thing.drop();
  else if (drag?.travelled < 5) select(playerUnder(event));
  drag = null;
});
viewport.addEventListener("wheel", ({ deltaY }) => zoom(Math.sign(deltaY) * 0.12), { passive: true });
viewport.addEventListener("contextmenu", (event) => event.preventDefault());

function zoom(amount) {
  orbit.distance = clamp(orbit.distance * Math.exp(amount), 40, 15000);
}

function look(place, direction, fov) {
  camera.position.copy(place);
  camera.lookAt(direction.add(place));
  Object.assign(camera, { fov, near: overview() ? Math.max(3, orbit.distance / 40) : 3 }).updateProjectionMatrix();
}

function fly(seconds) {
  const axis = (more, less) => (held.has(more) - held.has(less)) * seconds, pace = 300 + orbit.distance / 2;
  slide(pace * axis("KeyW", "KeyS"), pace * axis("KeyD", "KeyA"));
  orbit.centre.z += pace * axis("Space", "KeyC");
  swing(90 * axis("ArrowLeft", "ArrowRight"), 60 * axis("ArrowDown", "ArrowUp"));
  zoom(axis("PageDown", "PageUp"));
  const direction = facing(orbit.yaw, orbit.pitch);
  look(orbit.centre.clone().addScaledVector(direction, -orbit.distance), direction, 55);
}

/** The automatic camera moves by limited steps, which Neuralbot's `cam` command sets. */
function chase(player, seconds, smooth) {
  const { min_xy = 6, min_z = 3, min_angle = 6 } = now.session.shown ?? {}, steps = 60 * seconds;
  const eye = player.place.clone().setZ(player.place.z + 22), room = now.own.room?.[player.index] ?? 1;
  const gap = eye.clone().sub(rig.place), toward = (step, wanted) => clamp(wanted, -step * steps, step * steps);
  if (!smooth || rig.player !== player.index || gap.length() > 120) {
    Object.assign(rig, { player: player.index, yaw: player.yaw, place: eye });
  } else {
    rig.place.add({ x: toward(min_xy, gap.x), y: toward(min_xy, gap.y), z: toward(min_z, gap.z) });
    rig.yaw += toward(min_angle, Math.min(1, 10 * seconds) * turnBetween(rig.yaw, player.yaw));
  }
  rig.room = Math.min(room, rig.room + 1.5 * seconds);
  const behind = facing(rig.yaw).multiplyScalar(-130).setZ(60).multiplyScalar(0.85 * rig.room);
  look(behind.add(rig.place), facing(rig.yaw, 14), 70);
  return rig.room < 0.25 ? player : null;
}

/** Gives the player that the camera is inside, if any. */
export function aimCamera(everyone, seconds) {
  const me = now.own.me, wanted = mode.value === "automatic" || now.selected < 0 ? now.frame?.followed : now.selected;
  const player = everyone[me ? me.slot : wanted];
  if (overview() || !player) return fly(seconds);
  if (!me && mode.value !== "first") return chase(player, seconds, mode.value === "automatic");
  const eye = !player.alive ? -12 : (me?.eye ?? now.session.eye - 14 * player.crouched), { yaw, pitch } = me ? viewAngles : player;
  look(player.place.clone().setZ(player.place.z + eye), facing(yaw, pitch), 74);
  return player;
}
