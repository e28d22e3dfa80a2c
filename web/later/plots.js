// Plots one live value over time.

import uPlot from "uplot";

const colour = (name) => getComputedStyle(document.body).getPropertyValue(name);
let plot;

scripts.plots = {
  draw(id, times, values) {
    const parent = $(id);
    if (plot?.root.parentElement === parent && plot.width === parent.clientWidth) return plot.setData([times, values]);
    const axis = (unit, size) => ({
      size, gap: 3, font: "12px Panel, system-ui", stroke: colour("--muted"), ticks: { show: false },
      grid: { stroke: colour("--raised"), width: 1 },
      values: (_plot, marks) => marks.map((mark) => mark.toLocaleString(document.documentElement.lang) + unit),
    });
    plot?.destroy();
    plot = new uPlot({
      width: parent.clientWidth, height: parent.clientHeight, padding: [10, 14, 0, 0],
      legend: { show: false }, cursor: { show: false }, scales: { x: { time: false } },
      axes: [axis(" s", 24), { ...axis("", 48), space: 24 }],
      series: [{}, { stroke: colour("--accent"), width: 2, points: { show: false } }],
    }, [times, values], parent);
  },
};
