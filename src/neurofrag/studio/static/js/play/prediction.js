// Where the page's own player is now: the server's last word, moved on by the keys that it has not yet answered.
// When the two disagree, the view keeps the difference and lets it fade, so that it never jumps.

import { Vector3 } from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { positionOf } from "../render/graphics.js";
import { hasBrushes } from "./collision.js";
import { walk } from "./walking.js";

const LONGEST_MS = 800; // that is foreseen
const FADE_MS = 120, LARGEST_SLIP = 150; // a greater difference is a teleport
const LEAST_FADE_RATE = 40, FADE_SHARE = 0.6; // of its speed, so that a correction slows a walker but never turns it back
const SMOOTHING = 0.2; // of the difference between the two clocks
const slip = new Vector3();
let known = null, lead = null, pressed = [], fadedAt = 0;

/** Returns whether the game is running in real time, with this page's player alive in it. */
export const isLive = () => Boolean(now.own.me?.alive) && !now.session.countdown && !now.state.paused && now.state.speed === 1;

function foresee(time) {
  const { handling } = now.session, end = Math.min(time, known.time + LONGEST_MS);
  let state = known;
  for (let start = known.time; start < end; start += handling.tick_ms) {
    const keys = pressed.findLast(({ stamp }) => stamp <= start + handling.tick_ms) ?? pressed[0];
    const next = walk(state, keys, handling), share = Math.min((end - start) / handling.tick_ms, 1);
    state = { ...next, origin: state.origin.clone().lerp(next.origin, share) };
  }
  return state;
}

/** Makes a change to what is known, without moving the view. */
function absorb(change) {
  const time = performance.now(), before = known && foresee(time).origin.clone();
  change();
  if (before && known) slip.add(before.sub(foresee(time).origin));
  if (!known || slip.length() > LARGEST_SLIP) slip.set(0, 0, 0);
}

on("session", () => ([known, lead] = [null, null]));
on("input", (keys) => absorb(() => (pressed = [...pressed.filter(({ stamp }) => stamp > keys.stamp - 2 * LONGEST_MS), keys])));
on("own", ({ me }) => absorb(() => {
  const motion = me?.motion, age = performance.now() - motion?.stamp;
  if (!(isLive() && hasBrushes() && pressed.length && age >= -LONGEST_MS && age < 4 * LONGEST_MS)) return ([known, lead] = [null, null]);
  const gap = motion.stamp - motion.time;
  lead = lead === null ? gap : lead + SMOOTHING * (gap - lead);
  const { is_jump_held: isJumpHeld, is_free: isFree } = motion;
  known = { time: motion.time + lead, origin: positionOf(motion.origin), velocity: positionOf(motion.velocity), isJumpHeld, isFree };
}));

/** Returns where to draw the page's own player at this instant, or null if that cannot be foreseen. */
export function ownPlace() {
  const time = performance.now(), ms = time - fadedAt;
  fadedAt = time;
  if (!known) return null;
  const { origin, velocity } = foresee(time), size = slip.length();
  const most = (Math.max(LEAST_FADE_RATE, FADE_SHARE * velocity.length()) * ms) / 1000;
  slip.setLength(size - Math.min(size * (1 - Math.exp(-ms / FADE_MS)), most));
  return origin.clone().add(slip);
}
