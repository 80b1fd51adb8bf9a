// Our own guns and items, for when the game's are not installed. A shape is a list of solids, and x is its front.

import { Gives } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { RED } from "../palette.js";
import { InstancePool } from "./graphics.js";

export const STEEL = "#4a5570", DARK = "#20263a", PALE = "#dfe6f3", OWN = null; // OWN is the colour of whoever draws it
const MOST = 4096;
const metal = new THREE.MeshPhongMaterial({ shininess: 40, specular: "#444" });
const pools = {
  box: new InstancePool(new THREE.BoxGeometry(1, 1, 1), metal, MOST),
  tube: new InstancePool(new THREE.CylinderGeometry(0.5, 0.5, 1, 8).rotateZ(Math.PI / 2), metal, MOST),
  limb: new InstancePool(new THREE.CylinderGeometry(0.5, 0.38, 1, 7).rotateX(Math.PI / 2), metal, MOST),
  ball: new InstancePool(new THREE.SphereGeometry(0.5, 10, 6), metal, MOST),
  gem: new InstancePool(new THREE.OctahedronGeometry(0.5), metal, MOST),
};

/** Returns a solid: its kind, its colour, its middle and its three sizes. */
export const solid = (kind, colour, [x, y, z], size) =>
  ({ pool: pools[kind], colour, matrix: new THREE.Matrix4().makeScale(...size).setPosition(x, y, z) });

const barrel = (colour, x, length, width, y = 0, z = 0) => solid("tube", colour, [x, y, z], [length, width, width]);
const stock = [solid("box", DARK, [-3, 0, -4], [3, 2.4, 7]), solid("box", STEEL, [0, 0, 0], [13, 4, 5])];
const coils = (count, width) => Array.from({ length: count }, (_, n) => barrel(OWN, 9 + 4 * n, 1.6, width));
const cluster = (count) => Array.from({ length: count }, (_, n) =>
  barrel(DARK, 15, 18, 1.5, 1.5 * Math.sin((2 * Math.PI * n) / count), 1.5 * Math.cos((2 * Math.PI * n) / count)));
const twin = [...stock, barrel(DARK, 14, 20, 2.4, 1.2, 0.8), barrel(DARK, 14, 20, 2.4, -1.2, 0.8), solid("box", OWN, [11, 0, -1.5], [9, 4.6, 2.6])];
const orb = [...stock, solid("ball", OWN, [7, 0, 1], [10, 7, 7]), barrel(DARK, 15, 10, 4), barrel(OWN, 20, 1.5, 5)];
const GUNS = {
  gauntlet: [...stock, solid("tube", PALE, [11, 0, 0], [10, 10, 0.8])],
  machinegun: [...stock, ...cluster(3), barrel(OWN, 7, 3, 5.5), barrel(OWN, 21, 1.2, 5)],
  chaingun: [...stock, ...cluster(6), barrel(OWN, 8, 5, 7), barrel(STEEL, 21, 1.5, 6)],
  shotgun: twin,
  supershotgun: twin,
  grenade: [...stock, barrel(OWN, 7, 7, 9), barrel(DARK, 15, 10, 5.5)],
  rocket: [...stock, barrel(STEEL, 7, 30, 6, 0, 2), barrel(OWN, 21, 4, 7.5, 0, 2), barrel(OWN, -7, 3, 7.5, 0, 2)],
  lightning: [...stock, barrel(DARK, 13, 16, 3), ...coils(2, 6), solid("gem", OWN, [23, 0, 0], [8, 4, 4])],
  railgun: [...stock, barrel(DARK, 17, 26, 2.2), ...coils(4, 4.4), barrel(DARK, 1, 8, 2, 0, 4)],
  plasma: orb,
  bfg: [...orb, solid("box", STEEL, [9, 0, 0], [16, 11, 3])],
};
const PLAIN_GUN = [...stock, barrel(DARK, 13, 16, 2.6), barrel(OWN, 20, 3, 4), solid("box", OWN, [1, 0, 3], [8, 2, 1.5])];
export const gunShape = (name) => GUNS[name] ?? PLAIN_GUN;

const ITEMS = {
  [Gives.HEALTH]: [
    solid("tube", PALE, [0, 0, 0], [5, 26, 26]), solid("box", OWN, [0, 0, 0], [8, 18, 6]), solid("box", OWN, [0, 0, 0], [8.1, 6, 18]),
  ],
  [Gives.ARMOR]: [
    solid("ball", OWN, [0, 0, 2], [12, 22, 22]), solid("limb", STEEL, [0, 0, -9], [10, 17, 8]), solid("gem", PALE, [5, 0, 3], [4, 7, 9]),
    ...[-1, 1].map((side) => solid("ball", OWN, [0, 12 * side, 9], [11, 11, 8])),
  ],
  [Gives.AMMO]: [
    solid("box", STEEL, [0, 0, -6], [16, 12, 9]), solid("box", OWN, [0, 0, -6], [16.5, 12.5, 3]),
    ...[-4.5, 0, 4.5].map((x) => solid("ball", OWN, [x, 0, 0], [3.6, 3.6, 11])),
  ],
  [Gives.POWERUP]: [solid("gem", OWN, [0, 0, 2], [22, 22, 34]), solid("tube", PALE, [0, 0, 2], [1.5, 30, 8])],
};

/** Returns the shape and colour of an item that is not a flag. `gun` has its weapon's name and colour. */
export function itemShape({ gives, amount }, gun) {
  if (gives === Gives.WEAPON) return { shape: gunShape(gun.name), colour: gun.colour, scale: 1.3 };
  const grade = [25, 50, 100].filter((least) => amount >= least).length;
  const colours = {
    [Gives.HEALTH]: ["#3cc95a", "#f2b826", "#ff7a2e", "#3d7dff"][grade], [Gives.ARMOR]: ["#9fb4d8", "#9fb4d8", "#ffb020", RED][grade],
    [Gives.AMMO]: gun.colour, [Gives.POWERUP]: "#6fa0ff",
  };
  return { shape: ITEMS[gives], colour: colours[gives], scale: gives <= Gives.ARMOR && !grade ? 0.6 : 1 };
}

const scratch = new THREE.Matrix4();

export function drawShape(shape, matrix, own) {
  for (const { pool, colour, matrix: local } of shape) pool.add(scratch.multiplyMatrices(matrix, local), colour ?? own);
}

export const clearShapes = () => Object.values(pools).forEach((pool) => pool.clear());
