// The installed game's MD3 models: fetching them, and posing one part.

import { UNITS_TO_A_STEP } from "../../api/protocol.js";
import * as THREE from "../../vendor/three.js";
import { notifyOnce } from "../dom.js";
import { bytesOf, textureAt } from "./graphics.js";

const fetched = new Map();

function prepare(surface) {
  const { triangles, texture_places, frames, picture, style } = surface, isLight = style === "add";
  const look = { map: textureAt(picture), side: THREE.DoubleSide, alphaTest: style === "cutout" ? 0.5 : 0 };
  return {
    corners: new THREE.BufferAttribute(new Uint16Array(bytesOf(triangles)), 1),
    places: new THREE.BufferAttribute(new Float32Array(bytesOf(texture_places)), 2),
    frames: new Int16Array(bytesOf(frames)),
    material: isLight
      ? new THREE.MeshBasicMaterial({ ...look, blending: THREE.AdditiveBlending, transparent: true, depthWrite: false })
      : new THREE.MeshLambertMaterial({ ...look, flatShading: true, color: new THREE.Color(1.35, 1.35, 1.35) }),
  };
}

/** Returns a model, or null while it is on its way, and for good if the game lacks it or it is damaged. */
export function gameModel(kind, name) {
  const key = `${kind}/${name}`;
  if (!fetched.has(key)) {
    fetched.set(key, null);
    fetch(`api/models/${key}`).then((response) => response.json()).then((model) => {
      if (model.note) notifyOnce(model.note);
      for (const part of model.parts ?? []) part.surfaces = part.surfaces.map(prepare);
      if (model.parts) fetched.set(key, model);
    }, () => fetched.delete(key));
  }
  return fetched.get(key);
}

/** One part of a model, in a pose of its own. */
export class Part extends THREE.Group {
  constructor(data) {
    super();
    this.data = data;
    this.meshes = data.surfaces.map(({ corners, places, material }) => {
      const geometry = new THREE.BufferGeometry().setIndex(corners).setAttribute("uv", places);
      geometry.setAttribute("position", new THREE.BufferAttribute(new Float32Array(3 * places.count), 3));
      return Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false });
    });
    this.meshes.forEach((mesh) => this.add(mesh));
    this.pose(0, 0, 0);
  }

  /** Takes the pose that is a share of the way from one frame to another. */
  pose(from, to, share) {
    const [first, second] = [from, to].map((frame) => Math.min(frame, this.data.frame_count - 1));
    this.between = [first, second, share];
    this.meshes.forEach(({ geometry: { attributes: { position } } }, index) => {
      const { frames } = this.data.surfaces[index], { array } = position, size = array.length;
      for (let at = 0; at < size; at++) {
        array[at] = UNITS_TO_A_STEP * (frames[first * size + at] * (1 - share) + frames[second * size + at] * share);
      }
      position.needsUpdate = true;
    });
  }

  /** Puts a child where a tag is in the present pose, and then turns it by a matrix. */
  hold(child, tag, turn) {
    const [first, second, share] = this.between, frames = this.data.tags[tag];
    const numbers = frames[first].map((number, at) => number * (1 - share) + frames[second][at] * share);
    const [origin, ...axes] = [0, 3, 6, 9].map((at) => new THREE.Vector3().fromArray(numbers, at));
    child.matrixAutoUpdate = false;
    child.matrix.makeBasis(...axes.map((axis) => axis.normalize())).setPosition(origin);
    if (turn) child.matrix.premultiply(turn);
    if (child.parent !== this) this.add(child);
  }
}

/** Returns a still copy of a weapon or an item. A weapon's second part is its barrel. */
export function stillCopy({ parts }) {
  const [body, other] = parts.map((data) => new Part(data));
  if (other && body.data.tags.tag_barrel) body.hold(other, "tag_barrel");
  else if (other) body.add(other);
  return body;
}

/** A place for the game's model of whichever weapon is held. */
export class Holster extends THREE.Group {
  copies = new Map();

  /** Shows this weapon alone, or none. Returns whether the game has a model of it. */
  show(name) {
    const model = name && gameModel("weapon", name);
    if (model && !this.copies.has(name)) this.add(this.copies.set(name, stillCopy(model)).get(name));
    this.copies.forEach((copy, key) => (copy.visible = key === name));
    return Boolean(model);
  }
}
