// Drawing, once for each refresh of the screen.

import * as THREE from "../../vendor/three.js";
import { $, clamp, notify } from "../dom.js";
import { now } from "../connection.js";
import { drawPlayers } from "./players.js";
import { aimCamera, freeCamera } from "./camera.js";
import { drawEffects } from "./effects.js";
import { drawFlags } from "./flags.js";
import { drawHands } from "./hands.js";
import { gameSeconds, players } from "./motion.js";
import { drawItems } from "./items.js";
import { camera, IS_SOFTWARE, root } from "./graphics.js";
import { drawMap } from "./map.js";
import { clearShapes } from "./shapes.js";
import { drawSky } from "./sky.js";

const canvas = $("viewport");

function start(context) {
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  const restMs = IS_SOFTWARE ? 120 : 0;
  let drawnAt = -restMs;
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  new ResizeObserver(() => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / Math.max(canvas.clientHeight, 1);
  }).observe(canvas);
  renderer.setAnimationLoop((time) => {
    if (!now.session.map || time - drawnAt < (now.own.me ? restMs / 2 : restMs)) return;
    const everyone = players();
    const inside = aimCamera(everyone, Math.min((time - drawnAt) / 1000, 0.25));
    drawnAt = time;
    clearShapes();
    drawSky(time / 1000);
    drawMap(time / 1000);
    drawItems(time / 1000);
    const scale = clamp((freeCamera()?.distance ?? 0) / 1000, 1, 2.5);
    drawPlayers(everyone, inside, gameSeconds(), scale);
    drawHands(inside, time / 1000);
    drawFlags(everyone, inside, scale);
    drawEffects(everyone);
    renderer.render(root, camera);
  });
}

const context = canvas.getContext("webgl2", { antialias: !IS_SOFTWARE, alpha: false });
if (context) start(context);
else notify("This browser has no WebGL 2, so the game cannot be drawn.", true);
