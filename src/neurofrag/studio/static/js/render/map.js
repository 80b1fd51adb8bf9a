// The map's own surfaces.

import * as THREE from "../../vendor/three.js";
import { notify } from "../dom.js";
import { on } from "../connection.js";
import { moverOffset } from "./motion.js";
import { empty, layer } from "./graphics.js";

const group = layer(), loader = new THREE.TextureLoader();
const PLAIN = { "*floor": "#39486a", "*wall": "#66749a", "*water": "#2f7fd0", "*slime": "#58b032", "*lava": "#ff6a1a" };
const VERTEX_FLOATS = 10; // laid out as in arena/meshes.py
let digest;

const vertexShader = `
  attribute vec2 lightUv; attribute vec3 light; varying vec2 vUv, vLightUv; varying vec3 vLight;
  void main() {
    vUv = uv; vLightUv = lightUv; vLight = light;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
const fragmentShader = `
  uniform sampler2D picture, lightmap; uniform float unlit, cutoff, opacity;
  varying vec2 vUv, vLightUv; varying vec3 vLight;
  void main() {
    vec4 colour = texture2D(picture, vUv);
    if (colour.a < cutoff) discard;
    vec3 light = vLightUv.x < -0.5 ? vLight : 1.5 * texture2D(lightmap, vLightUv).rgb;
    gl_FragColor = vec4(colour.rgb * mix(light + 0.1, vec3(1.0), unlit), opacity < 1.0 ? colour.a * opacity : 1.0);
  }`;

const tiling = (texture) =>
  Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, flipY: false, anisotropy: 4 });

/** Returns a texture of panels, for a surface that has no picture. */
function panelling(colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pen = canvas.getContext("2d");
  const fill = (style, ...box) => Object.assign(pen, { fillStyle: style }).fillRect(...box);
  fill(colour, 0, 0, 256, 256);
  for (const corner of [0, 128]) fill("#ffffff09", corner, corner, 128, 128);
  for (const at of [0, 64, 128, 192]) {
    const [style, width] = at ? ["#0000001f", 1] : ["#9fd8ff48", 3];
    fill(style, at, 0, width, 256);
    fill(style, 0, at, 256, width);
  }
  return tiling(new THREE.CanvasTexture(canvas));
}

const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;

function meshOf({ vertices, triangles, material, style, mover, textured }, address, lightmap) {
  const geometry = new THREE.BufferGeometry();
  const buffer = new THREE.InterleavedBuffer(new Float32Array(bytes(vertices)), VERTEX_FLOATS);
  for (const [name, size, offset] of [["position", 3, 0], ["uv", 2, 3], ["lightUv", 2, 5], ["light", 3, 7]]) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
  }
  geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(bytes(triangles)), 1));
  const clear = style === "add" || style === "blend";
  const uniforms = {
    picture: { value: panelling(PLAIN[material] ?? (style === "add" ? "#000" : "#7d8699")) },
    lightmap: { value: lightmap },
    unlit: { value: Number(clear || style === "glow") },
    cutoff: { value: style === "cutout" ? 0.5 : 0 },
    opacity: { value: clear ? 0.6 : 1 },
  };
  const apply = (picture) => {
    uniforms.picture.value.dispose();
    uniforms.picture.value = tiling(picture);
  };
  if (textured) loader.load(address, apply, undefined, () => {});
  const look = new THREE.ShaderMaterial({
    uniforms, vertexShader, fragmentShader, transparent: clear, depthWrite: !clear,
    blending: style === "add" ? THREE.AdditiveBlending : THREE.NormalBlending,
    side: clear || style === "cutout" ? THREE.DoubleSide : THREE.FrontSide,
  });
  return Object.assign(new THREE.Mesh(geometry, look), { mover });
}

on("session", async ({ map }) => {
  if (map.digest === digest) return;
  digest = map.digest;
  empty(group);
  const address = `api/maps/${digest}`, response = await fetch(address);
  if (!response.ok) return map.digest === digest && notify(await response.text(), true);
  const assets = await response.json(), lightmap = await loader.loadAsync(`data:image/png;base64,${assets.lightmap}`);
  if (map.digest !== digest) return;
  Object.assign(lightmap, { flipY: false, generateMipmaps: false, minFilter: THREE.LinearFilter });
  assets.meshes.forEach((mesh, index) => {
    if (mesh.style !== "hidden") group.add(meshOf(mesh, `${address}/${index}`, lightmap));
  });
});

export function drawMap() {
  for (const mesh of group.children) if (mesh.mover >= 0) mesh.position.copy(moverOffset(mesh.mover));
}
