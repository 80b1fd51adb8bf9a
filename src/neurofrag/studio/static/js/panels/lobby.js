// The Play tab: hosting a match, and joining it.

import { $, make, notify, redraw } from "../dom.js";
import { ask, now, on } from "../connection.js";
import { botPicker } from "./catalogue.js";
import { totalsTable } from "./results.js";

const bots = botPicker($("play-bots"), ["ut2", "ut2"]);

$("host").onclick = () => ask("host", {
  map: $("play-map").value, bots, minutes: $("minutes").valueAsNumber, judging: $("judging").checked, mode: $("play-mode").value,
});
$("join").onclick = () => ask("join", { name: $("player-name").value, team: $("player-team").value });
$("begin").onclick = () => ask("start");
$("open-totals").onclick = async () => {
  const response = await fetch("api/judging.json");
  if (!response.ok) return notify(await response.text(), true);
  $("totals-table").replaceChildren(...totalsTable(await response.json()));
  $("totals").showModal();
};

on("own", ({ joined }) => ($("begin").disabled = !joined));
on("state", () => {
  const { phase, lobby, away = [], mode } = now.session;
  $("lobby").hidden = phase !== "lobby";
  $("player-team").parentElement.hidden = mode === "ffa";
  $("lobby-names").textContent = lobby?.length ? `In the lobby: ${lobby.join(", ")}` : "The lobby is open.";
  redraw($("away"), away, () => away.map((name) =>
    make("button", { className: "primary", onclick: () => ask("join", { name, team: "red" }) }, `Rejoin as ${name}`)));
});
