// The map's own surfaces.

import * as THREE from "../../vendor/three.js";
import { notify, notifyOnce } from "../dom.js";
import { on } from "../connection.js";
import { moverOffset } from "./motion.js";
import { bytesOf, empty, layer, tiling } from "./graphics.js";
import { setSky } from "./sky.js";

const group = layer(), loader = new THREE.TextureLoader();
const PLAIN = { "*floor": "#4b5570", "*wall": "#7783a3", "*water": "#2f7fd0", "*slime": "#58b032", "*lava": "#ff6a1a" };
const WATER = new THREE.Vector4(0.08, 0.26, 0.4, 1), SLIME = new THREE.Vector4(0.14, 0.32, 0.05, 1);
const VERTEX_FLOATS = 10; // laid out as in arena/meshes.py
const time = { value: 0 };
let digest;

const vertexShader = `
  attribute vec2 lightUv; attribute vec3 light; uniform float plain; varying vec2 vUv, vLightUv; varying vec3 vLight;
  void main() {
    vUv = uv; vLightUv = lightUv;
    vLight = light * (1.0 + plain * clamp(position.z / 260.0, -0.4, 0.55) * vec3(1.3, 0.9, 0.3)); // higher is warmer
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
const fragmentShader = `
  uniform sampler2D picture, lightmap; uniform float unlit, cutoff, opacity, time; uniform vec4 tint;
  varying vec2 vUv, vLightUv; varying vec3 vLight;
  void main() {
    vec2 ripple = tint.a > 0.0 ? 0.03 * sin(9.0 * vUv.yx + 1.5 * time) + 0.03 * time : vec2(0.0);
    vec4 colour = texture2D(picture, vUv + ripple);
    if (tint.a > 0.0) colour = vec4(tint.rgb + 0.55 * colour.rgb, 1.0);
    if (colour.a < cutoff) discard;
    vec3 light = vLightUv.x < -0.5 ? vLight : 1.5 * texture2D(lightmap, vLightUv).rgb;
    gl_FragColor = vec4(colour.rgb * mix(light + 0.1, vec3(1.0), unlit), opacity < 1.0 ? colour.a * opacity : 1.0);
  }`;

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

function meshOf({ vertices, triangles, material, style, mover, picture }, address, lightmap) {
  const geometry = new THREE.BufferGeometry();
  const buffer = new THREE.InterleavedBuffer(new Float32Array(bytesOf(vertices)), VERTEX_FLOATS);
  for (const [name, size, offset] of [["position", 3, 0], ["uv", 2, 3], ["lightUv", 2, 5], ["light", 3, 7]]) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
  }
  geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(bytesOf(triangles)), 1));
  const clear = ["add", "blend", "liquid"].includes(style);
  const tint = /slime/.test(material) ? SLIME : WATER;
  const uniforms = {
    picture: { value: panelling(PLAIN[material] ?? (style === "add" ? "#000" : "#7d8699")) },
    lightmap: { value: lightmap },
    unlit: { value: Number(clear || style === "glow") },
    plain: { value: Number(material in PLAIN) },
    cutoff: { value: style === "cutout" ? 0.5 : 0 },
    time,
    tint: { value: style === "liquid" ? tint : new THREE.Vector4(0, 0, 0, 0) },
    opacity: { value: clear ? 0.6 : 1 },
  };
  const apply = (texture) => {
    uniforms.picture.value.dispose();
    uniforms.picture.value = tiling(texture);
  };
  const wanted = digest;
  const complain = () => wanted === digest && notifyOnce(`The picture ${picture} is damaged. Plain panels stand in.`);
  if (picture) loader.load(address, apply, undefined, complain);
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
  setSky(assets.sky);
  assets.meshes.forEach((mesh, index) => {
    if (mesh.style !== "hidden") group.add(meshOf(mesh, `${address}/${index}`, lightmap));
  });
});

export function drawMap(seconds) {
  time.value = seconds;
  for (const mesh of group.children) if (mesh.mover >= 0) mesh.position.copy(moverOffset(mesh.mover));
}
