// Lists of what the studio can open, and a way to choose a list of bots.

import { $, all, make, offer } from "../dom.js";
import { on } from "../connection.js";
import { recall, remember } from "../storage.js";

const PLAIN_SUFFIX = /\.(team|exercise|bot)\.json$|\.battle\.replay$/;
const kept = all("[data-kept]"), earlier = recall("choices") ?? {};
const valueKey = (control) => (control.type === "checkbox" ? "checked" : "value");
remember("choices", () => Object.fromEntries(kept.map((control) => [control.id, control[valueKey(control)]])));

/** Returns a select that always lists the catalogue's things of one kind. */
export function catalogueSelect(kind) {
  const select = make("select");
  select.dataset.lists = kind;
  return select;
}

/** Fills an element with controls that edit an array of bots' names, and returns that array. */
export function botPicker(element, usual) {
  const chosen = recall(element.id) ?? [...usual];
  remember(element.id, () => chosen);
  const bots = catalogueSelect("bots"), chips = make("div", { className: "chips" });
  bots.dataset.prefers = usual[0];
  const edit = (...change) => {
    chosen.splice(...change);
    chips.replaceChildren(...chosen.map((name, index) =>
      make("button", { ariaLabel: `Remove ${name}`, onclick: () => edit(index, 1) }, `${name} ×`)));
  };
  const add = make("button", { ariaLabel: "Add the bot", onclick: () => edit(chosen.length, 0, bots.value) }, "Add");
  element.append(make("div", { className: "pick" }, make("label", {}, "Bots", bots), add), chips);
  edit(0, 0);
  return chosen;
}

on("state", ({ catalogue, run_states, best_map }) => {
  for (const { dataset } of all("[data-mode-of]")) $(dataset.modeOf).dataset.prefers = best_map;
  for (const select of catalogue ? all("[data-lists]") : []) {
    const names = catalogue[select.dataset.lists], known = [...select.options].map(({ value }) => value);
    const { prefers } = select.dataset, added = names.filter((name) => !known.includes(name));
    const labels = { runs: (name) => `${name} (${run_states[name]})`, files: (name) => name };
    offer(select, names.map((name) => [name, labels[select.dataset.lists]?.(name) ?? name.replace(PLAIN_SUFFIX, "")]));
    if (prefers === "newest" && added.length) select.value = added.at(-1);
    else if (added.includes(prefers)) select.value = prefers;
    select.disabled = !names.length;
  }
  for (const control of catalogue ? kept.filter(({ id }) => id in earlier) : []) {
    const isOffered = !control.options || [...control.options].some(({ value }) => value === earlier[control.id]);
    if (isOffered) control[valueKey(control)] = earlier[control.id];
    delete earlier[control.id];
  }
});
