// Pause, step, speed and the timeline.

import { FLAT_OUT } from "../../api/protocol.js";
import { $, clock, offer } from "../dom.js";
import { ask, now, on } from "../connection.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 20, 100, FLAT_OUT];
const SCRUB_MS = 400; // after a drag, for which the studio's answers do not move the slider
const timeline = $("timeline");
let scrubbedAt = -Infinity;

$("pause").onclick = () => ask("pause", { paused: !now.state.paused });
$("step").onclick = () => ask("step");
$("speed").onchange = ({ target }) => ask("speed", { value: Number(target.value) });
timeline.oninput = () => {
  scrubbedAt = performance.now();
  ask("seek", { place: timeline.valueAsNumber });
};

on("state", ({ paused, speed = 1, place = 1 }) => {
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  offer($("speed"), speeds.map((value) => [value, value === FLAT_OUT ? "Flat out" : `${value}×`]));
  $("speed").value = speed;
  if (!now.session.length && performance.now() - scrubbedAt > SCRUB_MS) timeline.value = place;
  $("pause").textContent = paused ? "Play" : "Pause";
  for (const id of ["pause", "step", "speed", "timeline"]) $(id).disabled = Boolean(now.session.real_time);
});
on("frame", ({ time }) => {
  const { length } = now.session;
  $("clock").textContent = clock(time) + (length ? ` / ${clock(length)}` : "");
  if (length && performance.now() - scrubbedAt > SCRUB_MS) timeline.value = time / length;
});
on("charts", ({ rate }) => ($("rate").textContent = rate > 1.5 ? `${Math.round(rate)}× real time` : ""));
