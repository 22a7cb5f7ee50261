/// <reference types="uplot" />
"use strict";
// The kinds of chart. Text only ever enters the page as text nodes.

/**
 * One value of each side for each label, or for each x. It is null where the rule failed.
 * @typedef {object} Series
 * @property {string} title
 * @property {string} result
 * @property {string} note
 * @property {(number | null)[]} a
 * @property {(number | null)[]} b
 * @property {string[]} [labels]
 * @property {number[]} [x]
 * @property {boolean} [yesNo] whether 1 is yes and 0 is no
 * @property {boolean} [dots] whether the points are separate cases, with no line between them
 */

/** @typedef {Series & { name: string }} Curve */
/** @typedef {{ title: string, labels: string[] }} Axis */
/** @typedef {{ gap: number | null, text: string, hint?: string }} Cell */
/** @typedef {{ name: string, note: string, x: Axis, y: Axis, cells: Cell[][] }} HeatMap */
/** @typedef {{ name: string, title: string, note: string, a: string, b: string, differs: boolean }} Line */

/**
 * @typedef {object} Charts
 * @property {string} along
 * @property {Curve[]} curves
 * @property {string} over
 * @property {HeatMap[]} heat
 * @property {string[]} remarks
 * @property {Series} [odds]
 * @property {string[][]} [table]
 */

/**
 * @typedef {object} Finding
 * @property {string} name
 * @property {string} title
 * @property {string} why
 * @property {string} error
 * @property {string} verdict
 * @property {string} changed
 * @property {string} meanGap
 * @property {string} largestGap
 * @property {string[]} effects
 * @property {Line[]} lines
 * @property {{ points: number, lower: number, failed: number, higher: number }} [shares]
 * @property {Charts} [charts]
 */

/** @typedef {{ said: string, isAmiss: boolean, problems: { place: string, message: string }[] }} Cases */

/**
 * @typedef {object} Comparison
 * @property {Record<string, string>} words
 * @property {string} a
 * @property {string} b
 * @property {string} scope
 * @property {string} nothing
 * @property {Finding[]} rules
 * @property {string[]} unchanged
 * @property {string[]} onlyInA
 * @property {string[]} onlyInB
 * @property {Cases} [cases]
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
 * Written as ReportWording.java writes the figures around the charts.
 * @param {number} value
 * @param {number} digits
 */
function figures(value, digits) {
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-6 && size < 1e15);
  const text = (value || 0).toLocaleString("en", {
    notation: isPlain ? "standard" : "scientific",
    maximumSignificantDigits: isPlain ? Math.max(digits, String(Math.trunc(size)).length) : digits,
    useGrouping: size >= 1e4,
  });
  return text.replaceAll(",", "\u202f").replace(".", words.decimal_mark);
}

/**
 * @param {Series} series
 * @param {number} value
 * @param {number} digits
 */
function resultText(series, value, digits) {
  return series.yesNo ? words[value ? "yes" : "no"] : figures(value, digits);
}

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/**
 * For each chart that depends on the width of its box, what lays it out.
 * @type {WeakMap<Element, () => void>}
 */
const layouts = new WeakMap();

/** @param {ParentNode} root */
function layOut(root) {
  for (const box of root.querySelectorAll(".fitted")) if (box.clientWidth) layouts.get(box)?.();
}

const TICK_FONT = "12px system-ui, sans-serif";
const ruler = el("canvas", {}).getContext("2d");

/** @param {string[]} labels */
function widest(labels) {
  if (!ruler) return 0;
  ruler.font = TICK_FONT;
  return Math.ceil(Math.max(0, ...labels.map((label) => ruler.measureText(label).width)));
}

/**
 * Draws A and B along a number. Its titles are text of the page, which wraps where a canvas would cut it.
 * @param {Series} series
 * @param {number[]} x
 */
function curves(series, x) {
  const box = el("div", { class: "fitted plot", role: "img", "aria-label": `${series.result}, ${series.title}` });
  /** @type {uPlot.Axis} */
  const axis = {
    font: TICK_FONT,
    stroke: () => colour("--ink"),
    grid: { stroke: () => colour("--line"), width: 1 },
    ticks: { show: false },
  };
  const label = widest([x[0], x[x.length - 1]].map((end) => figures(end, 8)));
  /** @type {uPlot.Axis} */
  const across = {
    ...axis,
    size: 26,
    space: (_plot, _axis, _min, _max, room) => Math.min(60, room / 5),
    values: (plot, ticks) => {
      const labels = ticks.map((tick) => figures(tick, 15));
      const apart = ticks.length > 1 ? plot.valToPos(ticks[1], "x") - plot.valToPos(ticks[0], "x") : Infinity;
      const every = Math.max(1, Math.ceil((widest(labels) + 12) / apart) || 1);
      return labels.map((text, i) => (i % every ? "" : text));
    },
    ...(x.every(Number.isInteger) && x[x.length - 1] - x[0] <= 20 && { incrs: [1, 2, 5, 10, 20] }),
  };
  /** @type {uPlot.Axis} */
  const up = {
    ...axis,
    size: (_plot, labels) => widest(labels ?? []) + 10,
    values: (_plot, ticks) => ticks.map((tick) => resultText(series, tick, 15)),
    ...(series.yesNo && { splits: [0, 1] }),
  };
  /**
   * @param {"a" | "b"} side
   * @returns {uPlot.Series}
   */
  const line = (side) => {
    const stroke = () => colour(`--${side}`);
    const dot = side === "a" ? { size: 9, width: 1.5, fill: "transparent" } : { size: 5, fill: stroke };
    return {
      label: side.toUpperCase(),
      stroke,
      value: (_plot, value) => (value == null ? "" : resultText(series, value, 6)),
      points: { show: series.dots || x.length <= 30, ...dot },
      ...(side === "a" ? { width: 3, dash: [8, 6] } : { width: 2 }),
      ...(series.dots ? { paths: () => null } : series.yesNo && { paths: uPlot.paths.stepped?.({ align: 1 }) }),
    };
  };
  /** @param {(number | null)[]} values */
  const drawable = (values) => values.map((value) => (Number.isFinite(value) ? value : null));
  // uPlot draws only one of the points that share the first or the last x, so an empty one goes beyond each end.
  const margin = (x[x.length - 1] - x[0]) / 50;
  /** @type {uPlot.AlignedData} */
  const data = series.dots
    ? [
        [x[0] - margin, ...x, x[x.length - 1] + margin],
        drawable([null, ...series.a, null]),
        drawable([null, ...series.b, null]),
      ]
    : [x, drawable(series.a), drawable(series.b)];
  const plot = new uPlot(
    {
      width: 280,
      height: 270,
      padding: [12, label / 2 + 12, 0, Math.max(0, widest([figures(x[0], 8)]) / 2 - 12)],
      scales: { x: { time: false }, ...(series.yesNo && { y: { range: [-0.2, 1.2] } }) },
      axes: [across, up],
      series: [
        { label: series.title, value: (_plot, value) => (value == null ? "" : figures(value, 12)) },
        line("a"),
        line("b"),
      ],
      legend: { markers: { dash: (_plot, index) => (index === 1 ? "dashed" : "solid") } },
    },
    data,
    box,
  );
  layouts.set(box, () => {
    plot.setSize({ width: box.clientWidth, height: 270 });
    plot.redraw(false, true);
  });
  return el("div", {}, el("div", { class: "axis" }, series.result), box);
}

/**
 * One pair of bars for each label. A negative one ends where a positive one starts.
 * @param {Series} series
 */
function pairedBars(series) {
  const { labels = [], a, b } = series;
  const values = [0, ...a, ...b].map((value) => value ?? 0);
  const lowest = Math.min(...values);
  /** @param {number | null} value */
  const text = (value) => (value == null ? words.failed : resultText(series, value, 4));
  const longest = Math.max(...[...a, ...b].map((value) => text(value).length));
  /** @param {number} length */
  const width = (length) => `calc((100% - ${longest + 4}ch) * ${length / (Math.max(...values) - lowest || 1)})`;
  /**
   * @param {string} side
   * @param {number | null} value
   */
  const bar = (side, value) =>
    el(
      "div",
      { class: `bar ${side.toLowerCase()}` },
      el("i", {
        style: `margin-left: ${width(Math.min(value ?? 0, 0) - lowest)}; width: ${width(Math.abs(value ?? 0))}`,
      }),
      `${side} ${text(value)}`,
    );
  return el(
    "table",
    { class: "bars" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, series.title), el("th", { scope: "col" }, series.result))),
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
 * A table that is cut into bands of columns, one under the other, where it is wider than its box.
 * @param {number} columns
 * @param {(from: number, to: number) => HTMLElement} band
 */
function banded(columns, band) {
  const box = el("div", { class: "fitted scroll" }, band(0, columns));
  layouts.set(box, () => {
    for (let count = 1; count <= columns; count++) {
      const each = Math.ceil(columns / count);
      const starts = Array.from({ length: Math.ceil(columns / each) }, (_, i) => i * each);
      box.replaceChildren(...starts.map((from) => band(from, from + each)));
      if (box.scrollWidth <= box.clientWidth) return;
    }
  });
  return box;
}

/**
 * The gap in each cell, over a colour as strong as the gap is large.
 * @param {HeatMap} map
 */
function heatMap({ x, y, cells }) {
  const largest = Math.max(...cells.flat().map(({ gap }) => Math.abs(gap ?? 0))) || 1;
  /** @param {Cell} cell */
  const draw = ({ gap, text, hint }) => {
    if (gap == null) return el("td", { title: words.failed }, text);
    const strength = gap === 0 ? 0 : 0.15 + (0.85 * Math.abs(gap)) / largest;
    const style = `background: rgb(var(${gap < 0 ? "--lower" : "--higher"}) / ${strength})`;
    return el("td", { style, ...(hint && { title: hint }) }, text);
  };
  const bands = banded(x.labels.length, (from, to) =>
    el(
      "table",
      {},
      el(
        "tr",
        {},
        el("td", {}),
        x.labels.slice(from, to).map((label) => el("th", { scope: "col" }, label)),
      ),
      cells.map((row, i) => el("tr", {}, el("th", { scope: "row" }, y.labels[i]), row.slice(from, to).map(draw))),
    ),
  );
  return el(
    "div",
    { class: "heat" },
    el("div", { class: "axis across" }, x.title),
    el("div", { class: "axis down" }, y.title),
    bands,
  );
}

/**
 * Rows of text under a heading. The first column starts every band.
 * @param {string[][]} rows
 */
function figureTable([head, ...rows]) {
  return banded(head.length - 1, (from, to) => {
    /** @param {string[]} row */
    const rest = (row) => row.slice(from + 1, to + 1);
    return el(
      "table",
      { class: "figures" },
      el(
        "tr",
        {},
        [head[0], ...rest(head)].map((text) => el("th", { scope: "col" }, text)),
      ),
      rows.map((row) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, row[0]),
          rest(row).map((text) => el("td", {}, text)),
        ),
      ),
    );
  });
}
