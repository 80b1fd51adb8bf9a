// The selected bot: its facts, and its network with the value of every sensor and neuron.

import { $, clamp, make, offer, redraw } from "../dom.js";
import { ask, now, on, select } from "../connection.js";

const canvas = $("brain"), ROW = 12, POSITIVE = "255,166,48", NEGATIVE = "76,201,240";
const shade = (value, least = 0) => `rgba(${value < 0 ? NEGATIVE : POSITIVE},${clamp(Math.abs(value), least, 1)})`;

function drawBrain({ sensors, actions, outputs, values, links }) {
  const width = canvas.clientWidth, height = ROW * Math.max(sensors.length, actions.length) + 6;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d"), places = [];
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: "10px sans-serif", textBaseline: "middle" });
  const room = (names) => Math.min(width / 2.8, Math.max(...names.map((name) => pen.measureText(name).width))) + 10;
  const [left, right] = [room(sensors), width - room(actions)];
  const column = (nodes, x) => nodes.forEach((node, row) => (places[node] = [x(row), ((row + 0.5) * height) / nodes.length]));
  const hidden = [...values.keys()].filter((node) => node >= sensors.length && !outputs.includes(node));
  column([...sensors.keys()], () => left);
  column(outputs, () => right);
  column(hidden, (row) => left + (right - left) * (0.35 + 0.15 * (row % 3)));
  for (const [source, target, weight] of links) {
    Object.assign(pen, { strokeStyle: shade(0.7 * weight * values[source] || 1e-9 * weight, 0.12), lineWidth: clamp(Math.abs(weight), 0.5, 2) });
    pen.beginPath();
    pen.moveTo(...places[source]);
    pen.lineTo(...places[target]);
    pen.stroke();
  }
  places.forEach(([x, y], node) => {
    for (const [fillStyle, radius] of [["#2b3752", 4.5], [shade(values[node]), 4]]) {
      Object.assign(pen, { fillStyle }).beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
    const sensor = sensors[node], name = sensor ?? actions[outputs.indexOf(node)];
    Object.assign(pen, { textAlign: sensor ? "right" : "left", fillStyle: Math.abs(values[node]) > 0.3 ? "#e6ebf5" : "#7d8aa5" });
    if (name) pen.fillText(name, x + (sensor ? -8 : 8), y, width / 2.8);
  });
  canvas.onmousemove = ({ offsetX, offsetY }) => {
    const gaps = places.map(([x, y]) => Math.abs(x - offsetX) / 20 + Math.abs(y - offsetY));
    canvas.title = values[gaps.indexOf(Math.min(...gaps))];
  };
}

function inspect(detail) {
  redraw($("facts"), detail.facts ?? {}, (facts) => Object.entries(facts).flatMap(([key, value]) => [make("dt", {}, key), make("dd", {}, value)]));
  $("trainee").hidden = !detail.trainee;
  canvas.hidden = !detail.links;
  if (detail.links && canvas.clientWidth) drawBrain(detail);
}

$("inspected").onchange = ({ target }) => select(Number(target.value));
for (const tool of ["smite", "converge"]) $(tool).onclick = () => ask(tool, { player: now.selected });

on("detail", (detail) => detail.player === now.selected && inspect(detail));
on("select", (player) => {
  $("inspected").value = player;
  inspect({});
});
on("state", () => offer($("inspected"), [[-1, "nobody: click a bot"], ...(now.session.names ?? []).entries()]));
