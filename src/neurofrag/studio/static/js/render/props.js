// Items and pads, and a NERO field's walls, flag and spawn point.

import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { BLUE, RED, weaponColour } from "../palette.js";
import { empty, glow, layer, matte, RADIANS } from "./graphics.js";

export const WALL_HEIGHT = 96;
const items = layer(), pads = layer(), field = layer();

function part(geometry, material, x = 0, y = 0, z = 0) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  return mesh;
}

const box = (x, y, z) => new THREE.BoxGeometry(x, y, z);
const ring = (radius, width) => new THREE.RingGeometry(radius - width, radius, 40);

/** By `Gives`: health, armor, weapon, ammo, powerup. */
function itemParts(gives, which, amount) {
  const health = matte(amount >= 100 ? "#4d8dff" : amount >= 25 ? "#ffd166" : "#7ae582");
  const armor = matte(amount >= 100 ? RED : amount >= 50 ? "#ffb020" : "#9fb4d8"), own = matte(weaponColour(which));
  return [
    () => [part(box(20, 6, 6), health), part(box(6, 6, 20), health)],
    () => [part(new THREE.OctahedronGeometry(15).scale(1, 0.45, 1.2), armor)],
    () => [part(box(34, 5, 5), own, 4), part(box(16, 8, 10), own, -6), part(box(5, 5, 12), matte("#2b3244"), -10, 0, -8)],
    () => [part(box(13, 13, 11), own)],
    () => [part(new THREE.TorusKnotGeometry(10, 2.6, 48, 6), glow("#8fb8ff"))],
  ][gives]();
}

on("session", (session) => {
  [items, pads].forEach(empty);
  for (const [x, y, z, gives, which, amount] of session.items) {
    const item = new THREE.Group().add(...itemParts(gives, which, amount));
    item.position.set(x, y, z + 6);
    item.scale.setScalar(gives < 2 && amount < 10 ? 0.6 : 1);
    items.add(item);
  }
  for (const [x, y, , floor, isPad] of session.pads) {
    pads.add(...[3, 13, 23].map((z) => part(ring(32 - z / 2, 4), glow(isPad ? BLUE : "#c77dff", 0.8 - z / 40), x, y, floor + z)));
  }
});

function wallOf({ at, yaw, length, thickness }, floor, chosen) {
  const shape = box(length, thickness, WALL_HEIGHT), colour = chosen ? "#ffa630" : "#8c9cc4";
  const wall = part(shape, matte(colour), ...at, floor + WALL_HEIGHT / 2);
  wall.rotation.z = yaw * RADIANS;
  return wall.add(new THREE.LineSegments(new THREE.EdgesGeometry(shape), new THREE.LineBasicMaterial({ color: "#dff1ff" })));
}

/** `chosen` is one of the walls, or anything else with an `at`. */
export function drawField({ walls = [], enemies = [], spawn, flag }, chosen) {
  const floor = now.session.floor ?? now.session.spawns[0][2] - 24;
  empty(field);
  for (const wall of walls) field.add(wallOf(wall, floor, wall === chosen));
  for (const { at, kind, yaw, arc } of enemies) {
    field.add(part(ring(46, 5), glow(RED, 0.8), ...at, floor + 2));
    const sector = [400, 24, (yaw - arc / 2) * RADIANS, arc * RADIANS];
    if (kind === "turret") field.add(part(new THREE.CircleGeometry(...sector), glow(RED, 0.13), ...at, floor + 2));
  }
  if (spawn) field.add(part(ring(90, 90), glow(BLUE, 0.18), ...spawn, floor + 1.5), part(ring(90, 6), glow(BLUE), ...spawn, floor + 2));
  if (flag) {
    field.add(part(box(5, 5, 150), matte("#fff"), ...flag, floor + 75), part(ring(128, 5), glow("#ffd166"), ...flag, floor + 2));
    field.add(part(box(70, 3, 44), glow("#ffd166"), flag[0] + 37, flag[1], floor + 126));
  }
  if (chosen && !walls.includes(chosen)) field.add(part(ring(104, 8), glow("#ffa630"), ...chosen.at, floor + 3));
}

export function drawItems(seconds) {
  items.children.forEach((item, index) => {
    item.visible = now.frame?.items[index] === "1";
    item.rotation.z = 2 * seconds + index;
  });
}
