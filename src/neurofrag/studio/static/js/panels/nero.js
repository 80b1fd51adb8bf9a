// The Train tab: the reward sliders, starting a team, and saving and loading.

import { SLIDERS } from "../../api/protocol.js";
import { $, all, make, offer } from "../dom.js";
import { ask, now, on } from "../connection.js";

const sliders = Object.entries(SLIDERS).map(([name, label]) => {
  const input = make("input", { type: "range", id: `slider-${name}`, min: -1, max: 1, step: 0.1, value: 0, name });
  $("sliders").append(make("label", {}, label, input, make("span", { ariaHidden: true })));
  return input;
});
let touchedAt = -Infinity;

$("sliders").oninput = () => {
  touchedAt = performance.now();
  ask("sliders", { sliders: Object.fromEntries(sliders.map(({ name, valueAsNumber }) => [name, valueAsNumber])) });
};

for (const button of all("[data-training]")) {
  button.onclick = () => ask("training", { start: button.dataset.training });
}
$("decline").onclick = () => {
  sessionStorage.declined = true;
  $("offer").hidden = true;
};
$("restore").onclick = () => ask("restore", { name: $("autosaves").value });
$("milestone").onclick = () => ask("milestone");
$("save-team").onclick = () => ask("save_team", { name: $("team-name").value.trim() });
$("load-team").onclick = () => ask("load_team", { name: $("saved-team").value });
$("save-exercise").onclick = () => ask("save_exercise", { name: $("exercise-name").value.trim() });
$("load-exercise").onclick = () => ask("load_exercise", { name: $("saved-exercise").value });

on("state", ({ autosave, autosaves, kept }) => {
  const earlier = Object.entries(autosaves ?? {});
  const hasNew = earlier[0]?.[0] !== $("autosaves").options[0]?.value;
  offer($("autosaves"), earlier);
  if (hasNew) $("autosaves").selectedIndex = 0;
  $("earlier").hidden = !autosave;
  $("offer").hidden = !autosave || kept.includes("nero") || now.session.kind === "play" || Boolean(sessionStorage.declined);
  for (const input of now.session.exercise ? sliders : []) {
    const value = now.session.exercise.sliders[input.name];
    if (performance.now() - touchedAt > 500) input.value = value; // or an echo would drag it back
    input.nextSibling.textContent = value.toFixed(1);
  }
});
