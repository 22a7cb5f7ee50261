// Builds the page: the summary, then one section for each rule.

/** @param {"a" | "b"} name */
const side = (name) => el("span", { class: `side ${name}` }, `${name.toUpperCase()}: ${report[name]}`);
/** @param {...string} names */
const keys = (...names) =>
  el(
    "p",
    {},
    names.map((name) => el("span", { class: `key ${name}` }, words[name])),
  );

function summary() {
  /**
   * @param {Finding} rule
   * @param {string} text
   */
  const amount = (rule, text) => el("td", { class: "number" }, text && rule.unit ? `${text} ${rule.unit}` : text);
  /**
   * @param {Finding} rule
   * @param {string} name
   * @param {number} count
   */
  const share = (rule, name, count) =>
    el("span", { class: name, title: `${count} ${words[name]}`, style: `width: ${(100 * count) / rule.points}%` });
  /** @param {Finding} rule */
  const row = (rule) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("a", { href: `#rule-${rule.name}` }, rule.title)),
      el("td", { class: "number" }, rule.changed),
      el(
        "td",
        { class: "direction" },
        el(
          "div",
          { class: "share" },
          share(rule, "lower", rule.down),
          share(rule, "failed", rule.failed),
          share(rule, "higher", rule.up),
        ),
      ),
      amount(rule, rule.meanGap),
      amount(rule, rule.largestGap),
    );
  const head = [
    ["rule", ""],
    ["changed", "number"],
    ["direction", "direction"],
    ["mean_gap", "number"],
    ["largest_gap", "number"],
  ];
  const failures = report.rules.some((rule) => rule.failed > 0) ? ["failed"] : [];
  return el(
    "div",
    { class: "scroll" },
    el(
      "table",
      { class: "summary" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          head.map(([word, style]) => el("th", { scope: "col", class: style }, words[word])),
        ),
      ),
      el("tbody", {}, report.rules.map(row)),
    ),
    keys("lower", "higher", ...failures),
  );
}

/**
 * Both texts, with the words that they do not share marked: a longest common subsequence.
 * @param {string} first
 * @param {string} second
 */
function marked(first, second) {
  const [a, b] = [first, second].map((text) => text.match(/\s*(?:[\p{L}\p{N}_.]+|\S)/gu) ?? []);
  /**
   * @param {number} i
   * @param {number} j
   */
  const same = (i, j) => a[i].trim() === b[j].trim();
  const shared = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      shared[i][j] = same(i, j) ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  const [left, right] = [el("code", {}), el("code", {})];
  /**
   * @param {HTMLElement} code
   * @param {"del" | "ins"} tag
   * @param {string} word
   */
  const mark = (code, tag, word) => {
    if (code.lastChild instanceof Element && code.lastChild.localName === tag) return code.lastChild.append(word);
    code.append(word.slice(0, word.search(/\S/)), el(tag, {}, word.trim()));
  };
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    if (i < a.length && j < b.length && same(i, j)) {
      left.append(a[i++]);
      right.append(b[j++]);
    } else if (j === b.length || (i < a.length && shared[i + 1][j] >= shared[i][j + 1])) {
      mark(left, "del", a[i++]);
    } else {
      mark(right, "ins", b[j++]);
    }
  }
  return [left, right];
}

/** @param {Finding} rule */
function formulas(rule) {
  /** @param {Line} line */
  const cells = (line) => {
    if (line.note) return [el("td", { colspan: 2 }, line.note)];
    const texts = line.differs ? marked(line.a, line.b) : [el("code", {}, line.a), el("code", {}, line.b)];
    return texts.map((text, i) => el("td", { "data-side": "AB"[i] }, text));
  };
  /** @param {Line} line */
  const row = (line) =>
    el(
      "tr",
      { class: line.differs ? "" : "same" },
      el("th", { scope: "row" }, el("code", {}, line.name), el("small", {}, line.title)),
      cells(line),
    );
  return el(
    "table",
    { class: "text" },
    el(
      "thead",
      {},
      el("tr", {}, el("th", {}), el("th", { scope: "col" }, side("a")), el("th", { scope: "col" }, side("b"))),
    ),
    el("tbody", {}, rule.lines.map(row)),
  );
}

/**
 * A figure that shows whichever of the options the reader picks.
 * @template T
 * @param {string} kind
 * @param {string} caption
 * @param {T[]} options
 * @param {(option: T) => string} nameOf
 * @param {(option: T) => Node[]} draw
 */
function picker(kind, caption, options, nameOf, draw) {
  const select = el(
    "select",
    {},
    options.map((option) => el("option", {}, nameOf(option))),
  );
  const body = el("div", {});
  const show = () => body.replaceChildren(...draw(options[select.selectedIndex]));
  select.addEventListener("change", show);
  show();
  return el("figure", { class: kind }, el("figcaption", {}, el("label", {}, `${caption} `, select)), body);
}

/** @param {Finding} rule */
function charts(rule) {
  const { held, curves: along, heat, odds } = rule.charts;
  const result = withUnit(rule.dice ? words.mean_of : words.result, rule.unit);
  /** @param {...number} moving */
  const others = (...moving) => {
    const fixed = held.filter((text, input) => text && !moving.includes(input));
    return el("p", {}, fixed.length ? `${words.held} ${fixed.join(" · ")}` : "");
  };
  const all = [];
  if (along.length) {
    /** @param {Curve} curve */
    const draw = (curve) => [
      curve.x ? curves(curve, curve.x, result) : pairedBars(curve, curve.title, result),
      others(curve.input),
    ];
    all.push(picker("along", words.curve, along, (curve) => curve.title, draw));
  }
  if (heat.length) {
    /** @param {HeatMap} map */
    const draw = (map) => [heatMap(map), keys("lower", "higher"), others(map.x.input, map.y.input)];
    const caption = words.heat.replace(")", rule.unit ? `, ${rule.unit})` : ")");
    all.push(picker("over", caption, heat, (map) => `${map.x.title} ${words.and} ${map.y.title}`, draw));
  }
  if (odds) {
    const bars = pairedBars(odds, withUnit(words.result, rule.unit), words.chance);
    all.push(
      el(
        "figure",
        { class: "odds" },
        el("figcaption", {}, words.odds),
        bars,
        el("p", {}, `${words.held} ${odds.where}`),
      ),
    );
  }
  return el("div", { class: "charts" }, all);
}

/** @param {Finding} rule */
function section(rule) {
  return el(
    "section",
    { id: `rule-${rule.name}` },
    el("h2", {}, rule.title, " ", rule.title === rule.name ? "" : el("small", {}, el("code", {}, rule.name))),
    rule.why ? [el("p", { class: "why" }, rule.why)] : [],
    el(
      "ul",
      {},
      rule.effects.map((effect) => el("li", {}, effect)),
    ),
    rule.error ? [el("p", {}, el("code", {}, rule.error))] : [],
    formulas(rule),
    charts(rule),
    el("a", { href: "#top", class: "soft" }, words.top),
  );
}

/**
 * @param {string} name
 * @param {string[]} rules
 */
const lone = (name, rules) => (rules.length ? [el("p", {}, `${words.only_in} ${name}: ${rules.join(", ")}`)] : []);

document.title += `: ${report.a} → ${report.b}`;
document
  .querySelector("main")
  ?.append(
    el("p", {}, side("a"), " ", side("b")),
    report.rules.length ? summary() : el("p", {}, words.nothing),
    ...lone("A", report.onlyInA),
    ...lone("B", report.onlyInB),
    report.unchanged.length
      ? el(
          "details",
          {},
          el("summary", {}, `${words.unchanged} (${report.unchanged.length})`),
          el("code", {}, report.unchanged.join(", ")),
        )
      : "",
    ...report.rules.map(section),
  );
