// The run that is shown: its state, its verdict and its report, and stopping or resuming it.

import { $ } from "../dom.js";
import { ask, now, on } from "../connection.js";

$("stop-run").onclick = () => ask("stop_run");
$("resume-run").onclick = () => ask("resume_run");

on("charts", ({ progress }) => ($("run-progress").value = progress ?? 0));
on("state", () => {
  const { run } = now.session;
  $("run-card").hidden = !run;
  if (!run) return;
  $("run-name").textContent = run.name;
  $("run-state").textContent = run.state;
  $("verdict").textContent = run.verdict;
  $("stop-run").hidden = !run.can_stop;
  $("resume-run").hidden = !run.can_resume;
  $("resume-run").textContent = run.state === "finished" ? "Train a minute more" : "Resume";
  $("report").hidden = !run.has_report;
  $("report").href = `api/report?run=${encodeURIComponent(run.name)}`;
});
