// Where things are between two of the server's frames.

import { Vector3 } from "../../vendor/three.js";
import { clamp } from "../dom.js";
import { now, on } from "../connection.js";
import { turnBetween } from "./graphics.js";

const LEAP = 260; // further than this in one frame is not walked
let before = null, latest = null, arrived = 0, interval = 50;

on("session", () => (before = latest = null));
on("frame", (frame) => {
  const time = performance.now();
  interval += 0.2 * (clamp(time - arrived, 16, 500) - interval);
  [before, latest, arrived] = [latest ?? frame, frame, time];
});

const progress = () => clamp((performance.now() - arrived) / interval, 0, 1);

export function players() {
  const share = progress();
  return (latest?.players ?? []).map((row, index) => {
    const [x, y, z, state, weapon, , lives, yaw, pitch] = row, place = new Vector3(x, y, z);
    const last = before.players[index] ?? row, from = new Vector3(...last.slice(0, 3)), stride = from.distanceTo(place);
    const back = last[6] === lives && stride < LEAP ? 1 - share : 0;
    return {
      index, weapon, place: place.lerp(from, back), moving: stride > 2 && !now.state.paused,
      alive: Boolean(state & 1), fired: Boolean(state & 2), crouched: Boolean(state & 4),
      yaw: yaw + back * turnBetween(yaw, last[7]), pitch: pitch + back * (last[8] - pitch),
    };
  });
}

export function missiles() {
  const seconds = latest ? ((progress() - 1) * clamp(latest.time - before.time, 0, 100)) / 1000 : 0;
  return (latest?.missiles ?? []).map((row) => {
    const velocity = new Vector3(...row.slice(3, 6));
    return { place: new Vector3(...row.slice(0, 3)).addScaledVector(velocity, seconds), velocity, weapon: row[6] };
  });
}

export function moverOffset(index) {
  const [from, to] = [before, latest].map((frame) => new Vector3(...(frame?.movers[index] ?? [])));
  return from.lerp(to, progress());
}
