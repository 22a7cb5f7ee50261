// The search box, and the list of rules beside a rule's page.

const MOST_FOUND = 12;

/**
 * @param {Entry} entry
 * @param {...Node} more
 */
function linkTo(entry, ...more) {
  const link = element("a", { href: document.body.dataset.root + entry.path }, entry.title);
  if (entry.badge) link.append(" ", element("span", { className: `badge ${entry.tone}` }, entry.badge));
  link.append(...more);
  return link;
}

/** @param {HTMLElement} root */
function startSearch(root) {
  const box = present(root.querySelector("input"));
  const list = partOf(root, "ul");
  const show = () => {
    const found = search(box.value);
    const items = found
      .slice(0, MOST_FOUND)
      .map((entry) => element("li", {}, linkTo(entry, element("small", {}, entry.topic))));
    const rest =
      found.length === 0
        ? say("nothing_found")
        : found.length > MOST_FOUND
          ? say("more_found", found.length - MOST_FOUND)
          : "";
    if (found[0]?.missed) items.unshift(element("li", { className: "rest" }, say("nearest_found")));
    list.replaceChildren(...items, ...(rest ? [element("li", { className: "rest" }, rest)] : []));
    list.hidden = box.value.trim() === "";
    partOf(root, "[role=status]").textContent = list.hidden ? "" : say("found", found.length);
  };
  box.addEventListener("input", show);
  root.addEventListener("keydown", (event) => {
    /** @type {HTMLElement[]} */
    const stops = [box, ...(list.hidden ? [] : list.querySelectorAll("a"))];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      event.preventDefault();
      const here = event.target instanceof HTMLElement ? stops.indexOf(event.target) : -1;
      stops.at((here + by) % stops.length)?.focus();
    } else if (event.key === "Enter" && event.target === box) {
      stops[1]?.click();
    } else if (event.key === "Escape") {
      box.value = "";
      box.focus();
      show();
    }
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      list.hidden = !(target instanceof Node && root.contains(target)) || box.value.trim() === "";
    });
  }
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input[type=text], input[type=search]");
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !isTyping) {
      event.preventDefault();
      box.focus();
    }
  });
  root.hidden = false;
}

/**
 * Built here, so that a set of thousands of rules does not repeat its list in every page.
 * @param {HTMLElement} nav
 */
function fillSidebar(nav) {
  /** @param {Entry} entry */
  const isHere = (entry) => entry.path === nav.dataset.page;
  /** @param {Entry} entry */
  const item = (entry) => {
    const link = linkTo(entry);
    if (isHere(entry)) link.setAttribute("aria-current", "page");
    return element("li", {}, link);
  };
  /** @param {Topic} topic */
  const section = (topic) => {
    const open = topic.rules.some(isHere) || site.topics.length <= 4;
    return element(
      "details",
      { open },
      element("summary", {}, topic.title),
      element("ul", {}, ...topic.rules.map(item)),
    );
  };
  nav.append(...site.topics.map(section));
}

addEventListener("DOMContentLoaded", () => {
  startSearch(partOf(document, ".search"));
  partsOf(document, ".sidebar").forEach(fillSidebar);
});
