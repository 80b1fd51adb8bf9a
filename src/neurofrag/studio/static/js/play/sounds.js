// Sounds, synthesised, for a person who is playing.

import { Vector3 } from "../../vendor/three.js";
import { $ } from "../dom.js";
import { now, on } from "../connection.js";
import { EXPLOSION, KILL, PICKUP } from "../render/effects.js";
import { facing } from "../render/graphics.js";
import { viewAngles } from "./controls.js";

// Wave, first and last pitch in hertz, and seconds.
const SOUNDS = {
  shot: ["square", 260, 60, 0.06], shotgun: ["sawtooth", 170, 30, 0.25], rocket: ["sawtooth", 90, 220, 0.3],
  grenade: ["sine", 200, 70, 0.2], railgun: ["sawtooth", 1500, 90, 0.6], lightning: ["sawtooth", 130, 110, 0.06],
  plasma: ["sine", 900, 300, 0.09], judge: ["triangle", 500, 1000, 0.2], explosion: ["sawtooth", 80, 20, 0.5],
  pickup: ["sine", 600, 1200, 0.12], hit: ["sine", 1100, 1100, 0.05], kill: ["square", 320, 40, 0.45],
};
let audio, hits = 0;

for (const type of ["pointerdown", "keydown"]) {
  $("viewport").addEventListener(type, () => now.own.me && (audio ??= new AudioContext()));
}

function sound(name, source) {
  const [type, from, to, seconds] = SOUNDS[name] ?? SOUNDS.shot, end = audio.currentTime + seconds;
  const offset = new Vector3(...source).sub(new Vector3(...now.frame.players[now.own.me.slot].slice(0, 3)));
  const loudness = new GainNode(audio, { gain: 0.12 / (1 + offset.length() / 250) });
  const side = new StereoPannerNode(audio, { pan: 0.8 * offset.normalize().dot(facing(viewAngles.yaw - 90)) });
  const wave = new OscillatorNode(audio, { type, frequency: from });
  wave.frequency.exponentialRampToValueAtTime(to, end);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  wave.connect(loudness).connect(side).connect(audio.destination);
  wave.start();
  wave.stop(end);
}

on("frame", ({ players, events }) => {
  const { me } = now.own;
  if (!audio || !players[me?.slot] || now.state.speed > 2) return;
  for (const [x, y, z, state, weapon] of players) if (state & 2) sound(now.session.weapons[weapon], [x, y, z]);
  for (const [kind, , , , ...places] of events) {
    const name = { [KILL]: "kill", [EXPLOSION]: "explosion", [PICKUP]: "pickup" }[kind];
    if (name) sound(name, places.slice(3));
  }
  if (me.hits > hits) sound("hit", players[me.slot].slice(0, 3));
  hits = me.hits;
});
