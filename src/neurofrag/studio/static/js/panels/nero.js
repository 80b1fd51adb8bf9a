// The trainer's sliders, and saving and loading.

import { $, all, make } from "../dom.js";
import { ask, now, on } from "../connection.js";

const LABELS = {
  approach_enemy: "Approach enemy", hit_target: "Hit target", avoid_fire: "Avoid fire",
  approach_flag: "Approach flag", stick_together: "Stick together", hold_position: "Hold position",
};
const sliders = Object.entries(LABELS).map(([name, label]) => {
  const input = make("input", { type: "range", id: `slider-${name}`, min: -1, max: 1, step: 0.1, value: 0, name });
  $("sliders").append(make("label", {}, label, input, make("span", { ariaHidden: true })));
  return input;
});
let touched = -Infinity;

$("sliders").oninput = () => {
  touched = performance.now();
  ask("sliders", { sliders: Object.fromEntries(sliders.map(({ name, valueAsNumber }) => [name, valueAsNumber])) });
};

for (const button of all("[data-training]")) {
  button.onclick = () => ask("training", { start: button.dataset.training });
}
$("decline").onclick = () => ($("offer").hidden = sessionStorage.declined = true);
$("milestone").onclick = () => ask("milestone");
$("save-team").onclick = () => ask("save_team", { name: $("team-name").value.trim() });
$("load-team").onclick = () => ask("load_team", { name: $("saved-team").value });
$("save-exercise").onclick = () => ask("save_exercise", { name: $("exercise-name").value.trim() });
$("load-exercise").onclick = () => ask("load_exercise", { name: $("saved-exercise").value });

on("state", ({ autosave, kept }) => {
  for (const button of all("[data-training=autosave]")) button.hidden = !autosave;
  $("offer").hidden = !autosave || kept.includes("nero") || now.session.kind === "play" || Boolean(sessionStorage.declined);
  for (const input of now.session.exercise ? sliders : []) {
    const value = now.session.exercise.sliders[input.name];
    if (performance.now() - touched > 500) input.value = value; // or an echo would drag it back
    input.nextSibling.textContent = value.toFixed(1);
  }
});
