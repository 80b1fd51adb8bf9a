// The Watch tab: starting a match, opening a file or a run, and uploading.

import { $, all, notify } from "../dom.js";
import { ask } from "../connection.js";
import { botPicker } from "./catalogue.js";

const bots = botPicker($("watch-bots"), ["champion", "expert", "ut2", "scripted"]);

$("watch-start").onclick = () => ask("watch", { map: $("watch-map").value, bots, mode: $("watch-mode").value });
for (const button of all("[data-opens]")) {
  button.onclick = () => ask(button.dataset.opens, { name: $(button.dataset.opens).value });
}

$("upload").onchange = async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const response = await fetch(`api/files?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  notify(response.ok ? `Added ${(await response.json()).name}` : await response.text(), !response.ok);
  target.value = "";
};
