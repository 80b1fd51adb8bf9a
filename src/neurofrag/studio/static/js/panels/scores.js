// The kill feed, the scoreboard, and the table at the end of a match.

import { $, make, redraw, table, tinted } from "../dom.js";
import { now, on } from "../connection.js";
import { playerColour } from "../palette.js";
import { held } from "../play/controls.js";

const named = (index) => tinted(now.session.names[index] ?? "", playerColour(index));

function board() {
  const { players = [] } = now.frame ?? {}, { teams = [], kind } = now.session;
  if (kind === "nero" || !players.length) return [];
  if (teams.length) {
    const left = (side) => players.filter((row, index) => teams[index] === side && row[3] & 1).length;
    return [["Side", "Alive"], [1, 2].map((side) => [teams.indexOf(side), left(side), ["Blue", "Red"][side - 1]])];
  }
  return [["Player", "Score"], players.map((row, index) => [index, row[5], now.session.names[index]]).sort((a, b) => b[1] - a[1])];
}

const drawBoard = ([head, rows]) =>
  head ? [table(head, rows.map(([index, score, name]) => [tinted(name ?? "", playerColour(index)), score]))] : [];

function rate(row, measure, part, whole) {
  const percent = (key) => Math.round(100 * row[key]);
  if (!row[whole]) return "–";
  return `${percent(measure)}% (${row[part]}/${row[whole]}; ${percent(`${measure}_low`)}–${percent(`${measure}_high`)})`;
}

const judged = (row) => [row.kind, rate(row, "humanness", "tagged_human", "tagged"), rate(row, "accuracy", "correct_tags", "tags_made")];

function drawResults([results, standings]) {
  const rows = results.toSorted((a, b) => b.kills - a.kills), head = ["Was", "Humanness", "Accuracy"];
  const heading = make("h2", {}, "Final table");
  if (!standings) return [heading, table(["Player", "Kills", "Deaths"], rows.map((row) => [row.name, row.kills, row.deaths]))];
  return [
    heading,
    table(["Alias", "Player", "Kills", "Deaths", ...head], rows.map((row) => [row.alias, row.name, row.kills, row.deaths, ...judged(row)])),
    make("h2", {}, "All matches"),
    table(["Player", "Matches", ...head], standings.map((row) => [row.name, row.matches, ...judged(row)])),
    make("p", {}, "In brackets: counts, and the 95% interval. Only people's tags count toward humanness. ",
      make("a", { href: "api/judging.csv" }, "Download as CSV")),
  ];
}

function refresh() {
  const { results, standings } = now.session;
  $("scores").hidden = !results && !(now.own.me && (held.has("Tab") || !now.own.me.alive));
  if (results) redraw($("scores"), [results, standings], drawResults);
  else if (!$("scores").hidden) redraw($("scores"), board(), drawBoard);
  redraw($("standings"), board(), drawBoard);
}

for (const type of ["state", "own", "keys"]) on(type, refresh);
on("frame", ({ feed }) => redraw($("feed"), feed, () => feed.map(([, killer, victim, cause]) => {
  const by = killer >= 0 && killer !== victim ? [named(killer)] : [];
  return make("li", {}, ...by, make("i", {}, now.session.weapons[cause] ?? "fragged"), named(victim));
})));
