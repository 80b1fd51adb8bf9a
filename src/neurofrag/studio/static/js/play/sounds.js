// Sounds, synthesised, for a person who is playing.

import { EventKind } from "../../api/protocol.js";
import { $ } from "../dom.js";
import { now, on } from "../connection.js";
import { endOf, facing, positionOf } from "../render/graphics.js";
import { viewAngles } from "./controls.js";

// Wave, first and last pitch in hertz, and seconds.
const SOUNDS = {
  shot: ["square", 260, 60, 0.06], shotgun: ["sawtooth", 170, 30, 0.25], rocket: ["sawtooth", 90, 220, 0.3],
  grenade: ["sine", 200, 70, 0.2], railgun: ["sawtooth", 1500, 90, 0.6], lightning: ["sawtooth", 130, 110, 0.06],
  plasma: ["sine", 900, 300, 0.09], judge: ["triangle", 500, 1000, 0.2], explosion: ["sawtooth", 80, 20, 0.5],
  pickup: ["sine", 600, 1200, 0.12], hit: ["sine", 1100, 1100, 0.05], kill: ["square", 320, 40, 0.45],
};
const EVENT_SOUNDS = { [EventKind.KILL]: "kill", [EventKind.EXPLOSION]: "explosion", [EventKind.PICKUP]: "pickup" };
let audio, hits = 0;

for (const type of ["pointerdown", "keydown"]) {
  $("viewport").addEventListener(type, () => now.own.me && (audio ??= new AudioContext()));
}

/** Plays a sound as the person would hear it from this place. */
function sound(name, source) {
  const [type, from, to, seconds] = SOUNDS[name] ?? SOUNDS.shot, end = audio.currentTime + seconds;
  const offset = positionOf(source).sub(now.frame.players[now.own.me.slot]);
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
  for (const player of players) {
    if (player.flags.fired) sound(now.session.weapons[player.weapon], player);
  }
  for (const event of events) {
    if (event.kind in EVENT_SOUNDS) sound(EVENT_SOUNDS[event.kind], endOf(event));
  }
  if (me.hits > hits) sound("hit", players[me.slot]);
  hits = me.hits;
});
