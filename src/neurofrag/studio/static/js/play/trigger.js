// Showing and sounding the page's own shots at once. What they hit is for the server to say.

import { emit, now, on } from "../connection.js";
import { camera, facing } from "../render/graphics.js";
import { cast } from "./collision.js";
import { isLive } from "./prediction.js";

const LONGEST_SHOT = 8192;
let readyAt = 0;

on("input", ({ fire, yaw, pitch, stamp }) => {
  const { me } = now.own;
  if (!(fire && isLive() && me.is_ready && stamp >= readyAt)) return;
  const [refireMs, reach] = now.session.handling.guns[me.weapon];
  readyAt = stamp + refireMs;
  const eye = camera.position.clone(), way = facing(yaw, pitch).multiplyScalar(Math.min(reach, LONGEST_SHOT));
  emit("shot", { weapon: me.weapon, eye, end: eye.clone().addScaledVector(way, cast(eye, way).fraction), yaw, pitch });
});
