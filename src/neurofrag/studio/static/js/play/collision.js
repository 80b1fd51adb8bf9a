// Moving a box through the map's brushes, so that the page can foresee where its own player will stop.

import { Vector3 } from "../../vendor/three.js";
import { now, on } from "../connection.js";
import { bytesOf } from "../render/graphics.js";

const BRUSH_FLOATS = 8, PLANE_FLOATS = 4; // laid out as in studio/map_assets.py
const GAP = 0.125; // that the game leaves before a surface
const AXES = [0, 1, 2], STILL = new Vector3();
let digest, brushes = null;

export const hasBrushes = () => Boolean(brushes);

on("own", async ({ me, joined }) => {
  if (!(me || joined) || digest === now.session.map.digest) return;
  const wanted = (digest = now.session.map.digest);
  brushes = null;
  const response = await fetch(`api/maps/${wanted}/brushes`);
  if (!response.ok) return;
  const { world, movers, planes } = await response.json(), floats = (text) => new Float32Array(bytesOf(text));
  if (wanted === digest) brushes = { trees: [world, ...movers].map(floats), planes: floats(planes) };
});

/** Yields a brush's planes, each as a normal and a distance: its box's six, and then any slanted ones. */
function* planesOf(tree, at) {
  for (const axis of AXES) {
    yield [new Vector3().setComponent(axis, -1), -tree[at + axis]];
    yield [new Vector3().setComponent(axis, 1), tree[at + 3 + axis]];
  }
  for (let plane = tree[at + 6]; plane < tree[at + 6] + tree[at + 7]; plane++) {
    yield [new Vector3().fromArray(brushes.planes, PLANE_FLOATS * plane), brushes.planes[PLANE_FLOATS * plane + 3]];
  }
}

/** Returns where a box first enters a brush, or null. One that it starts inside lets it out. */
function entry(planes, start, way, half) {
  let enters = -Infinity, leaves = Infinity, hit = null;
  for (const [normal, distance] of planes) {
    const reach = Math.abs(normal.x) * half.x + Math.abs(normal.y) * half.y + Math.abs(normal.z) * half.z;
    const ahead = normal.dot(start) - distance - reach, closing = -normal.dot(way);
    if (ahead > 0 && (closing <= 0 || ahead - closing >= GAP)) return null;
    if (ahead > 0 && (ahead - GAP) / closing > enters) [enters, hit] = [(ahead - GAP) / closing, normal];
    if (ahead <= 0 && closing < 0) leaves = Math.min(leaves, (ahead + GAP) / closing);
  }
  return hit && enters < leaves ? { fraction: Math.max(enters, 0), normal: hit } : null;
}

/** Returns how far along its way a box gets, from 0 to 1, and the normal of what stops it. */
export function cast(middle, way, half = STILL) {
  let nearest = { fraction: 1, normal: null };
  brushes?.trees.forEach((tree, index) => {
    const start = middle.clone().sub(now.frame?.movers[index - 1] ?? STILL), end = start.clone().add(way);
    const low = start.clone().min(end).sub(half).subScalar(1), high = start.clone().max(end).add(half).addScalar(1);
    for (let at = 0; at < tree.length; at += BRUSH_FLOATS) {
      if (tree[at] > high.x || tree[at + 3] < low.x || tree[at + 1] > high.y || tree[at + 4] < low.y) continue;
      const hit = tree[at + 2] <= high.z && tree[at + 5] >= low.z && entry(planesOf(tree, at), start, way, half);
      if (hit && hit.fraction < nearest.fraction) nearest = hit;
    }
  });
  return nearest;
}
