// The selected player's facts and network, and the tools for a NERO agent.

import { NOBODY } from "../../api/protocol.js";
import { ask, now, on, select } from "../connection.js";
import { $, make, offer, redraw } from "../dom.js";
import { drawNetwork } from "./network.js";

const canvas = $("network");
const factList = (facts) => Object.entries(facts).flatMap(([key, value]) => [make("dt", {}, key), make("dd", {}, value)]);

function inspect({ facts = {}, trainee, network }) {
  redraw($("facts"), facts, factList);
  $("trainee").hidden = !trainee;
  $("brain").hidden = !network;
  if (network && canvas.clientWidth) drawNetwork(canvas, network);
}

$("inspected").onchange = ({ target }) => select(Number(target.value));
$("enlarge").onclick = ({ target }) => {
  target.textContent = document.body.classList.toggle("inspecting") ? "Shrink" : "Enlarge";
};
$("smite").onclick = () => ask("smite", { player: now.selected });
$("converge").onclick = () => ask("converge", { player: now.selected });

on("detail", (detail) => {
  if (detail.player === now.selected) inspect(detail);
});
on("select", (player) => {
  $("inspected").value = player;
  inspect({});
});
on("state", () => offer($("inspected"), [[NOBODY, "nobody: click a bot"], ...(now.session.names ?? []).entries()]));
