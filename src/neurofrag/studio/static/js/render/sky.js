// The sky: the map's own box or clouds, or else a dusk of our own. It moves with the camera, and so seems far away.

import * as THREE from "../../vendor/three.js";
import { camera, empty, layer, textureAt } from "./graphics.js";

const RADIUS = 20000, DRIFT = 0.015;
const TOWARD = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]; // as the server lists a box's sides
const sky = layer(), time = { value: 0 };
const BEHIND_ALL = { depthWrite: false, depthTest: false };

const vertexShader = `
  varying vec3 vWay;
  void main() { vWay = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`;
const cloudsShader = `
  uniform sampler2D clouds; uniform float time; varying vec3 vWay;
  void main() {
    vec3 way = normalize(vWay);
    vec3 colour = texture2D(clouds, way.xy / (abs(way.z) + 0.35) + time).rgb;
    gl_FragColor = vec4(colour * mix(0.25, 1.0, smoothstep(-0.4, 0.1, way.z)), 1.0);
  }`;
const duskShader = `
  varying vec3 vWay;
  void main() {
    vec3 way = normalize(vWay);
    vec3 colour = mix(vec3(0.86, 0.47, 0.33), vec3(0.2, 0.24, 0.46), smoothstep(0.0, 0.25, way.z));
    colour = mix(colour, vec3(0.04, 0.06, 0.15), smoothstep(0.15, 0.8, way.z));
    float star = step(0.998, fract(sin(dot(floor(way * 260.0), vec3(12.99, 78.23, 37.72))) * 43758.5));
    colour += star * smoothstep(0.15, 0.6, way.z);
    gl_FragColor = vec4(mix(vec3(0.05, 0.07, 0.14), colour, smoothstep(-0.25, 0.0, way.z)), 1.0);
  }`;

function dome([picture]) {
  const uniforms = { time, clouds: { value: picture ? textureAt(picture) : null } };
  const fragmentShader = picture ? cloudsShader : duskShader;
  const look = new THREE.ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: THREE.BackSide, ...BEHIND_ALL });
  return new THREE.Mesh(new THREE.SphereGeometry(RADIUS, 16, 8), look);
}

function side(picture, index) {
  const map = Object.assign(textureAt(picture), { flipY: true, wrapS: THREE.ClampToEdgeWrapping, wrapT: THREE.ClampToEdgeWrapping });
  const plane = new THREE.Mesh(new THREE.PlaneGeometry(2 * RADIUS, 2 * RADIUS), new THREE.MeshBasicMaterial({ map, ...BEHIND_ALL }));
  plane.position.set(...TOWARD[index]).multiplyScalar(RADIUS);
  if (plane.position.z) plane.up.set(-Math.sign(plane.position.z), 0, 0);
  plane.lookAt(0, 0, 0);
  return plane;
}

/** Replaces the sky, given a box's six pictures, one of clouds, or none. */
export function setSky(pictures) {
  empty(sky);
  const meshes = pictures.length === TOWARD.length ? pictures.map(side) : [dome(pictures)];
  sky.add(...meshes.map((mesh) => Object.assign(mesh, { renderOrder: -1, frustumCulled: false })));
}

export function drawSky(seconds) {
  sky.position.copy(camera.position);
  time.value = (DRIFT * seconds) % 1;
}
