// A map's items, jump pads and teleporters.

import { Gives } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { BLUE, MODE_TEAMS, weaponColour } from "../palette.js";
import { flagParts, standPart } from "./flags.js";
import { empty, glow, layer, part, ring } from "./graphics.js";
import { gameModel, stillCopy } from "./models.js";
import { drawShape, itemShape } from "./shapes.js";

const WEAPON_SCALE = 1.5, WEAPON_MIDDLE = 8; // the game enlarges a weapon that lies waiting, and turns it about here
const holders = layer(), pads = layer();

function addItem(item) {
  const holder = new THREE.Group();
  holders.add(holder);
  if (item.gives !== Gives.FLAG) return;
  const { colour } = MODE_TEAMS[item.which - 1], stand = standPart(colour);
  holder.add(...flagParts(colour));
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
  [holders, pads].forEach(empty);
  session.items.forEach(addItem);
  session.pads.forEach(addPad);
});

/** Gives a holder the game's model of its item, or until there is one draws our own. */
function dress(holder, item) {
  const isWeapon = item.gives === Gives.WEAPON, gun = { name: now.session.weapons[item.which], colour: weaponColour(item.which) };
  const model = isWeapon ? gameModel("weapon", gun.name) : gameModel("item", item.name || "none");
  const { shape, colour, scale } = itemShape(item, gun), size = model && isWeapon ? WEAPON_SCALE : scale;
  const fit = new THREE.Matrix4().makeTranslation(isWeapon ? -WEAPON_MIDDLE * size : 0, 0, 0);
  if (!model) return drawShape(shape, fit.scale(new THREE.Vector3().setScalar(size)).premultiply(holder.matrix), colour);
  const copy = stillCopy(model);
  copy.applyMatrix4(fit.scale(new THREE.Vector3().setScalar(isWeapon ? size : 1)));
  holder.add(copy);
}

/** Spins the items, and hides those that have been taken. */
export function drawItems(seconds) {
  holders.children.forEach((holder, index) => {
    const item = now.session.items[index];
    holder.visible = now.frame?.items[index] === "1";
    holder.position.set(item.x, item.y, item.z + 5 + 2 * Math.sin(3 * seconds + index));
    holder.rotation.z = 2 * seconds + index;
    holder.updateMatrix();
    if (holder.visible && !holder.children.length) dress(holder, item);
  });
}
