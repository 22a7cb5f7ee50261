// On a narrow screen a sheet's results are below its fields. Those that last changed stay in view above them.

const PEEKED_ROWS = 3;

class Peek {
  /** @type {Map<HTMLElement, string>} */
  texts = new Map();
  /** @type {HTMLElement[]} */
  latest = [];

  /**
   * @param {HTMLElement} root
   * @param {Side[]} sides
   */
  constructor(root, sides) {
    this.box = partOf(root, ".peek");
    this.sides = sides;
    this.box.hidden = false;
    partOf(this.box, "button").addEventListener("click", () => {
      partOf(root, ".answers").focus({ preventScroll: true });
      partOf(root, ".answers").scrollIntoView();
    });
  }

  /** @param {HTMLElement[]} rows those of the table, as they now are */
  show(rows) {
    const shown = rows.filter((row) => !row.hidden && row.querySelector(".value"));
    // While a field holds a mistake every result is a dash, which tells nothing of what the field changes.
    if (present(this.sides.at(-1)).inputs) {
      const before = this.texts;
      this.texts = new Map(
        shown.map((row) => [
          row,
          partsOf(row, ".value")
            .map((value) => value.textContent)
            .join("|"),
        ]),
      );
      this.latest = [...new Set([...shown.filter((row) => before.get(row) !== this.texts.get(row)), ...this.latest])];
    }
    const picked = [...new Set([...this.latest, ...shown])].filter((row) => shown.includes(row)).slice(0, PEEKED_ROWS);
    const labels = this.sides.map(({ tone, label }) =>
      element("th", { className: tone }, this.sides.length > 1 ? label : say("result")),
    );
    partOf(this.box, "table").replaceChildren(
      element("tr", {}, element("td", {}), ...labels),
      ...shown.filter((row) => picked.includes(row)).map((row) => this.line(row)),
    );
  }

  /** @param {HTMLElement} row */
  line(row) {
    const { title = "", unit = "", result } = row.dataset;
    const cells = partsOf(row, ".value").map((value, i) => {
      const { tone, figures, rule } = this.sides[i];
      const isMean =
        (figures.get(`${result}`)?.outcomes.length ?? 0) > 1 && !rule.results.find(({ name }) => name === result)?.bool;
      const after = value.querySelector(".digits") && unit ? ` ${unit}` : "";
      return element(
        "td",
        { className: tone },
        isMean ? "≈ " : "",
        ...value.cloneNode(true).childNodes,
        element("span", { className: "unit" }, after),
      );
    });
    return element("tr", {}, element("td", { className: partOf(row, "th").className }, title), ...cells);
  }
}
