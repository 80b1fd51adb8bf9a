// Drawing a network, with the present value of every sensor and neuron.

import { clamp } from "../dom.js";

const ROW_HEIGHT = 12, LABEL_GAP = 8, LABEL_SHARE = 1 / 2.8; // of the canvas's width
const POSITIVE = "255,166,48", NEGATIVE = "76,201,240";
const shade = (value, faintest = 0) => `rgba(${value < 0 ? NEGATIVE : POSITIVE},${clamp(Math.abs(value), faintest, 1)})`;

/** Returns each node's [x, y]: sensors on the left, outputs on the right, and hidden neurons staggered between. */
function layOut({ sensors, outputs, values }, left, right, height) {
  const places = [];
  const column = (nodes, xOfRow) => nodes.forEach((node, row) => {
    places[node] = [xOfRow(row), ((row + 0.5) * height) / nodes.length];
  });
  const hidden = [...values.keys()].filter((node) => node >= sensors.length && !outputs.includes(node));
  column([...sensors.keys()], () => left);
  column(outputs, () => right);
  column(hidden, (row) => left + (right - left) * (0.35 + 0.15 * (row % 3)));
  return places;
}

function drawLinks(pen, { links, values }, places) {
  for (const { source, target, weight } of links) {
    const signal = 0.7 * weight * values[source] || 1e-9 * weight; // an idle link has its weight's colour
    pen.strokeStyle = shade(signal, 0.12);
    pen.lineWidth = clamp(Math.abs(weight), 0.5, 2);
    pen.beginPath();
    pen.moveTo(...places[source]);
    pen.lineTo(...places[target]);
    pen.stroke();
  }
}

function drawDisc(pen, x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawNodes(pen, { sensors, actions, outputs, values }, places, labelWidth) {
  places.forEach(([x, y], node) => {
    drawDisc(pen, x, y, 4.5, "#2b3752");
    drawDisc(pen, x, y, 4, shade(values[node]));
    const isSensor = node < sensors.length;
    const name = isSensor ? sensors[node] : actions[outputs.indexOf(node)];
    if (!name) return;
    pen.textAlign = isSensor ? "right" : "left";
    pen.fillStyle = Math.abs(values[node]) > 0.3 ? "#e6ebf5" : "#7d8aa5";
    pen.fillText(name, isSensor ? x - LABEL_GAP : x + LABEL_GAP, y, labelWidth);
  });
}

/** Sizes the canvas to the network, and draws it. The canvas's tooltip gives the value of the nearest node. */
export function drawNetwork(canvas, network) {
  const { sensors, actions, values } = network;
  const width = canvas.clientWidth;
  const height = ROW_HEIGHT * Math.max(sensors.length, actions.length) + 6;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "10px sans-serif";
  pen.textBaseline = "middle";
  const labelWidth = width * LABEL_SHARE;
  const margin = (names) => Math.min(labelWidth, Math.max(...names.map((name) => pen.measureText(name).width))) + 10;
  const places = layOut(network, margin(sensors), width - margin(actions), height);
  drawLinks(pen, network, places);
  drawNodes(pen, network, places, labelWidth);
  canvas.onmousemove = ({ offsetX, offsetY }) => {
    const gaps = places.map(([x, y]) => Math.abs(x - offsetX) / 20 + Math.abs(y - offsetY));
    canvas.title = values[gaps.indexOf(Math.min(...gaps))];
  };
}
