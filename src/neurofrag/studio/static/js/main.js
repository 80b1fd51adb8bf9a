// The page's entry point. Each module wires itself up when it is imported.

import { $, notify } from "./dom.js";
import { connect, now, on } from "./connection.js";
import "./panels/battle.js";
import "./panels/catalogue.js";
import "./panels/charts.js";
import "./panels/console.js";
import "./panels/editor.js";
import "./panels/files.js";
import "./panels/hints.js";
import "./panels/inspector.js";
import "./panels/lesson.js";
import "./panels/lobby.js";
import "./panels/nero.js";
import "./panels/run.js";
import "./panels/scores.js";
import "./panels/tabs.js";
import "./panels/teams.js";
import "./panels/playback.js";
import "./panels/watch.js";
import "./play/hud.js";
import "./play/sounds.js";
import "./play/trigger.js";
import "./render/loop.js";
import "./render/pointer.js";

on("notice", ({ text, error }) => notify(text, error));
on("state", ({ busy }) => {
  $("busy").textContent = busy;
  $("title").textContent = now.session.title ?? "";
});
if (location.search) history.replaceState(null, "", location.pathname); // the token is now in a cookie
connect();
