// What the page's scripts share. Text only ever reaches the page as text nodes.

/** The words and the contents in the page's language, which its own script fills in. */
const site = { words: {}, topics: [] };

function say(key, ...fillers) {
  return site.words[key].replace(/\{(\d)}/g, (_, i) => fillers[i]);
}

function localised(number) {
  return `${number}`.replace(".", site.words.decimal_mark);
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Thousands are spaced and far decimals shrunk by style alone, so that a copied number can be pasted anywhere. */
function spaced(number) {
  const [, whole, decimals, rest] = /^(-?\d+)(\.0*\d{1,3}|)(.*)$/.exec(number);
  const groups = whole.length > 4 && whole.length < 100 ? whole.split(/\B(?=(?:\d{3})+$)/) : [whole];
  const parts = [...groups.map((group) => element("span", {}, group)), localised(decimals), element("small", {}, rest)];
  return element("span", { className: "digits" }, ...parts);
}

/** Not every browser lets the keyboard reach a formula or a table that scrolls. */
function markScrollers() {
  for (const box of document.querySelectorAll(".scroll")) {
    if (box.scrollWidth > box.clientWidth + 1) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

addEventListener("load", markScrollers);
addEventListener("resize", markScrollers);

// Following the link would replace a calculator's inputs in the address.
addEventListener("DOMContentLoaded", () => {
  document.querySelector(".skip").addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(document.querySelector("main"), { tabIndex: -1 }).focus();
  });
});
