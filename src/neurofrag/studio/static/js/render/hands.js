// The weapon that one sees in first person. It is drawn small and near, so that it never enters a wall.

import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { weaponColour } from "../palette.js";
import { camera } from "./graphics.js";
import { Holster } from "./models.js";
import { drawShape, gunShape } from "./shapes.js";

const SCALE = 0.25, KICK_MS = 120;
const holster = new Holster();
const axes = [[0, 0, -1], [-1, 0, 0], [0, 1, 0]].map((axis) => new THREE.Vector3(...axis)); // ahead, left and up
holster.setRotationFromMatrix(new THREE.Matrix4().makeBasis(...axes));
holster.scale.setScalar(SCALE);
camera.add(holster);
let firedAt = -Infinity;

on("shot", () => (firedAt = performance.now()));

/** Draws the weapon of the player through whose eyes one looks, if there is one. */
export function drawHands(inside, seconds) {
  if (inside?.fired && !now.own.me) firedAt = performance.now();
  const weapon = now.own.me?.weapon ?? inside?.weapon, name = inside?.alive && now.session.weapons[weapon];
  const kick = Math.max(0, 1 - (performance.now() - firedAt) / KICK_MS);
  const sway = inside?.moving && !inside.airborne ? 0.07 : 0;
  holster.position.set(2.1 + sway * Math.sin(6 * seconds), -2.5 + sway * Math.sin(12 * seconds), -4.2 + 0.5 * kick);
  if (holster.show(name) || !name) return;
  holster.updateWorldMatrix(true, false);
  drawShape(gunShape(name), holster.matrixWorld, weaponColour(weapon));
}
