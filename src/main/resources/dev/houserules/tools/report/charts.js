/// <reference types="uplot" />
"use strict";
// The three kinds of chart. Text only ever enters the page as text nodes.

/** @typedef {{ input: number, title: string, unit: string, labels: string[] }} Axis */

/**
 * One value of each side for each label. It is null where the rule failed.
 * @typedef {{ labels: string[], a: (number | null)[], b: (number | null)[] }} Pairs
 */

/** @typedef {Axis & Pairs & { x?: number[] }} Curve */
/** @typedef {{ x: Axis, y: Axis, gaps: (number | null)[][] }} HeatMap */
/** @typedef {{ name: string, title: string, note: string, a: string, b: string, differs: boolean }} Line */

/**
 * @typedef {object} Finding
 * @property {string} name
 * @property {string} title
 * @property {string} unit
 * @property {string} why
 * @property {string} error
 * @property {string} changed
 * @property {string} meanGap
 * @property {string} largestGap
 * @property {boolean} dice
 * @property {number} points
 * @property {number} up
 * @property {number} down
 * @property {number} failed
 * @property {string[]} effects
 * @property {Line[]} lines
 * @property {{ held: string[], curves: Curve[], heat: HeatMap[], odds?: Pairs & { where: string } }} charts
 */

/**
 * @typedef {object} Comparison
 * @property {Record<string, string>} words
 * @property {string} a
 * @property {string} b
 * @property {Finding[]} rules
 * @property {string[]} unchanged
 * @property {string[]} onlyInA
 * @property {string[]} onlyInB
 */

/** @type {Comparison} */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");
const words = report.words;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string | (Node | string)[])} children
 */
function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children.flat());
  return node;
}

/**
 * @param {number} value
 * @param {number} [digits]
 * @param {Intl.NumberFormatOptions["signDisplay"]} [signDisplay]
 */
function figures(value, digits = 4, signDisplay = "auto") {
  const size = Math.abs(value);
  const notation = size >= 1e15 || (size > 0 && size < 1e-4) ? "scientific" : size >= 1e6 ? "compact" : "standard";
  const maximumSignificantDigits = notation === "standard" ? Math.max(digits, String(Math.trunc(size)).length) : digits;
  return value.toLocaleString(document.documentElement.lang, { notation, maximumSignificantDigits, signDisplay });
}

/**
 * @param {string} title
 * @param {string} unit
 */
function withUnit(title, unit) {
  return unit ? `${title} (${unit})` : title;
}

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/**
 * Draws A and B along a number, and again whenever the box or the colour scheme changes.
 * @param {Curve} curve
 * @param {number[]} x
 * @param {string} resultLabel
 */
function curves(curve, x, resultLabel) {
  const box = el("div", { role: "img", "aria-label": `${words.curve} ${curve.title}` });
  /**
   * @param {string} label
   * @returns {uPlot.Axis}
   */
  const axis = (label) => ({
    label,
    labelFont: "600 13px system-ui, sans-serif",
    stroke: () => colour("--ink"),
    grid: { stroke: () => colour("--line"), width: 1 },
    ticks: { show: false },
    values: (_plot, ticks) => ticks.map((tick) => figures(tick)),
  });
  /**
   * @param {uPlot} _plot
   * @param {number | null} number
   */
  const value = (_plot, number) => (number == null ? "–" : figures(number, 6));
  const points = { show: x.length <= 30 };
  const whole = x.every(Number.isInteger) && x[x.length - 1] - x[0] <= 20;
  const plot = new uPlot(
    {
      width: 300,
      height: 300,
      scales: { x: { time: false } },
      axes: [
        { ...axis(withUnit(curve.title, curve.unit)), size: 30, ...(whole && { incrs: [1, 2, 5, 10] }) },
        { ...axis(resultLabel), size: 60 },
      ],
      series: [
        { label: curve.title, value },
        { label: "A", stroke: () => colour("--a"), width: 3, dash: [8, 6], points, value },
        { label: "B", stroke: () => colour("--b"), width: 2, points, value },
      ],
      legend: { markers: { dash: (_plot, series) => (series === 1 ? "dashed" : "solid") } },
    },
    [x, curve.a, curve.b],
    box,
  );
  new ResizeObserver(() => box.clientWidth && plot.setSize({ width: box.clientWidth, height: 300 })).observe(box);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw(true, true));
  return box;
}

/**
 * One pair of bars for each label. A negative one ends where a positive one starts.
 * @param {Pairs} pairs
 * @param {string} rowLabel
 * @param {string} valueLabel
 */
function pairedBars({ labels, a, b }, rowLabel, valueLabel) {
  const values = [0, ...a, ...b].map((value) => value ?? 0);
  const lowest = Math.min(...values);
  /** @param {number} length */
  const percent = (length) => `${(70 * length) / (Math.max(...values) - lowest || 1)}%`;
  /**
   * @param {string} side
   * @param {number | null} value
   */
  const bar = (side, value) =>
    el(
      "div",
      { class: `bar ${side.toLowerCase()}` },
      el("i", {
        style: `margin-left: ${percent(Math.min(value ?? 0, 0) - lowest)}; width: ${percent(Math.abs(value ?? 0))}`,
      }),
      `${side} ${value == null ? words.failed : figures(value)}`,
    );
  return el(
    "table",
    { class: "bars" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, rowLabel), el("th", { scope: "col" }, valueLabel))),
    el(
      "tbody",
      {},
      labels.map((label, i) =>
        el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, bar("A", a[i]), bar("B", b[i]))),
      ),
    ),
  );
}

/**
 * The gap in each cell, over a colour as strong as the gap is large.
 * @param {HeatMap} map
 */
function heatMap({ x, y, gaps }) {
  const largest = Math.max(...gaps.flat().map((gap) => Math.abs(gap ?? 0))) || 1;
  /** @param {number | null} gap */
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
    el(
      "tr",
      {},
      corner(),
      x.labels.map((label) => el("th", { scope: "col" }, label)),
    ),
    gaps.map((row, i) => el("tr", {}, i === 0 ? [down] : [], el("th", { scope: "row" }, y.labels[i]), row.map(cell))),
  );
  return el("div", { class: "scroll", tabindex: 0 }, table);
}
