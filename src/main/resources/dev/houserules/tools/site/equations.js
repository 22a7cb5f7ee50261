// Browsers cannot break MathML into lines. An equation that is too wide is drawn again in HTML, which they can.

/**
 * The same tree, with a class for each tag.
 * @param {Element} node
 * @returns {HTMLElement}
 */
function inHtml(node) {
  const isToken = node.matches("mi, mn, mo, mtext");
  const parts = isToken ? [...node.childNodes].map((part) => part.cloneNode(true)) : [...node.children].map(inHtml);
  const drawn = element("span", { className: `${node.localName} ${node.className}` }, ...parts);
  if (node.matches("mo[form=infix]")) drawn.classList.add(node.matches("[separator]") ? "separator" : "infix");
  if (node.matches("mo:is([form=postfix], [separator])")) drawn.classList.add("closing");
  if (node.matches("mfrac")) {
    drawn.prepend(element("span", { className: "over" }, element("span", { className: "numerator" }, parts[0])));
  }
  return drawn;
}

/**
 * A screen reader keeps the MathML, and the keyboard gets the links that can be seen.
 * @param {Element} math
 */
function redraw(math) {
  const drawn = element("span", { className: "drawn", ariaHidden: "true" }, ...[...math.children].map(inHtml));
  for (const link of math.querySelectorAll("a")) link.tabIndex = -1;
  math.replaceWith(drawn);
  drawn.after(element("span", { className: "unseen" }, math));
}

function fitEquations() {
  partsOf(document, ".equation .scroll")
    .filter((box) => box.scrollWidth > box.clientWidth)
    .flatMap((box) => box.querySelector(":scope > math") ?? [])
    .forEach(redraw);
  markScrollers();
}

addEventListener("DOMContentLoaded", fitEquations);
addEventListener("resize", fitEquations);
