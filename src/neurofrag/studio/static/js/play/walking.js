// One tick of walking, jumping and falling. It only foresees what the server will do, and leaves rarer moves to it.

import { Vector3 } from "../../vendor/three.js";
import { facing, positionOf } from "../render/graphics.js";
import { cast } from "./collision.js";

const WALKABLE = 0.7, TAKEOFF_SPEED = 10, OVERCLIP = 1.001, MOST_BUMPS = 4, GROUND_REACH = 0.25;
const upward = (height) => new Vector3(0, 0, height);
const clip = (velocity, normal) => velocity.addScaledVector(normal, -OVERCLIP * velocity.dot(normal));

/** Returns a function that casts a player's box from an origin along a way. */
function caster({ mins, maxs, crouched_top }, isCrouched) {
  const half = positionOf(maxs).setZ(isCrouched ? crouched_top : maxs.z).sub(mins).multiplyScalar(0.5);
  const middle = half.clone().add(mins);
  return (origin, way) => cast(origin.clone().add(middle), way, half);
}

/** Returns where a player ends up, and with what velocity, if it slides along whatever it meets. */
function slide(from, speed, seconds, castBody) {
  const origin = from.clone(), velocity = speed.clone();
  for (let bump = 0, left = seconds; bump < MOST_BUMPS; bump++) {
    const way = velocity.clone().multiplyScalar(left), { fraction, normal } = castBody(origin, way);
    origin.addScaledVector(way, fraction);
    if (!normal) return { origin, velocity, wasStopped: bump > 0 };
    clip(velocity, normal);
    left *= 1 - fraction;
  }
  return { origin, velocity, wasStopped: true };
}

/** Slides, or goes up a step and slides there, whichever gets further. */
function slideOrStep(origin, velocity, seconds, height, castBody) {
  const level = slide(origin, velocity, seconds, castBody);
  if (!level.wasStopped) return level;
  const rise = height * castBody(origin, upward(height)).fraction;
  const raised = slide(origin.clone().add(upward(rise)), velocity, seconds, castBody);
  const landing = castBody(raised.origin, upward(-rise));
  raised.origin.z -= rise * landing.fraction;
  const gain = ({ origin: { x, y } }) => Math.hypot(x - origin.x, y - origin.y);
  return landing.normal?.z >= WALKABLE && gain(raised) > gain(level) ? raised : level;
}

function accelerate(velocity, keys, speed, rate) {
  const wish = facing(keys.yaw).multiplyScalar(keys.forward).addScaledVector(facing(keys.yaw - 90), keys.right).normalize();
  velocity.addScaledVector(wish, Math.max(0, Math.min(speed - velocity.dot(wish), rate * speed)));
}

/** Returns a player's origin, velocity and hold on the jump key after a tick with these keys. */
export function walk(before, keys, handling) {
  const seconds = handling.tick_ms / 1000, castBody = caster(handling, keys.up < 0), velocity = before.velocity.clone();
  if (before.isFree) return { ...before, ...slide(before.origin, velocity, seconds, castBody) };
  const floor = castBody(before.origin, upward(-GROUND_REACH)).normal;
  const stands = floor?.z >= WALKABLE && !(velocity.z > 0 && velocity.dot(floor) > TAKEOFF_SPEED);
  const jumps = stands && keys.up > 0 && !before.isJumpHeld, walks = stands && !jumps;
  const fall = walks ? 0 : (handling.gravity * seconds) / 2; // half before the move, and half after
  if (jumps) velocity.z = handling.jump_speed;
  if (walks) {
    const speed = velocity.length(), drag = Math.max(speed, handling.stop_speed) * handling.friction * seconds;
    velocity.setLength(Math.max(0, speed - drag));
    accelerate(velocity, keys, handling.speed * (keys.up < 0 ? handling.crouch_factor : 1), handling.ground_acceleration * seconds);
    const pace = velocity.length();
    clip(velocity, floor).setLength(pace);
  } else accelerate(velocity, keys, handling.speed, handling.air_acceleration * seconds);
  const after = slideOrStep(before.origin, velocity.add(upward(-fall)), seconds, handling.step_height, castBody);
  after.velocity.z -= fall;
  return { ...after, isJumpHeld: keys.up > 0 && (jumps || before.isJumpHeld) };
}
