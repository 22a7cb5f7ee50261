"use strict";
// The three kinds of chart. Text only ever enters the page as text nodes.

const report = JSON.parse(document.getElementById("data").textContent);
const words = report.words;

function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children.flat());
  return node;
}

function figures(value, digits = 4, signDisplay = "auto") {
  const size = Math.abs(value);
  const notation = size >= 1e15 || (size > 0 && size < 1e-4) ? "scientific" : size >= 1e6 ? "compact" : "standard";
  const maximumSignificantDigits = notation === "standard" ? Math.max(digits, String(Math.trunc(size)).length) : digits;
  return value.toLocaleString(document.documentElement.lang, { notation, maximumSignificantDigits, signDisplay });
}

function withUnit(title, unit) {
  return unit ? `${title} (${unit})` : title;
}

function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/** Draws A and B along a number, and again whenever the box or the colour scheme changes. */
function curves(curve, resultLabel) {
  const box = el("div", { role: "img", "aria-label": `${words.curve} ${curve.title}` });
  const axis = (label) => ({
    label,
    labelFont: "600 13px system-ui, sans-serif",
    stroke: () => colour("--ink"),
    grid: { stroke: () => colour("--line"), width: 1 },
    ticks: { show: false },
    values: (plot, ticks) => ticks.map((tick) => figures(tick)),
  });
  const value = (plot, number) => (number == null ? "–" : figures(number, 6));
  const points = { show: curve.x.length <= 30 };
  const whole = curve.x.every(Number.isInteger) && curve.x[curve.x.length - 1] - curve.x[0] <= 20;
  const plot = new uPlot(
    {
      width: 300,
      height: 300,
      scales: { x: { time: false } },
      axes: [{ ...axis(withUnit(curve.title, curve.unit)), size: 30, ...(whole && { incrs: [1, 2, 5, 10] }) }, { ...axis(resultLabel), size: 60 }],
      series: [
        { label: curve.title, value },
        { label: "A", stroke: () => colour("--a"), width: 3, dash: [8, 6], points, value },
        { label: "B", stroke: () => colour("--b"), width: 2, points, value },
      ],
      legend: { markers: { dash: (plot, series) => (series === 1 ? "dashed" : "solid") } },
    },
    [curve.x, curve.a, curve.b],
    box,
  );
  new ResizeObserver(() => box.clientWidth && plot.setSize({ width: box.clientWidth, height: 300 })).observe(box);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw(true, true));
  return box;
}

/** One pair of bars for each label. A negative one ends where a positive one starts. */
function pairedBars({ labels, a, b }, rowLabel, valueLabel) {
  const values = [0, ...a, ...b].map((value) => value ?? 0);
  const lowest = Math.min(...values);
  const percent = (length) => `${(70 * length) / (Math.max(...values) - lowest || 1)}%`;
  const bar = (side, value) =>
    el(
      "div",
      { class: `bar ${side.toLowerCase()}` },
      el("i", { style: `margin-left: ${percent(Math.min(value ?? 0, 0) - lowest)}; width: ${percent(Math.abs(value ?? 0))}` }),
      `${side} ${value == null ? words.failed : figures(value)}`,
    );
  return el(
    "table",
    { class: "bars" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, rowLabel), el("th", { scope: "col" }, valueLabel))),
    el("tbody", {}, labels.map((label, i) => el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, bar("A", a[i]), bar("B", b[i]))))),
  );
}

/** The gap in each cell, over a colour as strong as the gap is large. */
function heatMap({ x, y, gaps }) {
  const largest = Math.max(...gaps.flat().map((gap) => Math.abs(gap ?? 0))) || 1;
  const cell = (gap) => {
    if (gap == null) return el("td", { title: words.failed }, "✕");
    const strength = gap === 0 ? 0 : 0.15 + (0.85 * Math.abs(gap)) / largest;
    const style = `background: rgb(var(${gap < 0 ? "--lower" : "--higher"}) / ${strength})`;
    return el("td", { style }, figures(gap, 2, "exceptZero"));
  };
  const down = el("th", { class: "axis down", rowspan: gaps.length }, el("span", {}, withUnit(y.title, y.unit)));
  const corner = () => el("td", { colspan: 2 });
  const table = el(
    "table",
    { class: "heat" },
    el("tr", {}, corner(), el("th", { class: "axis", colspan: x.labels.length }, withUnit(x.title, x.unit))),
    el("tr", {}, corner(), x.labels.map((label) => el("th", { scope: "col" }, label))),
    gaps.map((row, i) => el("tr", {}, i === 0 ? [down] : [], el("th", { scope: "row" }, y.labels[i]), row.map(cell))),
  );
  return el("div", { class: "scroll", tabindex: 0 }, table);
}
