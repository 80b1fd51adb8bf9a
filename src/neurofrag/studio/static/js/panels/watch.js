// The Watch tab: starting a match, and opening a recipe, a run or a replay.

import { OPENING_CAST } from "../../api/protocol.js";
import { $, all, make, redraw } from "../dom.js";
import { ask, now, on } from "../connection.js";
import { botPicker } from "./catalogue.js";

const bots = botPicker($("watch-bots"), OPENING_CAST);

$("watch-start").onclick = () => ask("watch", { map: $("watch-map").value, bots, mode: $("watch-mode").value });
for (const button of all("[data-opens]")) {
  const { opens, from = opens } = button.dataset;
  button.onclick = ({ detail }) => detail < 2 && $(from).value && ask(opens, { name: $(from).value }); // once for a double click
}

on("state", () => redraw($("notes"), now.session.notes ?? [], (notes) => notes.map((note) => make("p", {}, note))));
