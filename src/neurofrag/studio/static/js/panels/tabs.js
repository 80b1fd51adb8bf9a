// The tabs, and the parts of them that belong to one kind of session.

import { $, all } from "../dom.js";
import { ask, now, on } from "../connection.js";

const tabs = all("[role=tab]");
let picked = false, started = false;

function open(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  $("tools").scrollTop = 0;
}

tabs.forEach((tab, index) => {
  tab.onclick = () => {
    picked = true;
    open(tab);
  };
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key], next = tabs.at((index + step) % tabs.length);
    if (!step) return;
    next.focus();
    next.click();
  };
});
for (const button of all("[data-returns]")) button.onclick = () => ask("return", { kind: button.dataset.returns });
open(tabs[0]);

on("session", ({ kind }) => {
  const own = $(`tab-${kind}`);
  if (own || started || !picked) open(own ?? tabs[0]); // the opening match may come long after the first click
  started = true;
});
on("state", ({ kept = [] }) => {
  const { kind } = now.session;
  for (const part of all("[data-on]")) part.hidden = part.dataset.on !== kind;
  for (const part of all("[data-off]")) part.hidden = part.dataset.off === kind;
  for (const each of all("[data-returns]")) each.hidden = each.dataset.returns === kind || !kept.includes(each.dataset.returns);
});
