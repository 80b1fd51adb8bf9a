// The status line and the charts beside the viewport.

import Plot from "../../vendor/uplot.js";
import { $ } from "../dom.js";
import { on } from "../connection.js";
import { BANDS } from "../palette.js";

const LINES = ["#ffa630", "#4cc9f0"], HEIGHT = 104;
const AXIS = { stroke: "#94a1ba", font: "10px sans-serif", grid: { stroke: "#1f2940", width: 1 }, ticks: { show: false }, gap: 3 };
const plots = new Map();

function plotFor({ title, series, stacked }) {
  const labels = Object.keys(series), points = { show: false };
  const looks = labels.map((label, index) =>
    stacked ? { label, points, fill: BANDS[index], width: 0 } : { label, points, stroke: LINES[index], width: 1.5 });
  const options = {
    title, width: $("charts").clientWidth, height: HEIGHT, padding: [6, 8, 0, 0], cursor: { show: false },
    legend: { show: !stacked && labels.length > 1, live: false },
    scales: { x: { time: false }, y: stacked ? { range: (plot, low, high) => [0, high] } : {} },
    axes: [{ ...AXIS, size: 18 }, { ...AXIS, size: 40, space: 22 }],
    series: [{}, ...(stacked ? looks.reverse() : looks)],
  };
  return new Plot(options, [], $("charts"));
}

/** Returns running totals, tallest first, so that each band is painted over the one above it. */
function stack(rows) {
  let total = [];
  const totals = [];
  for (const row of rows) {
    total = row.map((value, index) => value + (total[index] ?? 0));
    totals.unshift(total);
  }
  return totals;
}

on("session", () => {
  plots.forEach((plot) => plot.destroy());
  plots.clear();
});
on("charts", ({ status = "", charts = [] }) => {
  $("status").textContent = status;
  for (const chart of charts.filter(({ x }) => x.length > 1)) {
    if (!plots.has(chart.title)) plots.set(chart.title, plotFor(chart));
    const plot = plots.get(chart.title), rows = Object.values(chart.series), width = $("charts").clientWidth;
    if (plot.width !== width) plot.setSize({ width, height: HEIGHT });
    plot.setData([chart.x, ...(chart.stacked ? stack(rows) : rows)]);
  }
});
