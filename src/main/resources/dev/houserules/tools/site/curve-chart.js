// Draws each side's result along one input.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS(present(document.querySelector(".plot svg")).namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/**
 * Round values between the two, each with its label.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 * @param {boolean} isWhole
 */
function ticksOf(low, high, most, isWhole) {
  const step = Math.max(roundStep(high - low, most), isWhole ? 1 : 0);
  const size = Math.max(-low, high);
  const notation =
    size >= 1e15 || size < 1e-4 ? "scientific" : size >= 1e5 && step * 1000 >= size ? "compact" : "standard";
  const { format } = new Intl.NumberFormat(document.documentElement.lang, { notation, maximumSignificantDigits: 12 });
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.min(Math.floor(high / step + 1e-9) - first, most) + 1;
  return Array.from({ length }, (_, i) => (first + i) * step + 0).map((at) => ({ at, label: format(at) }));
}

class CurveChart {
  /**
   * @param {CurvePoint[]} points at least two, of which one has a result
   * @param {string[]} tones one for each side
   * @param {number} width in pixels
   * @param {Result | undefined} result
   */
  constructor(points, tones, width, result) {
    this.tones = tones;
    this.xs = points.map(({ x }) => x.toDouble());
    this.ys = tones.map((_, side) => points.map(({ ys }) => ys[side]?.toDouble() ?? Number.NaN));
    const heights = this.ys.flat().filter(Number.isFinite);
    const [least, most] = [Math.min(...heights), Math.max(...heights)];
    // An axis that leaves out zero magnifies a gap, so it only does where the curve would look flat.
    this.low = least > 0 && (least < most * 0.8 || least === most) ? 0 : least;
    this.high = Math.max(most, this.low < 0 ? 0 : most) + (most - this.low || 1) * 0.06;
    if (result?.bool && !result.dice) [this.low, this.high] = [0, 106];
    this.bottom = (width < 500 ? 220 : 300) - 26;
    const yTicks = result?.bool
      ? this.chanceTicks(result.dice)
      : ticksOf(this.low, this.high, 6, heights.every(Number.isInteger));
    this.left = 12 + 7 * Math.max(1, ...yTicks.map(({ label }) => label.length));
    this.right = width - 18;
    const [from, to] = [this.xs[0], present(this.xs.at(-1))];
    const longest = Math.max(...ticksOf(from, to, 10, false).map(({ label }) => label.length));
    const room = Math.max(2, Math.min(12, Math.floor((this.right - this.left) / (7 * longest + 22))));
    this.cursor = shape("g", { class: "cursor" });
    this.svg = shape(
      "svg",
      { width, height: this.bottom + 26, "aria-hidden": "true" },
      ...yTicks.flatMap(({ at, label }) => [
        shape("line", { x1: this.left, x2: this.right, y1: this.y(at), y2: this.y(at), class: at === 0 ? "zero" : "" }),
        shape("text", { x: this.left - 7, y: this.y(at) + 4, "text-anchor": "end" }, label),
      ]),
      ...ticksOf(from, to, room, this.xs.every(Number.isInteger)).map(({ at, label }) =>
        shape("text", { x: this.x(at), y: this.bottom + 19, "text-anchor": "middle" }, label),
      ),
      ...tones.map((tone, side) => shape("path", { class: tone, d: this.path(this.ys[side]) })),
      this.cursor,
    );
  }

  /**
   * A yes or no is drawn as its chance in percent.
   * @param {boolean} hasDice
   */
  chanceTicks(hasDice) {
    return hasDice
      ? ticksOf(this.low, Math.min(this.high, 100), 6, false).map(({ at, label }) => ({
          at,
          label: say("percent", label),
        }))
      : [0, 100].map((at) => ({ at, label: say(`${at > 0}`) }));
  }

  /** @param {number} value */
  x(value) {
    return this.left + ((value - this.xs[0]) / (present(this.xs.at(-1)) - this.xs[0])) * (this.right - this.left);
  }

  /** @param {number} value */
  y(value) {
    return this.bottom - ((value - this.low) / (this.high - this.low)) * (this.bottom - 6);
  }

  /**
   * The line breaks where there is no result.
   * @param {number[]} ys
   */
  path(ys) {
    /** @param {number} i */
    const place = (i) => `${this.x(this.xs[i]).toFixed(1)} ${this.y(ys[i]).toFixed(1)}`;
    return ys
      .map((y, i) => (Number.isFinite(y) ? (Number.isFinite(ys[i - 1]) ? `L${place(i)}` : `M${place(i)}h0`) : ""))
      .join("");
  }

  /**
   * The position of the point that is nearest to a place on the screen.
   * @param {number} clientX
   */
  nearest(clientX) {
    const gaps = this.xs.map((value) => Math.abs(this.svg.getBoundingClientRect().left + this.x(value) - clientX));
    return gaps.indexOf(Math.min(...gaps));
  }

  /** @param {number} i the position of a point */
  point(i) {
    const x = this.x(this.xs[i]);
    this.cursor.replaceChildren(
      shape("line", { x1: x, x2: x, y1: 0, y2: this.bottom }),
      ...this.tones.flatMap((tone, side) =>
        Number.isFinite(this.ys[side][i])
          ? [shape("circle", { class: tone, cx: x, cy: this.y(this.ys[side][i]), r: 5 })]
          : [],
      ),
    );
  }
}
