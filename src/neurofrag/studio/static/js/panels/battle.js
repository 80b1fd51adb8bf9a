// The Battle tab: NERO team against team, and assembling a team from others.

import { $, make, table, tinted } from "../dom.js";
import { ask, on } from "../connection.js";
import { TEAMS } from "../palette.js";
import { catalogueSelect } from "./catalogue.js";

const parts = [25, 25, 0].map((value, index) => {
  const team = catalogueSelect("teams"), count = make("input", { type: "number", min: 0, max: 50, value });
  $("parts").append(make("div", { className: "pick" }, make("label", {}, `Part ${index + 1}`, team), make("label", {}, "Agents", count)));
  return () => [team.value, count.valueAsNumber || 0];
});

$("fight").onclick = () => ask("battle", { teams: [$("blue").value, $("red").value] });
$("assemble").onclick = () => ask("assemble", { name: $("mixed-name").value.trim(), parts: parts.map((read) => read()) });

on("session", ({ result }) => {
  $("battle-result").hidden = !result;
  if (!result) return;
  const rows = result.players.map(({ name, survivors, hits }, side) => [tinted(name, TEAMS[side].colour), survivors, hits]);
  $("battle-result").replaceChildren(
    make("h2", {}, result.winner === null ? "A draw" : `${result.players[result.winner].name} wins`),
    table(["Team", "Survivors", "Hits"], rows),
    make("p", {}, result.file ? `The replay is saved as ${result.file}.` : "The replay could not be saved."),
  );
});
