// Adding files to the studio, and removing them.

import { $, all, notify } from "../dom.js";
import { ask } from "../connection.js";

async function upload({ target }) {
  for (const file of target.files) {
    const response = await fetch(`api/files?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    if (response.ok) notify(`Added ${(await response.json()).name}`);
    else notify(`${file.name} was not added: ${await response.text()}`, true);
  }
  target.value = "";
}

for (const input of all("input[type=file]")) input.onchange = upload;
$("remove-file").onclick = () => ask("remove_file", { name: $("file").value });
