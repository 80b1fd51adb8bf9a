// The Battle tab: NERO team against team, and assembling a team from others.

import { TEAM_SIZE } from "../../api/protocol.js";
import { $, make, redraw, table, tinted } from "../dom.js";
import { ask, now, on } from "../connection.js";
import { TEAMS } from "../palette.js";
import { catalogueSelect } from "./catalogue.js";

const parts = [TEAM_SIZE / 2, TEAM_SIZE / 2, 0].map((value, index) => {
  const team = catalogueSelect("teams"), count = make("input", { type: "number", min: 0, max: TEAM_SIZE, value });
  $("parts").append(make("div", { className: "pick" }, make("label", {}, `Part ${index + 1}`, team), make("label", {}, "Agents", count)));
  return () => [team.value, count.valueAsNumber || 0];
});

$("fight").onclick = () => ask("battle", { teams: [$("blue").value, $("red").value] });
$("assemble").onclick = () => ask("assemble", { name: $("mixed-name").value.trim(), parts: parts.map((read) => read()) });
$("skip").onclick = () => ask("seek", { place: 1 });

function resultCard({ players, winner, rules, file }) {
  const rows = players.map(({ name, survivors, hits }, side) => [tinted(name, TEAMS[side].colour), survivors, hits]);
  return [
    make("h2", {}, winner === null ? "A draw" : `${players[winner].name} wins`),
    table(["Team", "Survivors", "Hits"], rows),
    ...(rules === "opennero" ? [make("p", {}, "It was fought under OpenNERO's rules, where hits decide.")] : []),
    ...(file ? [make("p", {}, `The replay is saved as ${file}.`)] : []),
  ];
}

on("state", () => {
  const { kind, result = null } = now.session;
  $("skip").hidden = kind !== "battle" || Boolean(result);
  $("battle-result").hidden = !result;
  redraw($("battle-result"), result, () => (result ? resultCard(result) : []));
});
