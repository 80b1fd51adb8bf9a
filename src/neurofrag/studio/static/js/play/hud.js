// What a person sees over the game while playing.

import { $, clock, make, redraw } from "../dom.js";
import { ask, now, on } from "../connection.js";
import { players } from "../render/motion.js";
import { facing } from "../render/graphics.js";
import { viewAngles, isLocked, keyOf } from "./controls.js";

const OPENING_MS = 6000; // for which the first hint stays
let before = null;

/** Returns the person's own verdict on whoever is under the crosshair. */
function verdict({ slot, tags = {} }) {
  const everyone = players(), ahead = facing(viewAngles.yaw, viewAngles.pitch);
  const aimedAt = (index) => everyone[index]?.place.clone().sub(everyone[slot].place).angleTo(ahead) < 0.1;
  const target = Object.keys(tags).find((index) => now.own.me.sees.includes(Number(index)) && aimedAt(index));
  return target ? `You tagged ${now.session.names[target]} as ${tags[target] ? "human" : "a bot"}` : "";
}

/** Returns what the person most needs to be told now. */
function advice(me) {
  const { judging, countdown, weapons, mode } = now.session;
  if (!me.alive) return judging ? "Fragged. You will be back in a moment." : "Fragged. Click, or press F, to respawn.";
  if (weapons[me.weapon] === "judge") return verdict(me) || "Click to tag a bot. Right-click to tag a human.";
  if (!countdown && now.frame?.time > OPENING_MS) return verdict(me);
  if (judging) return "Press 0 for the judging gun, and tag who you think is a bot.";
  return mode === "ctf" ? "Bring their flag to yours." : "W A S D to move, Space to jump, click to fire.";
}

on("state", () => ($("countdown").textContent = now.session.countdown || ""));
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
  $("target").textContent = advice(me);
  $("resume").hidden = isLocked();
  redraw($("arsenal"), [Object.keys(me.ammo), me.weapon], ([owned]) =>
    owned.map((number) =>
      make("li", { className: Number(number) === me.weapon ? "held" : "" }, now.session.weapons[number], make("kbd", {}, keyOf(number)))));
});

$("end").onclick = () => (now.session.kind === "play" ? ask("leave") : ask("console", { line: "spectator 1" }));
