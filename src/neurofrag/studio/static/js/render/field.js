// A NERO field's walls, flag and spawn point, and the marks under its enemies.

import { WALL_HEIGHT } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now } from "../connection.js";
import { BLUE, RED } from "../palette.js";
import { box, empty, glow, layer, matte, part, RADIANS, ring } from "./graphics.js";

const CHOSEN = "#ffa630", GOLD = "#ffd166";
const SPAWN_HEIGHT = 24; // of a map's spawn point above its floor
const field = layer();

function addWall({ at, yaw, length, thickness }, floor, isChosen) {
  const shape = box(length, thickness, WALL_HEIGHT);
  const wall = part(shape, matte(isChosen ? CHOSEN : "#8c9cc4"), ...at, floor + WALL_HEIGHT / 2);
  wall.rotation.z = yaw * RADIANS;
  wall.add(new THREE.LineSegments(new THREE.EdgesGeometry(shape), new THREE.LineBasicMaterial({ color: "#dff1ff" })));
  field.add(wall);
}

function addEnemy({ at, kind, yaw, arc }, floor) {
  field.add(part(ring(46, 5), glow(RED, 0.8), ...at, floor + 2));
  if (kind !== "turret") return;
  const sweep = new THREE.CircleGeometry(400, 24, (yaw - arc / 2) * RADIANS, arc * RADIANS);
  field.add(part(sweep, glow(RED, 0.13), ...at, floor + 2));
}

function addSpawn([x, y], floor) {
  field.add(part(ring(90, 90), glow(BLUE, 0.18), x, y, floor + 1.5));
  field.add(part(ring(90, 6), glow(BLUE), x, y, floor + 2));
}

function addFlag([x, y], floor) {
  field.add(part(box(5, 5, 150), matte("#fff"), x, y, floor + 75));
  field.add(part(ring(128, 5), glow(GOLD), x, y, floor + 2));
  field.add(part(box(70, 3, 44), glow(GOLD), x + 37, y, floor + 126));
}

/** Replaces what is drawn with this exercise. `chosen` is one of its walls, or anything else with an `at`. */
export function drawField({ walls = [], enemies = [], spawn, flag }, chosen) {
  const floor = now.session.floor ?? now.session.spawns[0].z - SPAWN_HEIGHT;
  empty(field);
  for (const wall of walls) addWall(wall, floor, wall === chosen);
  for (const enemy of enemies) addEnemy(enemy, floor);
  if (spawn) addSpawn(spawn, floor);
  if (flag) addFlag(flag, floor);
  if (chosen && !walls.includes(chosen)) field.add(part(ring(104, 8), glow(CHOSEN), ...chosen.at, floor + 3));
}
