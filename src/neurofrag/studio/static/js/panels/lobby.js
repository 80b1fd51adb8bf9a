import { $ } from "../dom.js";
import { ask, now, on } from "../link.js";
import { castPicker } from "./catalogue.js";

const bots = castPicker($("play-cast"), ["ut2", "ut2"]);

$("host").onclick = () =>
  ask("host", { map: $("play-map").value, bots, minutes: $("minutes").valueAsNumber, judging: $("judging").checked });
$("join").onclick = () => ask("join", { name: $("player-name").value });
$("begin").onclick = () => ask("start");

on("own", ({ joined }) => ($("begin").disabled = !joined));
on("state", () => {
  const { phase, lobby } = now.show;
  $("lobby").hidden = phase !== "lobby";
  $("lobby-names").textContent = lobby?.length ? `In the lobby: ${lobby.join(", ")}` : "The lobby is open.";
});
