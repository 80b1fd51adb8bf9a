// A team mode's banner, with each team's score and the state of its flag; and the menus that choose a mode.

import { FlagStatus, FLAG_MAP, MODES } from "../../api/protocol.js";
import { now, on } from "../connection.js";
import { $, all, make, offer, redraw, tinted } from "../dom.js";
import { MODE_TEAMS } from "../palette.js";

function flagNews({ flag, carrier }) {
  if (flag === FlagStatus.HOME) return "flag at home";
  if (flag === FlagStatus.DROPPED) return "flag dropped";
  if (carrier === now.own.me?.slot) return "you have their flag";
  return carrier < 0 ? "flag taken" : `flag taken by ${now.session.names[carrier]}`;
}

function drawTeam({ score, news }, side) {
  const { name, colour } = MODE_TEAMS[side];
  return make("p", {}, make("b", {}, tinted(`${name} ${score}`, colour)), make("small", {}, news));
}

on("frame", ({ teams = [] }) => {
  const rows = teams.map((team) => ({ score: team.score, news: now.session.mode === "ctf" ? flagNews(team) : "" }));
  redraw($("teams"), rows, () => rows.map(drawTeam));
});

for (const select of all("[data-mode-of]")) {
  const map = $(select.dataset.modeOf);
  offer(select, Object.entries(MODES));
  select.onchange = () => {
    if (select.value === "ctf" && map.value === map.dataset.prefers) map.value = FLAG_MAP;
  };
}
