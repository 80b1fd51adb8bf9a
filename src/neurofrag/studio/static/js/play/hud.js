// What a person sees over the game while playing.

import { $, clock, make, redraw } from "../dom.js";
import { ask, now, on } from "../connection.js";
import { players } from "../render/motion.js";
import { facing } from "../render/graphics.js";
import { viewAngles, isLocked, keyOf } from "./controls.js";

let before = null;

/** Returns the person's own verdict on whoever is under the crosshair. */
function verdict({ slot, tags = {} }) {
  const everyone = players(), ahead = facing(viewAngles.yaw, viewAngles.pitch);
  const aimedAt = (index) => everyone[index]?.place.clone().sub(everyone[slot].place).angleTo(ahead) < 0.1;
  const target = Object.keys(tags).find((index) => now.own.me.sees.includes(Number(index)) && aimedAt(index));
  return target ? `You tagged ${now.session.names[target]} as ${tags[target] ? "human" : "a bot"}` : "";
}

on("own", ({ me }) => {
  $("hud").hidden = !me;
  document.body.classList.toggle("playing", Boolean(me) && now.session.kind === "play");
  if (!me && isLocked()) document.exitPointerLock();
  if (me && !before && now.session.kind === "play") $("viewport").focus();
  if (me && before?.health > me.health + 1) $("pain").animate({ opacity: [0.7, 0] }, 400);
  if (me && before?.hits < me.hits) $("crosshair").animate({ scale: [1.8, 1], outlineColor: ["red", "red"] }, 200);
  before = me;
  if (!me) return;
  $("health").textContent = Math.max(me.health, 0);
  $("armor").textContent = me.armor;
  $("ammo").textContent = me.ammo[me.weapon] < 0 ? "∞" : (me.ammo[me.weapon] ?? "");
  $("time-left").textContent = now.session.length && now.frame ? clock(now.session.length - now.frame.time) : "";
  $("target").textContent = me.alive ? verdict(me) : "Fragged";
  $("resume").hidden = isLocked();
  redraw($("arsenal"), [Object.keys(me.ammo), me.weapon], ([owned]) =>
    owned.map((number) =>
      make("li", { className: Number(number) === me.weapon ? "held" : "" }, `${now.session.weapons[number]}  ${keyOf(number)}`)));
});

$("end").onclick = () => (now.session.kind === "play" ? ask("end") : ask("console", { line: "spectator 1" }));
