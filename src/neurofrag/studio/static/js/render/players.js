// The players: a few boxes each, and a name.

import * as THREE from "../../vendor/three.js";
import { clamp } from "../dom.js";
import { now, on } from "../connection.js";
import { playerColour, weaponColour } from "../palette.js";
import { camera, InstancePool, empty, glow, layer, matte, RADIANS } from "./graphics.js";

const MOST = 128, MOST_NAMED = 16, STEEL = "#39425a";
const blocks = new InstancePool(new THREE.BoxGeometry(1, 1, 1), matte("#fff"), MOST * 10);
const shadows = new InstancePool(new THREE.CircleGeometry(19, 14), glow("#000", 0.3), MOST);
const halo = new InstancePool(new THREE.RingGeometry(27, 32, 28), glow("#ffa630"), 1);
const names = layer();
const gun = new THREE.Mesh(new THREE.BoxGeometry(0.9, 1.1, 8), matte("#fff"));
camera.add(gun);

function nameplate(name, slot) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 48 });
  const pen = Object.assign(canvas.getContext("2d"), { font: "bold 30px sans-serif", textAlign: "center", lineWidth: 6 });
  pen.strokeText(name, 160, 34, 310);
  Object.assign(pen, { fillStyle: playerColour(slot) }).fillText(name, 160, 34, 310);
  return new THREE.Sprite(new THREE.SpriteMaterial({ map: new THREE.CanvasTexture(canvas), depthWrite: false }));
}

on("state", () => {
  const listed = now.session.names?.length <= MOST_NAMED ? now.session.names : [], key = JSON.stringify([listed, now.session.teams]);
  if (key === names.name) return;
  empty(names);
  names.name = key;
  listed.forEach((name, slot) => names.add(nameplate(name, slot)));
});

const at = (x, y, z) => new THREE.Matrix4().makeTranslation(x, y, z);
const tilt = (radians) => new THREE.Matrix4().makeRotationY(radians);
const scratch = new THREE.Matrix4(), size = new THREE.Vector3();

function block(joint, colour, x, y, z, ...sides) {
  blocks.add(scratch.makeTranslation(x, y, z).scale(size.set(...sides)).premultiply(joint), colour);
}

function drawBody({ slot, place, yaw, pitch, alive, crouched, moving, weapon }, seconds, scale) {
  const colour = alive ? playerColour(slot) : STEEL;
  const feet = new THREE.Matrix4().makeRotationZ(yaw * RADIANS).scale(size.set(scale, scale, scale * (crouched ? 0.72 : 1)));
  feet.setPosition(place.x, place.y, place.z - 23);
  shadows.add(feet, "#fff");
  if (slot === now.selected) halo.add(feet, "#fff");
  if (!alive) feet.multiply(at(24, 0, 6)).multiply(tilt(-Math.PI / 2));
  for (const side of [-1, 1]) {
    const swing = alive && moving ? 0.6 * side * Math.sin(13 * seconds + slot) : 0;
    block(feet.clone().multiply(at(0, 5.5 * side, 23)).multiply(tilt(swing)), STEEL, 0, 0, -11.5, 8, 7.5, 23);
  }
  block(feet, colour, 0, 0, 31, 12, 17, 18);
  block(feet, colour, 0, 0, 39, 14, 29, 8);
  block(feet, STEEL, -9, 0, 35, 6, 13, 14);
  const neck = feet.multiply(at(0, 0, 44)).multiply(tilt(clamp(pitch, -50, 50) * RADIANS));
  block(neck, colour, 0, 0, 6, 12, 12, 11);
  block(neck, "#10141f", 3, 0, 7, 7.5, 12.6, 4);
  if (alive && weapon) block(neck, weaponColour(weapon), 14, -9, -9, 30, 4.5, 6);
}

/** Draws everyone but `inside`, through whose eyes one looks. From afar, `scale` makes them larger than life. */
export function drawPlayers(players, inside, seconds, scale) {
  [blocks, shadows, halo].forEach((pool) => pool.clear());
  for (const player of players) if (player !== inside) drawBody(player, seconds, scale);
  names.children.forEach((plate, slot) => {
    const player = players[slot];
    plate.visible = Boolean(player?.alive) && player !== inside;
    if (!plate.visible) return;
    const height = clamp(camera.position.distanceTo(player.place) / 26, 6, 90);
    plate.position.copy(player.place).z += 58 * scale - 22 + height / 2;
    plate.scale.set((height * 320) / 48, height, 1);
  });
  gun.visible = Boolean(inside?.alive);
  if (!inside) return;
  gun.material.color.set(weaponColour(inside.weapon));
  gun.position.set(3.6, -4.2 + (inside.moving ? 0.15 * Math.sin(11 * seconds) : 0), inside.fired ? -8.2 : -9);
}
