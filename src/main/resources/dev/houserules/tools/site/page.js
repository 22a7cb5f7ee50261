// What the page's scripts share. Text only ever reaches the page as text nodes.

/** @typedef {Record<"name" | "path" | "title" | "badge" | "tone" | "terms" | "prose", string>} Entry */
/** @typedef {{ title: string, rules: Entry[] }} Topic */

/**
 * The words and the contents in the page's language, which its own script fills in.
 * @type {{ words: Record<string, string>, topics: Topic[], report: string, calendar: SiteCalendar | null }}
 */
const site = { words: {}, topics: [], report: "", calendar: null };

/**
 * @param {string} key
 * @param {...(string | number)} fillers
 */
function say(key, ...fillers) {
  return site.words[key].replace(/\{(\d)}/g, (_, i) => `${fillers[i]}`);
}

/** @param {Printable} number */
function localised(number) {
  return `${number}`.replace(".", site.words.decimal_mark);
}

/**
 * For a number in a sentence: thin spaces are where a narrow screen breaks it.
 * @param {Printable} number
 */
function inGroups(number) {
  return localised(`${number}`.replace(/^-?\d{5,99}(?!\d)/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, "\u2009")));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function partsOf(root, selector) {
  return [...root.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * For an element that the template always has.
 * @param {ParentNode} root
 * @param {string} selector
 */
function partOf(root, selector) {
  return present(partsOf(root, selector)[0]);
}

/**
 * Thousands are spaced and far decimals shrunk by style alone, so that a copied number can be pasted anywhere.
 * @param {string} number
 */
function spaced(number) {
  const [, whole, decimals, rest] = present(/^(-?\d+)(\.0*\d{1,3}|)(.*)$/.exec(number));
  const groups = whole.length > 4 && whole.length < 100 ? whole.split(/\B(?=(?:\d{3})+$)/) : [whole];
  const parts = [...groups.map((group) => element("span", {}, group)), localised(decimals), element("small", {}, rest)];
  return element("span", { className: "digits" }, ...parts);
}

/** Not every browser lets the keyboard reach a formula or a table that scrolls. */
function markScrollers() {
  for (const box of partsOf(document, ".scroll")) {
    if (box.scrollWidth > box.clientWidth + 1) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

addEventListener("load", markScrollers);

// Following the link would replace a calculator's inputs in the address.
addEventListener("DOMContentLoaded", () => {
  partOf(document, ".skip").addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(partOf(document, "main"), { tabIndex: -1 }).focus();
  });
});
