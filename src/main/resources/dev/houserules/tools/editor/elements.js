// Words, and the pieces that every view is built of. Text only ever enters the page as text.

const language = localStorage.getItem("houserules-language") ?? (navigator.language.startsWith("fr") ? "fr" : "en");

/** @param {string} key @param {...(string | number)} values */
function say(key, ...values) {
  return (WORDS[language][key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** @param {string} key @param {number} count */
function counted(key, count) {
  return say(`${key}.${new Intl.PluralRules(language).select(count) === "one" ? "one" : "other"}`, count);
}

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {object} properties @param {...Child} children
 */
function el(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * The focus stays on the control that replaces the one which had it, or else in the same part of the page.
 * @template {Element} E @param {E} parent @param {...Child} children
 */
function fill(parent, ...children) {
  const focused = document.activeElement;
  const holdsFocus = focused && focused !== parent && parent.contains(focused);
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  if (holdsFocus) {
    /** @param {Element} control */
    const nameOf = (control) => control.id || control.getAttribute("name") || control.textContent;
    const same = [...parent.querySelectorAll(focused.tagName)].find((each) => nameOf(each) === nameOf(focused));
    /** @type {HTMLElement | null} */ (same ?? parent.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
  return parent;
}

/** For when the control that had the focus is gone, hidden or disabled. */
function rescueFocus() {
  if (!document.activeElement?.matches("body, :disabled, [hidden], [hidden] *, dialog:not([open]) *")) return;
  byId(here.view === "server" ? "server" : "middle").focus({ preventScroll: true });
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const controlById = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @param {string} text */
const soft = (text) => el("p", { className: "soft" }, text);
/** @param {string} text @param {string} kind */
const badge = (text, kind) => el("span", { className: `badge ${kind}` }, text);
/** @param {string} text @param {() => unknown} onclick */
const button = (text, onclick, className = "") => el("button", { type: "button", className, onclick }, text);
/** @param {string} text @param {Node} control */
const labelled = (text, control) => el("label", { className: "stacked" }, el("span", {}, text), control);

/** @param {[string, string][]} options each a value and its text @param {string} [value] */
function chooser(options, value, select = el("select")) {
  return fill(select, ...options.map(([each, text]) => el("option", { value: each, selected: each === value }, text)));
}

/** A value as the engine prints it, for reading. @param {string} text */
function readable(text) {
  if (text === "true" || text === "false") return say(text);
  return text.replace(/^(-?)(\d+)(?:\.(\d+))?(?=$| %)/, (_, sign, whole, decimals) => {
    const grouped = whole.length > 4 ? whole.replace(/\B(?=(\d{3})+$)/g, "\u202f") : whole;
    return (sign ? "−" : "") + grouped + (decimals ? (language === "fr" ? "," : ".") + decimals : "");
  });
}

/** With no capitals and no accents. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").toLowerCase();

/** @param {Problem} problem */
function problemText(problem) {
  return el(
    "div",
    { className: `problem ${problem.severity}` },
    el("strong", {}, `${say(problem.severity)} `),
    el("span", { lang: "en" }, problem.message),
    el("div", { className: "fix" }, `${say("fix")} `, el("span", { lang: "en" }, problem.fix)),
  );
}

/** Each with a link to its place, where that is a rule file. @param {Problem[]} problems */
function problemList(problems = []) {
  return el(
    "div",
    {},
    ...problems.slice(0, 30).map((problem) => {
      const text = problemText(problem);
      if (problem.file) text.append(placeLink(/** @type {Place} */ (problem)));
      return text;
    }),
  );
}

/** @param {Place} at */
const isEditable = (at) => folder.sets.some((set) => at.file.startsWith(`${set}/`)) && !at.file.includes("/releases/");

/** @param {Place} at */
function placeLink(at) {
  const text = say("place", at.file, at.line);
  return isEditable(at)
    ? el("a", { className: "place", href: addressOfPlace(at) }, text)
    : el("span", { className: "place" }, text);
}

/** @param {Turn} turn */
function turnLine(turn) {
  const given = turn.given?.length
    ? el("small", {}, ` ${turn.given.slice(0, 5).join(", ")}${turn.given.length > 5 ? "…" : ""}`)
    : null;
  return el(
    "div",
    { className: "turn" },
    `${turn.title || say("result")} `,
    el("span", { className: "values" }, `${readable(turn.before)} → `, el("strong", {}, readable(turn.after))),
    given,
  );
}

/** @param {RuleChange[]} changes */
function changeList(changes, linked = false) {
  return el(
    "ul",
    { className: "changes" },
    ...changes.map((change) =>
      el(
        "li",
        {},
        linked && change.kind !== "removed"
          ? el("a", { href: addressOf({ rule: change.rule, view: "rules" }) }, change.title)
          : el("strong", {}, change.title),
        " ",
        badge(say(`change.${change.kind}`), change.kind),
        ...(change.settings ?? []).map(turnLine),
        change.moreSettings && soft(counted("change.more", change.moreSettings)),
        change.sample && turnLine(change.sample),
      ),
    ),
  );
}

/** A line across the top, which replaces the last one of that name. @param {string} name @param {...Child} content */
function notice(name, ...content) {
  const last = document.getElementById(`notice-${name}`);
  const hadFocus = last?.contains(document.activeElement);
  last?.remove();
  if (hadFocus) rescueFocus();
  if (content.some(Boolean))
    byId("notices").append(el("div", { id: `notice-${name}`, className: "notice" }, ...content));
}

/** Says that something is done, until the next thing is. @param {...Child} content */
function announce(...content) {
  notice(
    "done",
    ...content,
    button(say("close"), () => notice("done"), "plain"),
  );
}
