// Neuralbot's console.

import { $, clamp, offer } from "../dom.js";
import { ask, now, on } from "../connection.js";

const input = $("command"), typed = [];
let place = 0, camCommands = 0;

function print(lines) {
  const text = lines?.filter(Boolean).join("\n");
  if (text === undefined || text === $("lines").textContent) return;
  $("lines").textContent = text;
  $("lines").scrollTop = $("lines").scrollHeight;
}

$("neuralbot-start").onclick = () => ask("neuralbot", { map: $("neuralbot-map").value });
input.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step && typed.length) {
    event.preventDefault();
    place = clamp(place + step, 0, typed.length);
    input.value = typed[place] ?? "";
  } else if (event.key === "Enter" && input.value.trim()) {
    ask("console", { line: input.value });
    place = typed.push(input.value);
    input.value = "";
  }
};

on("session", ({ display }) => (camCommands = display?.cam_commands ?? 0));
on("charts", ({ lines }) => print(lines));
on("state", () => {
  const { lines, commands = [], display } = now.session;
  print(lines);
  offer($("commands"), commands.map((name) => [name, ""]));
  if (display?.cam_commands > camCommands) $("camera").value = { follow: "chase", automatic: "automatic" }[display.cam] ?? "free";
  camCommands = display?.cam_commands ?? 0;
});
