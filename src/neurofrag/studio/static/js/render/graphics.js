// The root of everything that three.js draws, the camera, and shared helpers. Z is up, and units are the game's.

import * as THREE from "../../vendor/three.js";

THREE.ColorManagement.enabled = false; // Quake multiplies textures and light as they are stored
THREE.Object3D.DEFAULT_UP.set(0, 0, 1);

export const root = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera(60, 1, 3, 80000);
export const RADIANS = Math.PI / 180;

const probe = document.createElement("canvas").getContext("webgl2"), card = probe?.getExtension("WEBGL_debug_renderer_info");
/** Without a graphics card, drawing takes the processor from training, and so is plainer and rarer. */
export const IS_SOFTWARE = Boolean(card) && /swiftshader|llvmpipe/i.test(probe.getParameter(card.UNMASKED_RENDERER_WEBGL));

const sun = new THREE.DirectionalLight(0xffffff, 1.3);
sun.position.set(0.35, -0.55, 0.76);
root.add(sun, new THREE.HemisphereLight(0xffffff, 0xaab2c8, 2.3), camera);
root.background = new THREE.Color("#0d1424");

/** Returns the unit vector for these angles, in degrees. Quake's pitch is positive downward. */
export function facing(yaw, pitch = 0) {
  const level = Math.cos(pitch * RADIANS);
  return new THREE.Vector3(level * Math.cos(yaw * RADIANS), level * Math.sin(yaw * RADIANS), -Math.sin(pitch * RADIANS));
}

export const positionOf = ({ x, y, z }) => new THREE.Vector3(x, y, z);
export const endOf = (event) => new THREE.Vector3(event.end_x, event.end_y, event.end_z);
export const turnBetween = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;
export const matte = (color) => new THREE.MeshLambertMaterial({ color });
export const glow = (color, opacity = 1) =>
  new THREE.MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false, side: THREE.DoubleSide });
export const box = (x, y, z) => new THREE.BoxGeometry(x, y, z);
export const ring = (radius, width) => new THREE.RingGeometry(radius - width, radius, 40);

export const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;
export const tiling = (texture) =>
  Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, flipY: false, anisotropy: IS_SOFTWARE ? 1 : 4 });
export const textureAt = (address) => tiling(new THREE.TextureLoader().load(address));

/** Returns a mesh at this place. */
export function part(geometry, material, x = 0, y = 0, z = 0) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  return mesh;
}

/** Returns a new group, which is drawn from now on. */
export function layer() {
  const group = new THREE.Group();
  root.add(group);
  return group;
}

/** Removes a group's children, and frees what they hold on the graphics card. */
export function empty(group) {
  group.traverse(({ geometry, material }) => {
    const textures = Object.values(material?.uniforms ?? {}).map(({ value }) => value);
    [geometry, material?.map, ...textures, material].forEach((held) => held?.dispose?.());
  });
  group.clear();
}

/** Many copies of one shape, listed anew for each picture. */
export class InstancePool {
  constructor(geometry, material, capacity) {
    this.mesh = Object.assign(new THREE.InstancedMesh(geometry, material, capacity), { frustumCulled: false, count: 0 });
    this.capacity = capacity;
    this.colour = new THREE.Color();
    this.mesh.setColorAt(0, this.colour);
    root.add(this.mesh);
  }

  clear() {
    this.mesh.count = 0;
    this.mesh.instanceMatrix.needsUpdate = this.mesh.instanceColor.needsUpdate = true;
  }

  add(matrix, colour, brightness = 1) {
    if (this.mesh.count === this.capacity) return;
    this.mesh.setMatrixAt(this.mesh.count, matrix);
    this.mesh.setColorAt(this.mesh.count++, this.colour.set(colour).multiplyScalar(brightness));
  }
}
