// The flags of capture the flag: on their stands, carried, or lying where they fell.

import * as THREE from "../../vendor/three.js";
import { now } from "../connection.js";
import { MODE_TEAMS } from "../palette.js";
import { box, glow, layer, matte, part, RADIANS, ring } from "./graphics.js";

/** Returns the meshes of a flag whose foot is 20 below its origin. */
export function flagParts(colour) {
  return [part(box(2.5, 2.5, 76), matte("#e8edf7"), 0, 0, 18), part(box(32, 1.5, 22), glow(colour), -17, 0, 44)];
}

export const standPart = (colour) => part(ring(36, 5), glow(colour, 0.8));

const away = layer();
MODE_TEAMS.forEach(({ colour }) => away.add(new THREE.Group().add(...flagParts(colour))));

/** Draws each flag that is off its stand, unless one looks through the eyes of its carrier. */
export function drawFlags(players, inside, scale) {
  away.children.forEach((flag, side) => {
    const team = now.frame?.teams?.[side], carrier = players[team?.carrier];
    flag.visible = Boolean(team?.is_flag_lying || (carrier && carrier !== inside));
    if (!flag.visible) return;
    if (carrier) flag.position.copy(carrier.place).z += 16;
    else flag.position.set(team.x, team.y, team.z + 6);
    flag.rotation.z = (carrier?.yaw ?? 0) * RADIANS;
    flag.scale.setScalar(scale);
  });
}
