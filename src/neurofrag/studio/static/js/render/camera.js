// The four cameras: free, chase, first person and automatic.

import { CHASE_BACK, CHASE_PIVOT, CHASE_UP, NOBODY } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { $, clamp } from "../dom.js";
import { held, viewAngles } from "../play/controls.js";
import { ownPlace } from "../play/prediction.js";
import { recall, remember } from "../storage.js";
import { camera, facing, positionOf, turnBetween } from "./graphics.js";

const LONGEST_GLIDE = 120; // the automatic camera cuts to a player who is further away than this
const WALL_MARGIN = 0.85; // of the room that the chase camera has
const LEAST_ROOM = 0.25; // with less, the chase camera is inside the player
const DEAD_EYE_HEIGHT = -12, CROUCH_DROP = 14;
const mode = $("camera");
const orbit = { centre: new THREE.Vector3(), distance: 1500, yaw: 90, pitch: 50 };
const chaser = { slot: NOBODY, yaw: 0, room: 1, pivot: new THREE.Vector3() };

/** Returns the free camera's centre, distance and angles, or null if another camera is in use. */
export const freeCamera = () => (mode.value === "free" && !now.own.me ? orbit : null);

on("session", (session) => {
  const bounds = new THREE.Box3().setFromPoints([...session.spawns, ...session.items].map(positionOf));
  bounds.getCenter(orbit.centre);
  orbit.distance = Math.max(900, 1.15 * bounds.getSize(new THREE.Vector3()).length());
  orbit.yaw = session.overview.yaw;
  orbit.pitch = session.overview.pitch;
  mode.value = session.camera;
  const earlier = recall("camera");
  if (earlier?.session !== session.id) return;
  Object.assign(orbit, earlier.orbit, { centre: positionOf(earlier.orbit.centre) });
  mode.value = earlier.mode;
});
remember("camera", () => ({ session: now.session.id, mode: mode.value, orbit }));

/** Moves the free camera over the floor. */
function pan(forward, right) {
  orbit.centre.addScaledVector(facing(orbit.yaw), forward);
  orbit.centre.addScaledVector(facing(orbit.yaw - 90), right);
}

/** Moves the free camera as a drag of so many pixels asks. */
export function panByPixels(x, y) {
  const unitsPerPixel = orbit.distance / 600;
  pan(y * unitsPerPixel, -x * unitsPerPixel);
}

/** Turns the free camera round its centre. */
export function turn(yaw, pitch) {
  orbit.yaw += yaw;
  orbit.pitch = clamp(orbit.pitch + pitch, -80, 88);
}

/** Moves the free camera away from its centre, or toward it if the amount is negative. */
export function zoom(amount) {
  orbit.distance = clamp(orbit.distance * Math.exp(amount), 40, 15000);
}

function look(place, direction, fov) {
  camera.position.copy(place);
  camera.lookAt(direction.add(place));
  camera.fov = fov;
  camera.near = freeCamera() ? Math.max(3, orbit.distance / 40) : 3;
  camera.updateProjectionMatrix();
}

const above = (place, height) => place.clone().setZ(place.z + height);

function aimFree(seconds) {
  const axis = (more, less) => (held.has(more) - held.has(less)) * seconds;
  const pace = 300 + orbit.distance / 2;
  pan(pace * axis("KeyW", "KeyS"), pace * axis("KeyD", "KeyA"));
  orbit.centre.z += pace * axis("Space", "KeyC");
  turn(90 * axis("ArrowLeft", "ArrowRight"), 60 * axis("ArrowDown", "ArrowUp"));
  zoom(axis("PageDown", "PageUp"));
  const direction = facing(orbit.yaw, orbit.pitch);
  look(orbit.centre.clone().addScaledVector(direction, -orbit.distance), direction, 55);
}

/** Moves the chase camera toward a player by limited steps, 60 a second, which Neuralbot's `cam` command sets. */
function glide(gap, yaw, seconds) {
  const { min_xy = 6, min_z = 3, min_angle = 6 } = now.session.display ?? {};
  const limited = (wanted, step) => clamp(wanted, -step * 60 * seconds, step * 60 * seconds);
  chaser.pivot.add({ x: limited(gap.x, min_xy), y: limited(gap.y, min_xy), z: limited(gap.z, min_z) });
  chaser.yaw += limited(Math.min(1, 10 * seconds) * turnBetween(chaser.yaw, yaw), min_angle);
}

function aimChase(player, seconds, isSmooth) {
  const pivot = above(player.place, CHASE_PIVOT);
  const gap = pivot.clone().sub(chaser.pivot);
  if (isSmooth && chaser.slot === player.slot && gap.length() <= LONGEST_GLIDE) glide(gap, player.yaw, seconds);
  else Object.assign(chaser, { slot: player.slot, yaw: player.yaw, pivot });
  chaser.room = Math.min(now.own.room?.[player.slot] ?? 1, chaser.room + 1.5 * seconds);
  const behind = facing(chaser.yaw).multiplyScalar(-CHASE_BACK).setZ(CHASE_UP);
  look(behind.multiplyScalar(WALL_MARGIN * chaser.room).add(chaser.pivot), facing(chaser.yaw, 14), 70);
}

function eyeHeight(player) {
  if (!player.alive) return DEAD_EYE_HEIGHT;
  return now.own.me?.eye_height ?? now.session.eye_height - CROUCH_DROP * player.crouched;
}

function aimFirstPerson(player) {
  const { yaw, pitch } = now.own.me ? viewAngles : player;
  look(above(ownPlace() ?? player.place, eyeHeight(player)), facing(yaw, pitch), 74);
}

function slotToFollow() {
  if (now.own.me) return now.own.me.slot;
  return mode.value === "automatic" || now.selected === NOBODY ? now.frame?.followed : now.selected;
}

/** Moves the camera, `seconds` after its last move. Returns the player that it is inside, or null. */
export function aimCamera(players, seconds) {
  const player = players[slotToFollow()];
  if (freeCamera() || !player) {
    aimFree(seconds);
    return null;
  }
  if (now.own.me || mode.value === "first") {
    aimFirstPerson(player);
    return player;
  }
  aimChase(player, seconds, mode.value === "automatic");
  return chaser.room < LEAST_ROOM ? player : null;
}
