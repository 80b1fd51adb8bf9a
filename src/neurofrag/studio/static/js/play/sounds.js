// Sounds, synthesised, as the camera would hear them. They are on for a person who is playing.

import { EventKind } from "../../api/protocol.js";
import { $ } from "../dom.js";
import { now, on } from "../connection.js";
import { camera, endOf, positionOf } from "../render/graphics.js";

// Wave, first and last pitch in hertz, and seconds.
const SOUNDS = {
  shot: ["square", 260, 60, 0.06], shotgun: ["sawtooth", 170, 30, 0.25], rocket: ["sawtooth", 90, 220, 0.3],
  grenade: ["sine", 200, 70, 0.2], railgun: ["sawtooth", 1500, 90, 0.6], lightning: ["sawtooth", 130, 110, 0.06],
  plasma: ["sine", 900, 300, 0.09], judge: ["triangle", 500, 1000, 0.2], explosion: ["sawtooth", 80, 20, 0.5],
  pickup: ["sine", 600, 1200, 0.12], hit: ["sine", 1100, 1100, 0.05], kill: ["square", 320, 40, 0.45],
  count: ["triangle", 440, 440, 0.15], go: ["triangle", 880, 880, 0.4],
};
const EVENT_SOUNDS = { [EventKind.KILL]: "kill", [EventKind.EXPLOSION]: "explosion", [EventKind.PICKUP]: "pickup" };
const MOST_AT_ONCE = 4;
let audio, hits = 0, countdown;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext())); // a browser allows it only then
}

/** Plays a sound from a place. */
function sound(name, source) {
  if (!audio || !$(now.own.me ? "playing-sound" : "sound").checked) return;
  const [type, from, to, seconds] = SOUNDS[name] ?? SOUNDS.shot, end = audio.currentTime + seconds;
  const offset = positionOf(source).applyMatrix4(camera.matrixWorldInverse);
  const loudness = new GainNode(audio, { gain: 0.12 / (1 + offset.length() / 250) });
  const side = new StereoPannerNode(audio, { pan: 0.8 * offset.normalize().x });
  const wave = new OscillatorNode(audio, { type, frequency: from });
  wave.frequency.exponentialRampToValueAtTime(to, end);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  wave.connect(loudness).connect(side).connect(audio.destination);
  wave.start();
  wave.stop(end);
}

on("shot", ({ weapon }) => sound(now.session.weapons[weapon], camera.position));
on("state", () => {
  if (now.session.countdown !== countdown && countdown) sound(now.session.countdown ? "count" : "go", camera.position);
  ({ countdown } = now.session);
});
on("frame", ({ players, events }) => {
  const { me } = now.own;
  if (now.state.speed > 2 || now.state.paused) return;
  const shooters = players.filter(({ flags }, slot) => flags.fired && slot !== me?.slot);
  for (const player of shooters.slice(0, MOST_AT_ONCE)) sound(now.session.weapons[player.weapon], player);
  for (const event of events.filter(({ kind }) => kind in EVENT_SOUNDS).slice(0, MOST_AT_ONCE)) {
    sound(EVENT_SOUNDS[event.kind], endOf(event));
  }
  if (me?.hits > hits) sound("hit", camera.position);
  hits = me?.hits ?? 0;
});
