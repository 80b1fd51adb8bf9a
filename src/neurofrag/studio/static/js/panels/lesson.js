// The guided lesson's card, and the outline round the control that it points at.

import { $, all } from "../dom.js";
import { ask, now, on } from "../connection.js";

let shown;

$("lesson-end").onclick = () => ask("end_lesson");
on("charts", ({ progress }) => ($("lesson-progress").value = progress ?? 0));
on("state", ({ lesson }) => {
  $("lesson").hidden = !lesson || !["nero", "battle"].includes(now.session.kind);
  if (lesson?.number === shown) return;
  shown = lesson?.number;
  all(".pointed").forEach((control) => control.classList.remove("pointed"));
  if (!lesson) return;
  $("lesson-title").textContent = lesson.title;
  $("lesson-number").textContent = `${lesson.number} of ${lesson.count}`;
  $("lesson-text").textContent = lesson.text;
  $("lesson-progress").value = 0;
  $(lesson.control)?.classList.add("pointed");
  $(lesson.control)?.scrollIntoView({ block: "nearest" });
});
