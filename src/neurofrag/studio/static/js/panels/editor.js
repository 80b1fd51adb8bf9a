// Editing the field. Each edit changes a copy of the exercise, and sends it whole.

import { WALL_HEIGHT } from "../../api/protocol.js";
import { Plane, Vector3 } from "../../vendor/three.js";
import { $, all, clamp, make, offer, redraw } from "../dom.js";
import { ask, emit, now, on } from "../connection.js";
import { freeCamera } from "../render/camera.js";
import { drawField } from "../render/field.js";
import { facing } from "../render/graphics.js";
import { pointer, rayThrough } from "../render/pointer.js";

const NUMBERS = {
  wall: { yaw: "Angle", length: "Length", thickness: "Thickness" },
  turret: { yaw: "Angle", arc: "Sweep", patrol: "Patrol" },
  rover: { yaw: "Angle", patrol: "Patrol" },
  team: { count: "Agents" },
};
let draft = null, confirmed = "", chosen = "", dragging = false;

/** Returns everything that can be selected, by name. `item` is part of the draft, or shares its place with it. */
function things() {
  if (!draft) return {};
  const listed = (list, kindOf) => list.map((item, index) =>
    [`${kindOf(item)} ${index + 1}`, { item, kind: kindOf(item), remove: () => list.splice(index, 1) }]);
  return Object.fromEntries([
    ...listed(draft.enemies, ({ kind }) => kind),
    ...(draft.flag ? [["flag", { item: { at: draft.flag }, remove: () => (draft.flag = null) }]] : []),
    ["spawn point", { item: { at: draft.spawn } }],
    ...listed(draft.walls, () => "wall"),
  ]);
}

/** Returns a labelled input for one of the chosen thing's numbers. */
function numberField(label, read, write) {
  const onchange = ({ target }) => Number.isFinite(target.valueAsNumber) && edit(({ item }) => write(item, target.valueAsNumber));
  return make("label", {}, label, make("input", { type: "number", step: "any", onchange, read }));
}

/** Shows the draft. The box that is being typed in is left alone, unless what was typed `isRefused`. */
function refresh(isRefused = false) {
  const thing = things()[chosen];
  drawField(draft ?? { walls: now.session.walls }, thing?.item);
  offer($("thing"), [["", "nothing"], ...Object.keys(things()).map((name) => [name, name])]);
  $("thing").value = thing ? chosen : "";
  $("remove").disabled = !thing?.remove;
  emit("editing", Boolean(thing));
  redraw($("thing-fields"), thing ? chosen : "", () => !thing ? [] : [
    ...["X", "Y"].map((label, axis) => numberField(label, ({ at }) => at[axis], ({ at }, value) => (at[axis] = value))),
    ...Object.entries(NUMBERS[thing.kind] ?? {}).map(([key, label]) =>
      numberField(label, (item) => item[key], (item, value) => (item[key] = value))),
  ]);
  for (const input of all("#thing-fields input")) {
    if (isRefused || input !== document.activeElement) input.value = input.read(thing.item) ?? "";
  }
}

/** Applies a change to the chosen thing, and sends the whole draft. */
function edit(change) {
  change(things()[chosen]);
  refresh();
  ask("exercise", { exercise: { ...draft, sliders: now.session.exercise.sliders } });
}

/** Replaces the draft with the exercise that the studio has. */
function resetDraft(isRefused) {
  draft = structuredClone(now.session.exercise ?? null);
  if (draft) $("lifetime").value = draft.lifetime;
  refresh(isRefused);
}

on("session", () => {
  chosen = "";
  confirmed = "";
});
on("notice", ({ error }) => {
  if (error && now.session.map) resetDraft(true); // the edit may have been refused
});
on("state", () => {
  const latest = JSON.stringify([now.session.exercise, now.session.walls]);
  $("undo").disabled = !now.session.can_undo;
  if (dragging || !now.session.map || latest === confirmed) return;
  confirmed = latest;
  resetDraft();
});

/** Adds a thing to the draft, clear of the others of its kind, and chooses it. */
function add(kind) {
  const spread = (count) => 260 * Math.ceil(count / 2) * (count % 2 ? 1 : -1);
  const place = (list, y) => [spread(list.length % 9), y + 160 * (Math.floor(list.length / 9) % 5)];
  if (kind === "flag") draft.flag ??= [-400, 200];
  else if (kind === "wall") draft.walls.push({ at: place(draft.walls, 0), yaw: 0, length: 400, thickness: 32 });
  else draft.enemies.push({ kind, at: place(draft.enemies, 500), yaw: 270, arc: 60, team: kind === "team" ? $("saved-team").value : "" });
  chosen = kind === "flag" ? kind : `${kind} ${(kind === "wall" ? draft.walls : draft.enemies).length}`;
}

for (const button of all("[data-adds]")) {
  button.onclick = () => {
    edit(() => add(button.dataset.adds));
    $("viewport").focus(); // so that its keys work at once
  };
}
$("undo").onclick = () => ask("undo");
$("remove").onclick = () => edit((thing) => thing.remove());
$("lifetime").onchange = ({ target }) => edit(() => (draft.lifetime = target.valueAsNumber || draft.lifetime));
$("thing").onchange = ({ target }) => choose(target.value);

function choose(name) {
  chosen = name;
  refresh();
}

/** Returns the point under the pointer at this height above the floor, or null. */
function pointAt(event, height) {
  const plane = new Plane(new Vector3(0, 0, 1), -now.session.floor - height);
  return rayThrough(event).intersectPlane(plane, new Vector3());
}

function covers({ item: { at, yaw, length, thickness } }, point) {
  const offset = new Vector3(point.x - at[0], point.y - at[1], 0);
  if (!length) return offset.length() < 60;
  return Math.abs(offset.dot(facing(yaw))) < length / 2 + 10 && Math.abs(offset.dot(facing(yaw + 90))) < thickness / 2 + 25;
}

pointer.grab = (event) => {
  for (const height of draft ? [WALL_HEIGHT, WALL_HEIGHT / 2, 0] : []) {
    const start = pointAt(event, height);
    const [name, thing] = Object.entries(things()).find(([, each]) => start && covers(each, start)) ?? [];
    if (!thing) continue;
    const { at } = thing.item;
    const [x, y] = at;
    dragging = true;
    choose(name);
    const move = (later) => {
      const point = pointAt(later, height) ?? start;
      at.splice(0, 2, Math.round(x + point.x - start.x), Math.round(y + point.y - start.y));
      refresh();
    };
    const drop = () => {
      dragging = false;
      if (at[0] !== x || at[1] !== y) edit(() => {});
    };
    return { move, drop };
  }
  if (chosen) choose("");
  return null;
};

/** Returns the change that moves a thing along the axis nearest to the camera's heading, turned by so much. */
function nudge(turn) {
  const { x, y } = facing(90 * Math.round((freeCamera()?.yaw ?? 90) / 90) + turn).multiplyScalar(32).round();
  return ({ item: { at } }) => at.splice(0, 2, at[0] + x, at[1] + y);
}

const rotate = (degrees) => ({ item }) => "yaw" in item && (item.yaw = (item.yaw + degrees) % 360);
const scale = (factor) => ({ item }) => item.length && (item.length = clamp(Math.round(item.length * factor), 16, 10000));
const remove = (thing) => thing.remove?.();

$("viewport").addEventListener("keydown", (event) => {
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && draft) {
    event.preventDefault(); // the browser would also undo the last typing
    ask("undo");
  }
  if (!things()[chosen] || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") choose("");
  const change = {
    arrowup: nudge(0), arrowleft: nudge(90), arrowdown: nudge(180), arrowright: nudge(270), q: rotate(15), e: rotate(-15),
    "+": scale(1.2), "=": scale(1.2), "-": scale(1 / 1.2), delete: remove, backspace: remove,
  }[event.key.toLowerCase()];
  if (!change) return;
  event.preventDefault();
  edit(change);
}, { capture: true });
