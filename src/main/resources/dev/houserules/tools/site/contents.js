// The search box, and the list of rules beside a rule's page.

const MOST_FOUND = 12;

function linkTo(entry, ...more) {
  const link = element("a", { href: document.body.dataset.root + entry.path }, entry.title);
  if (entry.badge) link.append(" ", element("span", { className: `badge ${entry.tone}` }, entry.badge));
  link.append(...more);
  return link;
}

/** The rules that hold every word, those with more of them in the title first. */
function search(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const hits = (text) => words.filter((word) => folded(text).includes(word)).length;
  return site.topics
    .flatMap((topic) => topic.rules.map((entry) => ({ ...entry, topic: topic.title })))
    .filter((entry) => hits(`${entry.title} ${entry.topic} ${entry.badge} ${entry.keywords}`) === words.length)
    .sort((a, b) => hits(b.title) - hits(a.title));
}

function startSearch(root) {
  const box = root.querySelector("input");
  const list = root.querySelector("ul");
  const show = () => {
    const found = search(box.value);
    const items = found.slice(0, MOST_FOUND).map((entry) => element("li", {}, linkTo(entry, element("small", {}, entry.topic))));
    const rest = found.length === 0 ? say("nothing_found") : found.length > MOST_FOUND ? say("more_found", found.length - MOST_FOUND) : "";
    list.replaceChildren(...items, ...(rest ? [element("li", { className: "rest" }, rest)] : []));
    list.hidden = box.value.trim() === "";
    root.querySelector("[role=status]").textContent = list.hidden ? "" : say("found", found.length);
  };
  box.addEventListener("input", show);
  root.addEventListener("keydown", (event) => {
    const stops = [box, ...(list.hidden ? [] : list.querySelectorAll("a"))];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + by) % stops.length).focus();
    } else if (event.key === "Enter" && event.target === box) {
      stops[1]?.click();
    } else if (event.key === "Escape") {
      box.value = "";
      box.focus();
      show();
    }
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => (list.hidden = !root.contains(event.target) || box.value.trim() === ""));
  }
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.matches("input[type=text], input[type=search]")) {
      event.preventDefault();
      box.focus();
    }
  });
  root.hidden = false;
}

/** Built here, so that a set of thousands of rules does not repeat its list in every page. */
function fillSidebar(nav) {
  const isHere = (entry) => entry.path === nav.dataset.page;
  const item = (entry) => {
    const link = linkTo(entry);
    if (isHere(entry)) link.setAttribute("aria-current", "page");
    return element("li", {}, link);
  };
  const section = (topic) => {
    const open = topic.rules.some(isHere) || site.topics.length <= 4;
    return element("details", { open }, element("summary", {}, topic.title), element("ul", {}, ...topic.rules.map(item)));
  };
  nav.append(...site.topics.map(section));
}

addEventListener("DOMContentLoaded", () => {
  startSearch(document.querySelector(".search"));
  document.querySelectorAll(".sidebar").forEach(fillSidebar);
});
