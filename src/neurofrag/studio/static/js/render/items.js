// A map's items, jump pads and teleporters.

import { Gives } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { BLUE, MODE_TEAMS, RED, weaponColour } from "../palette.js";
import { flagParts, standPart } from "./flags.js";
import { box, empty, glow, layer, matte, part, ring } from "./graphics.js";

const items = layer(), pads = layer();

function healthColour(amount) {
  if (amount >= 100) return "#4d8dff";
  return amount >= 25 ? "#ffd166" : "#7ae582";
}

function armorColour(amount) {
  if (amount >= 100) return RED;
  return amount >= 50 ? "#ffb020" : "#9fb4d8";
}

/** For each kind of item, a function that returns its meshes. */
const MODELS = {
  [Gives.HEALTH]({ amount }) {
    const paint = matte(healthColour(amount));
    return [part(box(20, 6, 6), paint), part(box(6, 6, 20), paint)];
  },
  [Gives.ARMOR]: ({ amount }) => [part(new THREE.OctahedronGeometry(15).scale(1, 0.45, 1.2), matte(armorColour(amount)))],
  [Gives.WEAPON]({ which }) {
    const paint = matte(weaponColour(which));
    return [part(box(34, 5, 5), paint, 4), part(box(16, 8, 10), paint, -6), part(box(5, 5, 12), matte("#2b3244"), -10, 0, -8)];
  },
  [Gives.AMMO]: ({ which }) => [part(box(13, 13, 11), matte(weaponColour(which)))],
  [Gives.POWERUP]: () => [part(new THREE.TorusKnotGeometry(10, 2.6, 48, 6), glow("#8fb8ff"))],
  [Gives.FLAG]: ({ which }) => flagParts(MODE_TEAMS[which - 1].colour),
};

function addItem(item) {
  const model = new THREE.Group().add(...MODELS[item.gives](item));
  const isSmall = [Gives.HEALTH, Gives.ARMOR].includes(item.gives) && item.amount < 10;
  model.position.set(item.x, item.y, item.z + 6);
  model.scale.setScalar(isSmall ? 0.6 : 1);
  items.add(model);
  if (item.gives !== Gives.FLAG) return;
  const stand = standPart(MODE_TEAMS[item.which - 1].colour);
  stand.position.set(item.x, item.y, item.z - 13);
  pads.add(stand);
}

function addPad(pad) {
  const colour = pad.is_teleporter ? "#c77dff" : BLUE;
  for (const height of [3, 13, 23]) {
    pads.add(part(ring(32 - height / 2, 4), glow(colour, 0.8 - height / 40), pad.x, pad.y, pad.z + height));
  }
}

on("session", (session) => {
  empty(items);
  empty(pads);
  session.items.forEach(addItem);
  session.pads.forEach(addPad);
});

/** Spins the items, and hides those that have been taken. */
export function drawItems(seconds) {
  items.children.forEach((item, index) => {
    item.visible = now.frame?.items[index] === "1";
    item.rotation.z = 2 * seconds + index;
  });
}
