// The rules of the set, searched and marked by where they come from.

let listedAt = "";

function showRuleList() {
  const words = folded(controlById("search").value)
    .split(/[\s_'’]+/)
    .filter(Boolean);
  const all = preview?.rules ?? [];
  /** @param {string} text */
  const holdsWords = (text) => words.every((word) => folded(text).includes(word.replace(/(?<=...)s$/, "")));
  const found = all
    .filter((rule) => !controlById("only-changed").checked || rule.unsaved || !["", "inherited"].includes(rule.kind))
    .filter((rule) => holdsWords(`${rule.name} ${rule.title} ${rule.topic} ${rule.text}`));
  // A search puts first the rules that it names.
  const groups = words.length
    ? new Map([
        ["", found.toSorted((a, b) => Number(holdsWords(b.name + b.title)) - Number(holdsWords(a.name + a.title)))],
      ])
    : Map.groupBy(found, (rule) => rule.topic);
  fill(
    byId("rule-list"),
    ...[...groups].flatMap(([topic, rules]) => [topic && el("h3", {}, topic), el("ul", {}, ...rules.map(ruleLink))]),
    found.length === 0 && all.length > 0 && soft(say("search.nothing")),
  );
  // The list is one stop for Tab, and the arrows go through it.
  const stop = document.getElementById(`rule-${here.rule}`) ?? byId("rule-list").querySelector("a");
  if (stop) stop.tabIndex = 0;
  if (listedAt !== here.rule) document.getElementById(`rule-${here.rule}`)?.scrollIntoView({ block: "nearest" });
  listedAt = here.rule;
}

/** @param {ListedRule} rule */
function ruleLink(rule) {
  return el(
    "li",
    {},
    el(
      "a",
      {
        id: `rule-${rule.name}`,
        href: addressOf({ rule: rule.name }),
        ariaCurrent: rule.name === here.rule ? "page" : null,
        className: rule.kind,
        tabIndex: -1,
      },
      el("span", {}, rule.title),
      rule.unsaved
        ? badge(say("unsaved"), "unsaved")
        : !["", "inherited"].includes(rule.kind) && badge(say(`kind.${rule.kind}`), rule.kind),
    ),
  );
}

/** The arrows go from the search box through the list, and Enter goes on to a rule's form. @param {KeyboardEvent} event */
function walkRuleList(event) {
  const stops = [byId("search"), ...byId("rule-list").querySelectorAll("a")];
  const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  if (at >= 0 && stops[1] && event.key === "Enter") {
    event.preventDefault();
    stops[at || 1].click();
    byId("middle").focus();
  } else if (at >= 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    event.preventDefault();
    stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  }
}
