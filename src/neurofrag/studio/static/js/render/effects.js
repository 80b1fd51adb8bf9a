// Muzzle flashes, tracers, missiles and their smoke, explosions, and Neuralbot's trails.

import { EventKind } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { playerColour, RED, weaponColour } from "../palette.js";
import { missiles } from "./motion.js";
import { camera, endOf, facing, glow, InstancePool, positionOf } from "./graphics.js";

const MOST = 600, FORWARD = new THREE.Vector3(0, 0, 1), FIRE = "#ffb347", HOT = "#fff3d0";
const BEAMS = { railgun: [1.8, 700], judge: [1.8, 700], lightning: [1.2, 110] }; // width, and milliseconds
const TRACER = [0.6, 150], LARGE_BLASTS = /rocket|grenade|bfg|mine/, SMOKY = /rocket|grenade/;
const MUZZLE = { ahead: 20, right: 7, down: 8 }; // from where a shot really starts

/** Returns the texture of a soft, round spot. */
function spot() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }), pen = canvas.getContext("2d");
  const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  [[0, "#fff"], [0.3, "#b0b0b0"], [0.65, "#303030"], [1, "#000"]].forEach((stop) => fade.addColorStop(...stop));
  Object.assign(pen, { fillStyle: fade }).fillRect(0, 0, 64, 64);
  return new THREE.CanvasTexture(canvas);
}

const light = (more) => Object.assign(glow("#fff"), { blending: THREE.AdditiveBlending, side: THREE.FrontSide, ...more });
const beams = new InstancePool(new THREE.BoxGeometry(1, 1, 1).translate(0, 0, 0.5), light(), MOST);
const spots = new InstancePool(new THREE.PlaneGeometry(2, 2), light({ map: spot() }), MOST);
let sparks = [], rays = [];

/** Adds a spot of light that grows from one radius to another as it fades, and moves by `drift` in that time. */
function spark(place, colour, life, [from, to], drift = new THREE.Vector3()) {
  sparks.push({ born: performance.now(), place, colour, life, from, to, drift });
}

function burst(place, colour, count, reach, size) {
  for (let each = 0; each < count; each++) {
    spark(place, colour, 350 + 250 * Math.random(), [size, size / 3], new THREE.Vector3().randomDirection().multiplyScalar(reach));
  }
}

function shoot({ weapon, eye, end, yaw, pitch }) {
  const colour = weaponColour(weapon), [width, life] = BEAMS[now.session.weapons[weapon]] ?? TRACER;
  const muzzle = eye.clone().addScaledVector(facing(yaw, pitch), MUZZLE.ahead).addScaledVector(facing(yaw - 90), MUZZLE.right);
  muzzle.z -= MUZZLE.down;
  spark(muzzle, colour, 90, [7, 11]);
  spark(muzzle, HOT, 70, [4, 5]);
  if (eye.equals(end)) return;
  rays.push({ born: performance.now(), from: muzzle, to: end, colour, width, life });
  spark(end, colour, 200, [4, 9]);
}

function show(event) {
  const place = endOf(event), colour = weaponColour(event.what), shooter = now.frame.players[event.actor];
  if (event.kind === EventKind.SHOT && shooter && event.actor !== now.own.me?.slot) {
    shoot({ weapon: event.what, eye: positionOf(event), end: place, yaw: shooter.yaw, pitch: shooter.pitch });
  } else if (event.kind === EventKind.EXPLOSION && LARGE_BLASTS.test(now.session.weapons[event.what])) {
    spark(place, HOT, 220, [30, 70]);
    spark(place, colour, 520, [50, 130]);
    burst(place, FIRE, 10, 90, 22);
  } else if (event.kind === EventKind.EXPLOSION) spark(place, colour, 250, [10, 24]);
  else if (event.kind === EventKind.KILL) burst(place, playerColour(event.target), 9, 60, 10);
}

on("session", () => ([sparks, rays] = [[], []]));
on("shot", shoot);
on("frame", (frame) => {
  (now.state.speed > 2 ? frame.events.slice(-12) : frame.events).forEach(show);
  for (const missile of now.state.paused ? [] : frame.missiles) {
    if (SMOKY.test(now.session.weapons[missile.weapon])) spark(positionOf(missile), "#4a4640", 900, [8, 26], FORWARD.clone().setZ(14));
  }
  [sparks, rays] = [sparks.slice(-MOST / 2), rays.slice(-MOST / 4)];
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

const glare = (place, radius, colour, brightness) =>
  spots.add(new THREE.Matrix4().compose(place, camera.quaternion, new THREE.Vector3().setScalar(radius)), colour, brightness);

export function drawEffects(players) {
  const ageOf = ({ born, life }) => (performance.now() - born) / life;
  [beams, spots].forEach((pool) => pool.clear());
  [sparks, rays] = [sparks, rays].map((list) => list.filter((each) => ageOf(each) < 1));
  for (const each of sparks) {
    const { place, colour, from, to, drift } = each, age = ageOf(each), grown = Math.sqrt(age);
    glare(place.clone().addScaledVector(drift, grown), from + (to - from) * grown, colour, 1 - age);
  }
  for (const ray of rays) {
    const { from, to, width, colour } = ray, age = ageOf(ray);
    if (width > 1) beam(from, to, width, colour, 0.8 * (1 - age));
    else beam(...streak(from, to, age), width, colour, 0.8);
  }
  for (const { place, velocity, weapon } of missiles()) {
    glare(place, 16, weaponColour(weapon), 1);
    glare(place, 7, HOT, 1);
    beam(place, place.clone().addScaledVector(velocity, -0.04), 2, weaponColour(weapon), 0.5);
  }
  now.frame?.trails?.forEach(({ enemy, item }, slot) => {
    const from = players[slot];
    const goal = now.session.items[item];
    if (from?.alive && players[enemy]) beam(from.place, players[enemy].place, 1.5, RED, 0.8);
    if (from?.alive && goal) beam(from.place, positionOf(goal), 1.5, "#7ae582", 0.8);
  });
}
