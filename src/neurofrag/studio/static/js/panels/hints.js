// The line under the view that says what the keys and mouse do now, and the crosshair of a watched player's eyes.

import { $ } from "../dom.js";
import { now, on } from "../connection.js";

const HINTS = {
  free: "Drag to turn, right-drag or W A S D to pan, wheel to zoom. Click a bot to inspect it.",
  chase: "Following a bot. Click another, or pick one under Inspect.",
  first: "Through a bot's eyes. Pick another under Inspect.",
  automatic: "The camera follows the action. Click a bot to inspect it, or choose the Free camera to look around.",
  editing: "Drag it, or use the arrows. Q and E rotate, + and − scale, Delete removes, Esc lets go.",
};
let isEditing = false;

function refresh() {
  const isWatching = Boolean(now.session.map) && !now.own.me, camera = $("camera").value;
  $("hint").textContent = isWatching ? HINTS[isEditing ? "editing" : camera] : "";
  $("crosshair").hidden = isWatching ? camera !== "first" : !now.own.me?.alive;
}

on("editing", (flag) => {
  isEditing = flag;
  refresh();
});
on("own", refresh);
$("camera").addEventListener("change", refresh);
