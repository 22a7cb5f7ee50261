// Builds the page: the summary, then one section for each rule.

/** @param {"a" | "b"} name */
const side = (name) => el("span", { class: `side ${name}` }, `${name.toUpperCase()}${words.colon} ${report[name]}`);
/** @param {...string} names */
const keys = (...names) =>
  el(
    "p",
    {},
    names.map((name) => el("span", { class: `key ${name}` }, words[name])),
  );

/**
 * So that no line starts with a percent sign, or with a French colon or quote.
 * @param {string} text
 */
const unbroken = (text) =>
  text
    .split(/(\S{1,20}(?: [%;:»]\S?)+|« \S{1,20})/)
    .map((part, i) => (i % 2 ? el("span", { class: "unbroken" }, part) : part));

function summary() {
  /** @param {NonNullable<Finding["shares"]>} shares */
  const direction = (shares) =>
    el(
      "div",
      { class: "share" },
      /** @type {const} */ (["lower", "failed", "higher"]).map((name) =>
        el("span", {
          class: name,
          title: `${shares[name]} ${words[name]}`,
          style: `width: ${(100 * shares[name]) / (shares.points || 1)}%`,
        }),
      ),
    );
  /** @param {Finding} rule */
  const row = (rule) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("a", { href: `#rule-${rule.name}` }, rule.title),
        rule.verdict ? [el("small", {}, rule.verdict)] : [],
      ),
      el("td", { class: "number" }, unbroken(rule.changed)),
      rule.shares ? [el("td", { class: "direction" }, direction(rule.shares))] : [],
      el("td", { class: "number" }, unbroken(rule.meanGap)),
      el("td", { class: "number" }, rule.largestGap),
    );
  const hasShares = report.rules.some((rule) => rule.shares);
  const head = [
    ["rule", ""],
    ["changed", "number"],
    ...(hasShares ? [["direction", "direction"]] : []),
    ["mean_gap", "number"],
    ["largest_gap", "number"],
  ];
  const failures = report.rules.some((rule) => rule.shares?.failed) ? ["failed"] : [];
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
    hasShares ? [el("div", { class: "direction" }, keys("lower", "higher", ...failures))] : [],
    report.rules.some((rule) => rule.meanGap.includes("%"))
      ? [el("p", { class: "remark" }, unbroken(words.points))]
      : [],
  );
}

/** @param {Cases} cases */
function source({ said, isAmiss, problems }) {
  const items = problems.map(({ place, message }) =>
    el("li", {}, place && `${place}${words.colon} `, el("span", { lang: "en" }, message)),
  );
  return el(
    "div",
    { class: isAmiss ? "cases amiss" : "cases" },
    said,
    items.length
      ? [el("details", items.length <= 5 ? { open: "" } : {}, el("summary", {}, words.rows), el("ul", {}, items))]
      : [],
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
    if (line.note) return [el("td", { colspan: 2 }, unbroken(line.note))];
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
 * A figure that shows whichever of the options the reader picks. The pick outlasts a reload.
 * @template {{ name: string, note: string }} T
 * @param {string} kind
 * @param {string} rule
 * @param {string} caption
 * @param {T[]} options
 * @param {(option: T) => Node[]} draw
 */
function picker(kind, rule, caption, options, draw) {
  const key = `${kind} ${rule}`;
  const select = el(
    "select",
    {},
    options.map(({ name }) => el("option", {}, name)),
  );
  select.selectedIndex = Math.max(
    0,
    options.findIndex(({ name }) => name === picks[key]),
  );
  const body = el("div", {});
  const show = () => {
    const option = options[select.selectedIndex];
    body.replaceChildren(...draw(option), el("p", {}, option.note));
  };
  select.addEventListener("change", () => {
    show();
    layOut(body);
    picks[key] = options[select.selectedIndex].name;
  });
  show();
  const label = options.length > 1 ? el("label", {}, `${caption} `, select) : `${caption} ${options[0].name}`;
  return el("figure", { class: kind }, el("figcaption", {}, label), body);
}

/**
 * @param {string} rule
 * @param {Charts} charts
 */
function charts(rule, { along, curves: lines, over, heat, odds, table, remarks }) {
  const all = [];
  if (lines.length) {
    all.push(picker("along", rule, along, lines, (line) => [line.x ? curves(line, line.x) : pairedBars(line)]));
  }
  if (heat.length) {
    const figure = picker("over", rule, over, heat, (map) => [heatMap(map), keys("lower", "higher")]);
    // A map of many columns takes a whole row of the page before it is cut into bands.
    const letters = heat[0].x.labels.length * Math.max(...heat[0].cells.flat().map(({ text }) => text.length + 1));
    figure.classList.toggle("wide", letters > 64);
    all.push(figure);
  }
  if (odds) {
    all.push(
      el("figure", { class: "odds" }, el("figcaption", {}, words.odds), pairedBars(odds), el("p", {}, odds.note)),
    );
  }
  if (table) all.push(el("figure", { class: "settings" }, el("figcaption", {}, words.table), figureTable(table)));
  return [...remarks.map((remark) => el("p", { class: "remark" }, remark)), el("div", { class: "charts" }, all)];
}

/** @param {Finding} rule */
function section(rule) {
  const drawn = rule.charts ? charts(rule.name, rule.charts) : [];
  return el(
    "section",
    { id: `rule-${rule.name}` },
    el("h2", {}, rule.title, " ", rule.title === rule.name ? "" : el("small", {}, el("code", {}, rule.name))),
    rule.why ? [el("p", { class: "why" }, rule.why)] : [],
    el(
      "ul",
      {},
      rule.effects.map((effect) => el("li", {}, unbroken(effect))),
    ),
    rule.error ? [el("p", {}, `${words.error} `, el("code", { lang: "en" }, rule.error))] : [],
    // Over the values of a param, the curve is what was asked for.
    rule.charts?.table ? [...drawn, formulas(rule)] : [formulas(rule), ...drawn],
    el("a", { href: "#top", class: "soft" }, words.top),
  );
}

/** @param {string[]} titles */
const listed = (titles) => titles.join(`${words.separator} `);

/**
 * @param {string} name
 * @param {string[]} rules
 */
const lone = (name, rules) =>
  rules.length ? [el("p", {}, el("strong", {}, `${words.only_in} ${name}${words.colon} `), listed(rules))] : [];

/**
 * By figure, the name of the option that the reader picked.
 * @type {Record<string, string>}
 */
const picks = {};
try {
  Object.assign(
    picks,
    JSON.parse(sessionStorage.getItem("houserules.picks") ?? "{}")[location.search + location.pathname],
  );
  addEventListener("pagehide", () =>
    sessionStorage.setItem("houserules.picks", JSON.stringify({ [location.search + location.pathname]: picks })),
  );
} catch {
  // A browser that stores nothing opens each figure on its first option.
}

document.title += `${words.colon} ${report.a} → ${report.b}`;
document
  .querySelector("main")
  ?.append(
    el("p", {}, side("a"), " ", side("b")),
    report.scope && el("p", { class: "soft" }, report.scope),
    report.cases ? source(report.cases) : "",
    report.rules.length ? summary() : el("p", { class: "nothing" }, report.nothing),
    ...lone("A", report.onlyInA),
    ...lone("B", report.onlyInB),
    report.unchanged.length
      ? el(
          "details",
          {},
          el("summary", {}, `${words.unchanged} (${report.unchanged.length})`),
          listed(report.unchanged),
        )
      : "",
    ...report.rules.map(section),
  );
layOut(document);

// A phone's address bar changes the height at every scroll.
let laidOutFor = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== laidOutFor) layOut(document);
  laidOutFor = innerWidth;
});
for (const query of ["(prefers-color-scheme: dark)", "print"]) {
  matchMedia(query).addEventListener("change", () => layOut(document));
}
