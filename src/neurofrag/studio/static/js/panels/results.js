// The tables at the end of a match with people in it.

import { make, table } from "../dom.js";

const COLUMNS = { name: "Player", team: "Team", captures: "Captures", kills: "Kills", deaths: "Deaths" };
const JUDGING_HEAD = ["Was", "Humanness", "Accuracy"];

/** Returns a share with its counts and interval, such as "50% (1/2; 9–91)". The last three name the row's columns. */
function share(row, measure, part, whole) {
  if (!row[whole]) return "–";
  const percent = (key) => Math.round(100 * row[key]);
  return `${percent(measure)}% (${row[part]}/${row[whole]}; ${percent(`${measure}_low`)}–${percent(`${measure}_high`)})`;
}

function judgingCells(row) {
  return [row.kind, share(row, "humanness", "tagged_human", "tagged"), share(row, "accuracy", "correct_tags", "tags_made")];
}

/** Returns the elements that show the totals of all judging games. */
export function totalsTable(standings) {
  const heading = make("h2", {}, "All judging games");
  if (!standings.length) return [heading, make("p", {}, "None has been played to its end yet.")];
  const download = make("a", { href: "api/judging.csv" }, "Download as CSV");
  return [
    heading,
    table(["Player", "Matches", ...JUDGING_HEAD], standings.map((row) => [row.name, row.matches, ...judgingCells(row)])),
    make("p", {}, "In brackets: counts, and the 95% interval. Only people's tags count toward humanness. ", download),
  ];
}

/** Returns the elements that show how a match ended. */
export function resultTables({ results, winner, judging, standings }) {
  const rows = results.toSorted((a, b) => b.kills - a.kills);
  const heading = make("p", { id: "winner" }, winner);
  if (!judging) {
    const keys = Object.keys(COLUMNS).filter((key) => key in rows[0]);
    return [heading, table(keys.map((key) => COLUMNS[key]), rows.map((row) => keys.map((key) => row[key])))];
  }
  const thisMatch = rows.map((row) => [row.alias, row.name, row.kills, row.deaths, ...judgingCells(row)]);
  const totals = standings ? totalsTable(standings) : [make("p", {}, "It does not count in the totals.")];
  return [heading, table(["Alias", "Player", "Kills", "Deaths", ...JUDGING_HEAD], thisMatch), ...totals];
}
