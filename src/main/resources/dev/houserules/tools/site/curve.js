// The curve of a result along the input that the player picks, the others staying as they are.

const SLICE_MILLISECONDS = 25;
const CURVE_MILLISECONDS = 600;
const MOST_CURVE_STEPS = 200;
const FEWEST_CURVE_STEPS = 25;
const UNSEEN_AFTER_MILLISECONDS = 800;
const PROBE_MILLISECONDS = 150;
// A drawing is made of doubles.
const LARGEST_DRAWN = 1e150;

class Curve {
  /** @type {CurvePoint[]} */
  points = [];
  /** @type {CurveChart | undefined} */
  chart;
  /** @type {number | undefined} */
  timer;
  isInView = false;
  isStale = true;
  /** Until the player picks an input, the page looks for one that changes the result. */
  isPicked = false;
  /** Until the player picks a result, it is one on which the sets differ. */
  isResultPicked = false;

  /**
   * @param {HTMLElement} root
   * @param {Side[]} sides
   * @param {Fields} fields
   * @param {() => HTMLOptionElement[]} results those that can be drawn, where there are several
   */
  constructor(root, sides, fields, results) {
    this.root = root;
    this.sides = sides;
    this.own = present(sides.at(-1));
    this.fields = fields;
    this.results = results;
    const selects = [...root.querySelectorAll("select")];
    this.along = present(selects.pop());
    this.of = selects.pop();
    const [from, to, slider] = root.querySelectorAll("input");
    this.from = from;
    this.to = to;
    this.slider = slider;
    this.plot = partOf(root, ".plot");
    const names = this.own.rule.inputs.map(({ name }) => name).filter((name) => fields.isNumber(name));
    this.along.append(...names.map((name) => new Option(fields.label(name), name)));
    this.likeliest = names.sort((a, b) => fields.typical(b).count - fields.typical(a).count);
    root.hidden = names.length === 0;
    if (!root.hidden) this.listen();
  }

  listen() {
    this.along.value = this.likeliest[0];
    this.along.addEventListener("change", () => {
      this.isPicked = true;
      this.from.value = this.to.value = "";
      this.draw();
    });
    this.of?.addEventListener("change", () => {
      this.isResultPicked = true;
      this.draw();
    });
    for (const end of [this.from, this.to]) {
      end.addEventListener("input", () => {
        this.isPicked = true;
        this.draw();
      });
    }
    this.slider.addEventListener("input", () => this.read(Number(this.slider.value)));
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.plot.addEventListener(type, ({ clientX }) => this.chart && this.read(this.chart.nearest(clientX)));
    }
    this.plot.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.readOwn());
    addEventListener("resize", () => this.chart && this.paint());
    // Hundreds of calls on each keystroke are only worth it for a curve that can be seen.
    new IntersectionObserver((entries) => {
      this.isInView = present(entries.at(-1)).isIntersecting;
      if (this.isInView && this.isStale) this.draw();
    }).observe(this.root);
  }

  /** The fields have changed. */
  show() {
    if (this.root.hidden) return;
    clearTimeout(this.timer);
    this.isStale = true;
    this.root.setAttribute("aria-busy", "true");
    if (this.of) {
      const options = this.results();
      const picked =
        this.isResultPicked || this.isPicked
          ? this.of.value
          : options.find(({ value }) => gapOf(this.sides, value)?.signum())?.value;
      this.of.replaceChildren(...options);
      for (const option of this.of.options) if (option.value === picked) option.selected = true;
    }
    // Out of view it waits for a pause, and is then there for a printer. Odds cost too much for that.
    if (this.isInView || !this.own.rule.dice)
      this.timer = setTimeout(() => this.draw(), this.isInView ? 0 : UNSEEN_AFTER_MILLISECONDS);
  }

  /** @param {string} name the input that the player last changed */
  prefer(name) {
    if (!this.isPicked && this.likeliest.includes(name)) this.along.value = name;
  }

  result() {
    return this.of?.value ?? "";
  }

  /** @param {string} name */
  ownValue(name) {
    return /** @type {Num} */ (present(this.own.inputs)[this.own.rule.inputs.findIndex((each) => each.name === name)]);
  }

  /** @param {string} name */
  usualEnds(name) {
    return usualEnds(present(this.fields.inputs.get(name)), this.fields.typical(name).ends, this.ownValue(name));
  }

  draw() {
    clearTimeout(this.timer);
    this.isStale = false;
    this.root.setAttribute("aria-busy", "true");
    if (!this.own.inputs) return this.refuse(say("check_fields"));
    const figure = this.own.figures.get(this.result());
    if ([figure?.note, this.own.note].some((note) => note === say("odds_too_long") || note === say("too_long"))) {
      return this.refuse(say("curve_too_long"));
    }
    if (!this.isPicked) this.pickInput();
    const { value: xs, reason } = outcomeOf(() => this.values());
    if (xs && !this.chart) partOf(this.root, ".reading").textContent = say("curve_working");
    if (xs) this.work(xs, []);
    else this.refuse(reason);
  }

  pickInput() {
    const deadline = performance.now() + PROBE_MILLISECONDS;
    /** @param {string} name */
    const matters = (name) => {
      const ys = [...this.usualEnds(name), this.ownValue(name)].map((x) => resultAt(this.own, this.result(), name, x));
      return new Set(ys.flatMap((y) => y?.key() ?? [])).size > 1;
    };
    this.along.value =
      [this.along.value, ...this.likeliest].find(
        (name) => performance.now() < deadline && outcomeOf(() => matters(name)).value,
      ) ?? this.along.value;
  }

  values() {
    const input = present(this.fields.inputs.get(this.along.value));
    const usual = this.usualEnds(input.name);
    const [from, to] = [this.from, this.to].map((end, i) => {
      end.placeholder = localised(usual[i].typedText());
      return end.value.trim() === ""
        ? usual[i]
        : /** @type {Num} */ (readValue(input, this.fields.meant(input.name, end.value), site.words.decimal_mark));
    });
    if ([from, to].some((end) => end.abs().compare(numOf(LARGEST_DRAWN)) > 0)) throw new Fault("too_large");
    if (to.toDouble() - from.toDouble() < 1 / LARGEST_DRAWN) throw new Fault("ends_crossed");
    const start = performance.now();
    for (const side of this.sides) resultAt(side, this.result(), input.name, this.ownValue(input.name));
    const affordable = CURVE_MILLISECONDS / (performance.now() - start);
    const steps = Math.max(FEWEST_CURVE_STEPS, Math.min(MOST_CURVE_STEPS, affordable));
    return curveValues(from, to, this.ownValue(input.name), input.type === "int", steps);
  }

  /**
   * A slice at a time, so that typing goes on meanwhile.
   * @param {Num[]} xs
   * @param {CurvePoint[]} points those that are done
   */
  work(xs, points) {
    const pause = performance.now() + SLICE_MILLISECONDS;
    while (points.length < xs.length && performance.now() < pause) {
      const x = xs[points.length];
      const { value: ys } = outcomeOf(() =>
        this.sides.map((side) => resultAt(side, this.result(), this.along.value, x)),
      );
      if (!ys) return this.refuse(say("curve_too_long"));
      points.push({ x, ys });
    }
    if (points.length < xs.length) this.timer = setTimeout(() => this.work(xs, points));
    else this.finish(points);
  }

  /** @param {CurvePoint[]} points */
  finish(points) {
    const ys = points.flatMap((point) => point.ys.flatMap((y) => y ?? []));
    if (ys.length === 0) return this.refuse(say("curve_empty"));
    if (ys.some((y) => y.abs().compare(numOf(LARGEST_DRAWN)) > 0)) return this.refuse(say("curve_too_large"));
    this.points = points;
    this.ownPoint = this.ownValue(this.along.value);
    this.slider.max = `${points.length - 1}`;
    this.slider.hidden = false;
    this.root.removeAttribute("aria-busy");
    this.paint();
  }

  paint() {
    this.chart = new CurveChart(
      this.points,
      this.sides.map(({ tone }) => tone),
      this.plot.clientWidth,
      this.own.rule.results.find(({ name }) => name === this.result()),
    );
    this.plot.replaceChildren(this.chart.svg);
    this.readOwn();
  }

  /** @param {string} reason */
  refuse(reason) {
    this.chart = undefined;
    this.plot.replaceChildren(shape("svg", { height: 0, "aria-hidden": "true" }));
    this.slider.hidden = true;
    partOf(this.root, ".reading").textContent = reason;
    this.root.removeAttribute("aria-busy");
  }

  readOwn() {
    if (this.chart)
      this.read(
        Math.max(
          0,
          this.points.findIndex(({ x }) => x.key() === this.ownPoint?.key()),
        ),
      );
  }

  /** @param {number} position of a point */
  read(position) {
    const { x, ys } = this.points[position];
    const parts = [
      element("span", {}, say("labelled", this.fields.label(this.along.value), ""), element("b", {}, spaced(`${x}`))),
      ...this.sides.map((side, i) =>
        element(
          "span",
          { className: side.tone },
          say("labelled", this.sides.length > 1 ? side.label : say("result"), ""),
          ...this.worded(side, ys[i]),
        ),
      ),
    ];
    partOf(this.root, ".reading").replaceChildren(...parts);
    this.slider.value = `${position}`;
    this.slider.setAttribute("aria-valuetext", parts.map((part) => part.textContent).join(", "));
    this.chart?.point(position);
  }

  /**
   * @param {Side} side
   * @param {Num | undefined} y
   */
  worded({ rule, box }, y) {
    const result = rule.results.find(({ name }) => name === this.result());
    if (!y || !result) return ["–"];
    if (result.bool) {
      const isCertain = y.signum() === 0 || y.compare(HUNDRED) === 0;
      return [element("b", {}, result.dice ? percent(y.toDouble() / 100, isCertain) : printed(result, y))];
    }
    const unit = this.of?.selectedOptions[0]?.dataset.unit ?? box.querySelector(".unit")?.textContent ?? "";
    const digits = Math.max(result.dice ? 4 : 6, `${y.abs().floor()}`.length + 2);
    return [element("b", {}, spaced(y.rounded(digits))), ` ${unit} ${result.dice ? say("mean") : ""}`.trimEnd()];
  }
}
