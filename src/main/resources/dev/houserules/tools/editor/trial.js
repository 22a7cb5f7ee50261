// The rule on the admin's figures: its results side by side, and its curve.

/** By rule. @type {Record<string, {figures?: Record<string, string>, axis?: string, result?: string}>} */
const trials = JSON.parse(sessionStorage.getItem("houserules-trials") ?? "{}");
let figuresShape = "";
let trialShown = "";
/** @type {InstanceType<typeof uPlot> | undefined} */
let plot;

const trialKey = () => `${here.set} ${here.rule}`;

/** @param {(typeof trials)[string]} changes */
function changeTrial(changes) {
  trials[trialKey()] = { ...trials[trialKey()], ...changes };
  sessionStorage.setItem("houserules-trials", JSON.stringify(trials));
  refresh();
}

/** @param {string} side */
const sideName = (side) => (side === "parent" ? (preview?.parent ?? "") : say(`side.${side}`));

/** @param {Preview} answer */
function showTrial(answer) {
  const trial = answer.trial;
  trialShown = trialKey();
  byId("trial").inert = false;
  byId("trial").hidden = byId("results").hidden = !trial;
  fill(byId("trial-title"), answer.rules.find((rule) => rule.name === here.rule)?.title ?? here.set);
  if (!trial) return;
  showFigures(trial);
  showResults(trial, answer.loads);
  showCurve(trial);
}

/** @param {Trial} trial */
function showFigures(trial) {
  const shape = JSON.stringify([trialKey(), trial.inputs.map((input) => ({ ...input, value: "" }))]);
  const controls = trial.inputs.map(figureControl);
  // Until the admin types some, the figures are the rule's sample, which an edit can change.
  const isShown = trial.inputs.every((input, i) => figureField(input.name)?.value === controls[i].value);
  if (shape === figuresShape && isShown) return;
  figuresShape = shape;
  const read = () =>
    changeTrial({ figures: Object.fromEntries(controls.map((control) => [control.name, control.value])) });
  const boxes = trial.inputs.map((input, i) => {
    controls[i].name = input.name;
    controls[i].oninput = read;
    return Object.assign(labelled(input.title, controls[i]), { title: input.help });
  });
  const isMain = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    trial.inputs[i].value !== "" || trial.inputs[i].default === undefined;
  const others = boxes.filter((box, i) => !isMain(box, i));
  fill(
    byId("figures"),
    boxes.length && el("h3", {}, say("figures")),
    el("div", { className: "boxes" }, ...boxes.filter(isMain)),
    others.length &&
      el(
        "details",
        {},
        el("summary", {}, counted("figures.more", others.length)),
        el("div", { className: "boxes" }, ...others),
      ),
  );
}

/** @param {string} name @returns {HTMLInputElement | null} */
const figureField = (name) => byId("figures").querySelector(`[name="${CSS.escape(name)}"]`);

/** @param {Figure} input */
function figureControl(input) {
  /** @type {Record<string, string> | undefined} */
  const options = input.bool ? { false: say("false"), true: say("true") } : input.options;
  // A value that is no longer among them is still the one that was tried.
  const chosen = input.value || (input.default ?? "");
  return options
    ? chooser(Object.entries({ ...options, [chosen]: options[chosen] ?? chosen }), chosen)
    : el("input", { value: input.value, placeholder: input.default ?? "", autocomplete: "off" });
}

/** @param {Trial} trial @param {boolean} loads */
function showResults(trial, loads) {
  if (!trial.sides) {
    fill(byId("results"), soft(say(settledPreview ? "too_slow" : "working")));
    return;
  }
  // An edit that has a mistake has no result, and the saved one must not pass for it.
  /** @type {Outcome[]} */
  const sides = loads || !hasDrafts() ? trial.sides : [...trial.sides, { side: "edited" }];
  const shown = trial.results.filter(
    (result) => !result.name.includes(".") || sides.some((side) => (side.values?.[result.name]?.text ?? "0") !== "0"),
  );
  const kinds = new Set(sides.flatMap((side) => Object.values(side.values ?? {}).map((value) => value.kind)));
  const failures = Map.groupBy(
    sides.filter((side) => side.problem),
    (side) => side.problem?.message.replace(/ \(.*/, ""),
  );
  fill(
    byId("results"),
    el(
      "table",
      {},
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("td"),
          ...sides.map((side) => el("th", { scope: "col", className: side.side }, sideName(side.side))),
        ),
      ),
      el("tbody", {}, ...shown.map((result) => resultRow(result, sides))),
    ),
    kinds.has("estimate") ? soft(say("estimate", trial.rolls)) : kinds.has("mean") && soft(say("mean")),
    ...[...failures.values()].map((alike) =>
      problemList(alike.at(-1)?.problem && [/** @type {Problem} */ (alike.at(-1)?.problem)]),
    ),
  );
  fitResults();
}

/** Long figures go under their titles, or the edit's own column would be the one out of sight. */
function fitResults() {
  const host = byId("results");
  const table = host.querySelector("table");
  table?.classList.remove("tight");
  table?.style.setProperty("--sides", String(table.rows[0].cells.length - 1));
  table?.classList.toggle("tight", host.scrollWidth > host.clientWidth);
}

/** @param {Trial["results"][number]} result @param {Outcome[]} sides */
function resultRow(result, sides) {
  const values = sides.map((side) => side.values?.[result.name]);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, result.title || say("result"), result.unit && el("small", {}, ` ${result.unit}`)),
    ...values.map((value, i) =>
      el(
        "td",
        { className: `${sides[i].side} ${i > 0 && value && value.text !== values[i - 1]?.text ? "differs" : ""}` },
        value ? (value.kind === "estimate" ? "≈ " : "") + readable(value.text) : "—",
      ),
    ),
  );
}

/** @param {Trial} trial */
function showCurve(trial) {
  /** @param {string} name */
  const titleOf = (name) => trial.inputs.find((input) => input.name === name)?.title ?? name;
  /** @param {string} id */
  const select = (id) => /** @type {HTMLSelectElement} */ (byId(id));
  byId("curve-choices").hidden = !trial.axis;
  chooser(
    trial.axes.map((name) => [name, titleOf(name)]),
    trial.axis,
    select("curve-axis"),
  );
  chooser(
    trial.results.map((result) => [result.name, result.title || say("result")]),
    trial.result,
    select("curve-result"),
  );
  /** @type {HTMLElement} */ (select("curve-result").parentElement).hidden = trial.results.length < 2;
  plot?.destroy();
  plot = undefined;
  const host = byId("curve");
  host.hidden = !trial.axis;
  host.ariaLabel = `${say("curve.along")} ${titleOf(trial.axis ?? "")}`;
  fill(host, !trial.curve && soft(say(settledPreview ? "too_slow" : "working")));
  if (!trial.curve || !host.clientWidth) return;
  /** @param {string} name */
  const colour = (name) => getComputedStyle(host).getPropertyValue(`--${name}`);
  const brief = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 4 });
  const full = new Intl.NumberFormat(language, { maximumSignificantDigits: 10 });
  const value = (/** @type {unknown} */ _, /** @type {number | null} */ number) =>
    number === null ? "" : full.format(number);
  /** @type {import("uplot").Axis} */
  const axis = {
    stroke: colour("soft"),
    grid: { stroke: colour("line"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(brief.format),
  };
  const lines = Object.entries(trial.curve.lines);
  plot = new uPlot(
    {
      width: host.clientWidth,
      height: 190,
      scales: { x: { time: false } },
      axes: [
        { ...axis, size: 26 },
        { ...axis, size: 52 },
      ],
      cursor: { drag: { x: false } },
      series: [
        { label: titleOf(trial.axis ?? ""), value },
        ...lines.map(([side]) => ({
          label: sideName(side),
          value,
          stroke: colour(side),
          width: { parent: 6, saved: 2.5 }[side] ?? 2.5,
          alpha: side === "parent" ? 0.35 : 1,
          dash: side === "edited" ? [7, 4] : [],
          points: { show: false },
        })),
      ],
    },
    [trial.curve.x, ...lines.map(([, line]) => line)],
    host,
  );
}
