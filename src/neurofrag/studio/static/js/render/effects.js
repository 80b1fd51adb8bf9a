// Missiles, tracers, explosions and Neuralbot's trails.

import { EventKind } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { playerColour, RED, weaponColour } from "../palette.js";
import { missiles } from "./motion.js";
import { camera, endOf, glow, InstancePool, positionOf } from "./graphics.js";

const MOST = 400, FORWARD = new THREE.Vector3(0, 0, 1);
const BEAMS = { railgun: [2.5, 700], judge: [2.5, 700], lightning: [2, 110] }; // width, and milliseconds
const TRACER = [0.7, 150];
const MUZZLE_DROP = 8; // below the eye, from which shots really start
const light = () => Object.assign(glow("#fff"), { blending: THREE.AdditiveBlending, side: THREE.FrontSide });
const beams = new InstancePool(new THREE.BoxGeometry(1, 1, 1).translate(0, 0, 0.5), light(), MOST);
const balls = new InstancePool(new THREE.IcosahedronGeometry(1, 2), light(), MOST);
let flashes = [];

/** Returns the short-lived light that an event makes, or null. One with a `from` is a tracer or a beam. */
function flashOf(event) {
  const weapon = now.session.weapons[event.what];
  const flash = { born: performance.now(), colour: weaponColour(event.what), to: endOf(event) };
  switch (event.kind) {
    case EventKind.SHOT: {
      const [width, life] = BEAMS[weapon] ?? TRACER;
      return { ...flash, from: positionOf(event).setZ(event.z - MUZZLE_DROP), width, life };
    }
    case EventKind.EXPLOSION:
      return { ...flash, radius: /rocket|grenade|bfg/.test(weapon) ? 75 : 14, life: 350 };
    case EventKind.KILL:
      return { ...flash, colour: playerColour(event.target), radius: 50, life: 500 };
    default:
      return null;
  }
}

on("session", () => (flashes = []));
on("frame", ({ events }) => {
  const shown = now.state.speed > 2 ? events.slice(-12) : events;
  flashes = [...flashes, ...shown.map(flashOf).filter(Boolean)].slice(-MOST / 2);
});

function beam(from, to, width, colour, brightness) {
  const span = to.clone().sub(from), length = span.length();
  const thick = width * Math.max(1, camera.position.distanceTo(from) / 600);
  const turn = new THREE.Quaternion().setFromUnitVectors(FORWARD, span.normalize());
  if (length) beams.add(new THREE.Matrix4().compose(from, turn, new THREE.Vector3(thick, thick, length)), colour, brightness);
}

/** Returns the short stretch of a bullet's way that is lit at this age. */
function streak(from, to, age) {
  const way = to.clone().sub(from).clampLength(0, 700);
  return [0, 0.2].map((lead) => from.clone().addScaledVector(way, 0.8 * age + lead));
}

const ball = (place, radius, colour, brightness) =>
  balls.add(new THREE.Matrix4().makeScale(radius, radius, radius).setPosition(place), colour, brightness);

export function drawEffects(players) {
  const time = performance.now();
  [beams, balls].forEach((pool) => pool.clear());
  flashes = flashes.filter(({ born, life }) => time - born < life);
  for (const { born, life, colour, from, to, width, radius } of flashes) {
    const age = (time - born) / life;
    if (from && width > 1) beam(from, to, width, colour, 0.8 * (1 - age));
    else if (from) beam(...streak(from, to, age), width, colour, 0.8);
    ball(to, (radius ?? 4) * (0.4 + 0.6 * Math.sqrt(age)), colour, 0.8 * (1 - age));
  }
  for (const { place, velocity, weapon } of missiles()) {
    ball(place, 6, weaponColour(weapon), 1);
    beam(place, place.clone().addScaledVector(velocity, -0.05), 2.5, weaponColour(weapon), 0.5);
  }
  now.frame?.trails?.forEach(({ enemy, item }, slot) => {
    const from = players[slot];
    const goal = now.session.items[item];
    if (from?.alive && players[enemy]) beam(from.place, players[enemy].place, 1.5, RED, 0.8);
    if (from?.alive && goal) beam(from.place, positionOf(goal), 1.5, "#7ae582", 0.8);
  });
}
