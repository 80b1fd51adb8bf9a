// The players, as the game's characters or else as our own figures, each with a shadow and a name.

import { CHARACTERS } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { clamp } from "../dom.js";
import { now, on } from "../connection.js";
import { playerColour, teamOf } from "../palette.js";
import { Character } from "./character.js";
import { drawFigure } from "./figure.js";
import { camera, InstancePool, empty, glow, layer, RADIANS } from "./graphics.js";
import { gameModel } from "./models.js";

const MOST = 128, CROWD = 16; // more players than this have no names, and only plain figures
const ORIGIN_HEIGHT = 24;
const shadows = new InstancePool(new THREE.CircleGeometry(17, 14), glow("#000", 0.35), MOST);
const rings = new InstancePool(new THREE.RingGeometry(0.86, 1, 28), glow("#fff", 0.8), CROWD + 1);
const names = layer(), characters = layer(), bySlot = new Map();

function nameplate(name, slot) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 48 });
  const pen = Object.assign(canvas.getContext("2d"), { font: "bold 30px sans-serif", textAlign: "center", lineWidth: 6 });
  pen.strokeText(name, 160, 34, 310);
  Object.assign(pen, { fillStyle: playerColour(slot) }).fillText(name, 160, 34, 310);
  return new THREE.Sprite(new THREE.SpriteMaterial({ map: new THREE.CanvasTexture(canvas), depthWrite: false }));
}

on("state", () => {
  const listed = now.session.names?.length <= CROWD ? now.session.names : [], key = JSON.stringify([listed, now.session.teams]);
  if (key === names.name) return;
  [names, characters].forEach(empty);
  bySlot.clear();
  names.name = key;
  listed.forEach((name, slot) => names.add(nameplate(name, slot)));
});

/** Returns the game's character for a slot, or nothing if there is none to be had. */
function characterIn(slot) {
  const skin = teamOf(slot)?.name.toLowerCase() ?? "default";
  const model = !bySlot.has(slot) && gameModel("player", `${CHARACTERS[slot % CHARACTERS.length]}-${skin}`);
  if (model) characters.add(bySlot.set(slot, new Character(model)).get(slot));
  return bySlot.get(slot);
}

function drawBody(player, seconds, scale, isInCrowd) {
  const { slot, place, yaw, alive, airborne } = player;
  const feet = new THREE.Matrix4().makeRotationZ(yaw * RADIANS).scale(new THREE.Vector3().setScalar(scale));
  feet.setPosition(place.x, place.y, place.z - ORIGIN_HEIGHT + 1);
  const addRing = (radius, colour) => rings.add(feet.clone().scale(new THREE.Vector3().setScalar(radius)), colour);
  if (!airborne) shadows.add(feet, "#fff");
  if (slot === now.selected) addRing(32, "#ffa630");
  const character = !isInCrowd && characterIn(slot);
  if (!character) return drawFigure(player, feet, playerColour(slot), seconds, isInCrowd);
  if (alive && !airborne) addRing(20, playerColour(slot));
  character.visible = true;
  character.scale.setScalar(scale);
  character.position.copy(place).z += ORIGIN_HEIGHT * (scale - 1);
  character.update(player, seconds);
}

/** Draws everyone but `inside`, through whose eyes one looks. From afar, `scale` makes them larger than life. */
export function drawPlayers(players, inside, seconds, scale) {
  [shadows, rings].forEach((pool) => pool.clear());
  characters.children.forEach((character) => (character.visible = false));
  for (const player of players) if (player !== inside) drawBody(player, seconds, scale, players.length > CROWD);
  names.children.forEach((plate, slot) => {
    const player = players[slot];
    plate.visible = Boolean(player?.alive) && player !== inside;
    if (!plate.visible) return;
    const height = clamp(camera.position.distanceTo(player.place) / 26, 6, 90);
    plate.position.copy(player.place).z += 60 * scale - 22 + height / 2;
    plate.scale.set((height * 320) / 48, height, 1);
  });
}

/** Returns how many players are drawn as the game's characters. */
export const characterCount = () => bySlot.size;
