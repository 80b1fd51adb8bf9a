// Our own figure of a player: an armored trooper whose limbs swing.

import * as THREE from "../../vendor/three.js";
import { clamp } from "../dom.js";
import { now } from "../connection.js";
import { weaponColour } from "../palette.js";
import { RADIANS } from "./graphics.js";
import { DARK, drawShape, gunShape, OWN, PALE, solid, STEEL } from "./shapes.js";

const FALL_SECONDS = 0.35, STRIDE_RATE = 13;
const sides = (make) => [-1, 1].map(make);
const THIGH = [solid("limb", STEEL, [0, 0, -6], [8.5, 8, 13])];
const SHIN = [solid("limb", OWN, [0, 0, -5], [7.5, 7, 11]), solid("box", DARK, [1.8, 0, -10.5], [11, 6.5, 3.4])];
const TORSO = [
  solid("limb", DARK, [0, 0, 3], [11, 16, 9]), solid("ball", OWN, [0.5, 0, 12], [15, 20, 18]), solid("box", STEEL, [-8, 0, 12], [6, 12, 13]),
  ...sides((side) => solid("ball", OWN, [0, 11.5 * side, 17], [10, 9, 8])),
];
const HEAD = [solid("ball", OWN, [0, 0, 5], [11.5, 10.5, 11.5]), solid("ball", DARK, [2.6, 0, 5.2], [8, 9, 5.5])];
const TRIM = [solid("gem", PALE, [7.5, 0, 13], [3, 6, 6])];
const ARM = [solid("tube", STEEL, [7, 0, 0], [15, 5, 5]), solid("ball", DARK, [15, 0, 0], [5, 5, 5])];

/** Returns the matrix of a joint on another, turned by a pitch and then a yaw, in radians. */
function joint(parent, [x, y, z], pitch = 0, yaw = 0) {
  return new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(0, pitch, yaw, "ZYX")).setPosition(x, y, z).premultiply(parent);
}

/** Draws a player whose feet are at a matrix. One in a crowd has no arms or trim. */
export function drawFigure(player, feet, colour, seconds, isInCrowd) {
  const { slot, alive, crouched, airborne, moving, weapon, diedAt } = player;
  const fallen = alive ? 0 : clamp((seconds - diedAt) / FALL_SECONDS, 0, 1);
  const paint = alive ? colour : STEEL, squat = crouched || airborne ? 0.9 : 0.12;
  const hips = joint(joint(feet, [0, 0, 6 * fallen], (-Math.PI / 2) * fallen), [0, 0, crouched ? 15 : 24]);
  for (const side of [-1, 1]) {
    const phase = STRIDE_RATE * seconds + slot + (side * Math.PI) / 2, pace = alive && moving && !airborne ? 0.7 : 0;
    const thigh = joint(hips, [0, 5 * side, 0], pace * Math.sin(phase) - squat);
    drawShape(THIGH, thigh, paint);
    drawShape(SHIN, joint(thigh, [0, 0, -12], 1.7 * squat + pace * Math.max(0, -Math.cos(phase))), paint);
  }
  const pitch = alive ? clamp(player.pitch, -60, 60) * RADIANS : 0, torso = joint(hips, [0, 0, 0], 0.3 * pitch);
  drawShape(TORSO, torso, paint);
  drawShape(HEAD, joint(torso, [1, 0, 20], 0.7 * pitch), paint);
  const aim = joint(torso, [0, 0, 14], 0.7 * pitch);
  if (alive && weapon) drawShape(gunShape(isInCrowd || now.session.weapons[weapon]), joint(aim, [14, -5, -2]), weaponColour(weapon));
  if (isInCrowd) return;
  drawShape(TRIM, torso, paint);
  drawShape(ARM, joint(aim, [-3, -11, 0], 0.4, 0.4), paint);
  drawShape(ARM, joint(aim, [3, 10, 0], 0.25, -0.8), paint);
}
