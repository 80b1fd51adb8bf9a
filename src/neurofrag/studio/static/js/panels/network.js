// Drawing a network, with the present value of every sensor and neuron. What is negative is blue, hollow or dashed.

import { clamp } from "../dom.js";

const POSITIVE = "255,166,48", NEGATIVE = "76,201,240";
const WIDE = 600; // pixels, from which the text is larger
const LEAST_LINK_SHARE = 0.2; // of the canvas's width
const shade = (value, faintest = 0) => `rgba(${value < 0 ? NEGATIVE : POSITIVE},${clamp(Math.abs(value), faintest, 1)})`;
const signed = (value) => (value ? `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}` : "0");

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

/** Draws each link in the colour of its weight, and the brighter the more it is carrying. */
function drawLinks(pen, { links, values }, places) {
  for (const { source, target, weight } of links) {
    pen.strokeStyle = shade(weight * Math.max(Math.abs(values[source]), 1e-9), 0.1);
    pen.lineWidth = clamp(Math.abs(weight), 0.6, 2.5);
    pen.setLineDash(weight < 0 ? [4, 3] : []);
    pen.beginPath();
    pen.moveTo(...places[source]);
    pen.lineTo(...places[target]);
    pen.stroke();
  }
  pen.setLineDash([]);
}

function drawNode(pen, x, y, radius, value) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (const style of ["#222c44", ...(value > 0 ? [shade(value, 0.3)] : [])]) Object.assign(pen, { fillStyle: style }).fill();
  if (value < 0) Object.assign(pen, { strokeStyle: shade(value, 0.5), lineWidth: 2 }).stroke();
}

function drawNodes(pen, { sensors, actions, outputs, values }, places, { size, valueWidth, labelWidth }) {
  places.forEach(([x, y], node) => {
    const value = values[node], side = node < sensors.length ? -1 : 1, name = sensors[node] ?? actions[outputs.indexOf(node)];
    drawNode(pen, x, y, size / 3, value);
    pen.textAlign = side < 0 ? "right" : "left";
    pen.fillStyle = value ? shade(value, 0.75) : "#6b7793";
    if (name || valueWidth > 45) pen.fillText(signed(value), x + (side * size * 2) / 3, y);
    pen.fillStyle = Math.abs(value) > 0.3 ? "#e6ebf5" : "#94a1ba";
    if (name) pen.fillText(name, x + side * (size + valueWidth), y, labelWidth);
  });
}

/** Sizes the canvas to the network, and draws it. The canvas's tooltip names the nearest node, with its value. */
export function drawNetwork(canvas, network) {
  const { sensors, actions, outputs, values } = network;
  const width = canvas.clientWidth, size = width < WIDE ? 12 : 15, valueWidth = 3.1 * size;
  const height = (size + 3) * Math.max(sensors.length, actions.length) + 6;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: `${size}px system-ui, sans-serif`, textBaseline: "middle" });
  const labelWidth = (width * (1 - LEAST_LINK_SHARE)) / 2 - valueWidth - size;
  const margin = (names) => Math.min(labelWidth, Math.max(...names.map((name) => pen.measureText(name).width))) + valueWidth + size;
  const places = layOut(network, margin(sensors), width - margin(actions), height);
  drawLinks(pen, network, places);
  drawNodes(pen, network, places, { size, valueWidth, labelWidth });
  canvas.onmousemove = ({ offsetX, offsetY }) => {
    const gaps = places.map(([x, y]) => Math.abs(x - offsetX) / 20 + Math.abs(y - offsetY)), node = gaps.indexOf(Math.min(...gaps));
    canvas.title = `${sensors[node] ?? actions[outputs.indexOf(node)] ?? "hidden neuron"}: ${signed(values[node])}`;
  };
}
