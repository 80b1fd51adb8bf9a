// Where things are between two of the server's frames.

import { Vector3 } from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { clamp } from "../dom.js";
import { positionOf, RADIANS, turnBetween } from "./graphics.js";

const LONGEST_STRIDE = 260; // a player who goes further in one frame has teleported
let previous = null, latest = null, arrivedAt = 0, intervalMs = 50, diedAt = [];

on("session", () => {
  previous = null;
  latest = null;
  diedAt = [];
});
on("frame", (frame) => {
  const time = performance.now();
  intervalMs += 0.2 * (clamp(time - arrivedAt, 16, 500) - intervalMs);
  previous = latest ?? frame;
  latest = frame;
  diedAt = frame.players.map(({ flags }, slot) => (flags.alive ? null : Math.min(diedAt[slot] ?? Infinity, frame.time / 1000)));
  arrivedAt = time;
});

/** Returns how far the picture has come from the previous frame, at 0, to the latest, at 1. */
const progress = () => clamp((performance.now() - arrivedAt) / intervalMs, 0, 1);

/** Returns the game's time at this instant, in seconds. */
export const gameSeconds = () => (latest ? (previous.time + (latest.time - previous.time) * progress()) / 1000 : 0);

/** Returns the players as they should be drawn at this instant. */
export function players() {
  const share = progress();
  return (latest?.players ?? []).map((player, slot) => {
    const before = previous.players[slot] ?? player;
    const stride = positionOf(before).distanceTo(player);
    const lag = before.lives === player.lives && stride < LONGEST_STRIDE ? 1 - share : 0;
    return {
      slot,
      ...player.flags,
      weapon: player.weapon,
      lives: player.lives,
      diedAt: diedAt[slot],
      heading: Math.atan2(player.y - before.y, player.x - before.x) / RADIANS,
      place: positionOf(player).lerp(before, lag),
      moving: stride > 2 && !now.state.paused,
      yaw: player.yaw + lag * turnBetween(player.yaw, before.yaw),
      pitch: player.pitch + lag * (before.pitch - player.pitch),
    };
  });
}

/** Returns the missiles as they should be drawn at this instant. */
export function missiles() {
  if (!latest) return [];
  const seconds = ((progress() - 1) * clamp(latest.time - previous.time, 0, 100)) / 1000;
  return latest.missiles.map((missile) => {
    const velocity = new Vector3(missile.velocity_x, missile.velocity_y, missile.velocity_z);
    return { place: positionOf(missile).addScaledVector(velocity, seconds), velocity, weapon: missile.weapon };
  });
}

/** Returns how far a door or lift is from its place in the map. */
export function moverOffset(index) {
  const offsetIn = (frame) => frame?.movers[index] ?? new Vector3();
  return positionOf(offsetIn(previous)).lerp(offsetIn(latest), progress());
}
