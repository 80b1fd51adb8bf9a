// The kill feed, and the scoreboard that the session asks for.

import { now, on } from "../connection.js";
import { $, make, redraw, table, tinted } from "../dom.js";
import { playerColour, TEAMS, weaponColour } from "../palette.js";
import { held } from "../play/controls.js";
import { resultTables } from "./results.js";

const GUNS = {
  lightning: "lightning gun", rocket: "rocket launcher", grenade: "grenade launcher", plasma: "plasma gun", bfg: "BFG",
  supershotgun: "super shotgun",
};
const MISHAPS = {
  falling: "fell too far", lava: "burned in lava", slime: "melted in slime", drowning: "drowned", void: "fell into the void",
  telefrag: "was telefragged", crushing: "was crushed", suicide: "gave up",
};

function scores(players) {
  const rows = players.map(({ score }, slot) => ({ name: now.session.names[slot] ?? "", colour: playerColour(slot), score }));
  return { head: ["Player", "Score"], rows: rows.sort((a, b) => b.score - a.score) };
}

function survivors(players) {
  const aliveIn = (team) => players.filter(({ flags }, slot) => flags.alive && now.session.teams[slot] === team).length;
  return { head: ["Side", "Alive"], rows: TEAMS.map(({ number, name, colour }) => ({ name, colour, score: aliveIn(number) })) };
}

/** Returns the scoreboard's head and rows, or null if there is none to show. */
function scoreboard() {
  const players = now.frame?.players ?? [];
  const build = { scores, survivors }[now.session.scoreboard];
  return build && players.length ? build(players) : null;
}

function drawScoreboard(board) {
  if (!board) return [];
  return [table(board.head, board.rows.map(({ name, colour, score }) => [tinted(name, colour), score]))];
}

function refresh() {
  const { results, winner, judging, standings } = now.session;
  const { me } = now.own;
  const wantsScores = me && (held.has("Tab") || !me.alive);
  $("scores").hidden = !results && !wantsScores;
  if (results) redraw($("scores"), { results, winner, judging, standings }, resultTables);
  else if (wantsScores) redraw($("scores"), scoreboard(), drawScoreboard);
  redraw($("standings"), scoreboard(), drawScoreboard);
}

const nameOf = (slot) => tinted(now.session.names[slot] ?? "", playerColour(slot));

function feedLine({ killer, victim, cause }) {
  const name = now.session.weapons[cause], mishap = MISHAPS[name], gun = GUNS[name] ?? name;
  if (killer < 0 || killer === victim) return make("li", {}, nameOf(victim), ` ${mishap ?? (gun ? `fell to their own ${gun}` : "died")}`);
  const how = mishap || !gun ? [] : [" with the ", tinted(gun, weaponColour(cause))];
  return make("li", {}, nameOf(killer), name === "telefrag" ? " telefragged " : " fragged ", nameOf(victim), ...how);
}

for (const type of ["state", "own", "keys"]) on(type, refresh);
on("frame", ({ feed }) => redraw($("feed"), feed, () => feed.map(feedLine)));
