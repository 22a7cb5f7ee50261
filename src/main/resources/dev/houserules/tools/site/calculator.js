// Works out each side's results as the player types.

class Calculator {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.sides = partsOf(root, "[data-rule]").map((box) => new Side(box));
    const inputs = this.sides.flatMap((side) => side.rule.inputs);
    this.fields = new Fields(root, new Map(inputs.map((input) => [input.name, input])));
    this.results = root.matches(".several") ? new ResultTable(root, this.sides) : new ResultBoxes(this.sides);
    partOf(root, ".inputs").addEventListener("input", () => this.changed());
    root.querySelector(".charted")?.addEventListener("input", () => this.drawOdds());
    addEventListener("hashchange", () => this.followLink());
    this.on(".share", () => this.share());
    this.on(".roll", () => this.roll());
    this.on(".reset", () => {
      this.fields.reset();
      this.changed();
    });
    this.followLink();
  }

  /**
   * @param {string} button
   * @param {() => void} action
   */
  on(button, action) {
    this.root.querySelector(button)?.addEventListener("click", action);
  }

  followLink() {
    if (location.hash.includes("=")) {
      this.fields.reset();
      const refused = this.fields.follow(location.hash);
      this.tell(refused.length > 0 ? say("link_refused", refused.join(", ")) : "");
    }
    this.update();
  }

  changed() {
    this.tell("");
    this.update();
    history.replaceState(null, "", this.fields.link());
  }

  update() {
    /** @type {Map<string, string>} */
    const mistakes = new Map();
    // The last side is the site's own set: what only another one refuses is not the player's mistake.
    for (const side of this.sides) side.read(this.fields, side === this.sides.at(-1) ? mistakes : new Map());
    this.fields.mark(mistakes);
    for (const side of this.sides) side.update(say(mistakes.size > 0 ? "check_fields" : "not_in_this_set"));
    this.results.show();
    this.drawOdds();
    const other = partOf(document, "a[hreflang]");
    if (other instanceof HTMLAnchorElement) other.hash = this.fields.link();
    pointReportLink(this.fields.link());
  }

  drawOdds() {
    const name = this.results.charted();
    const result = this.sides.flatMap((side) => side.rule.results).find((each) => each.name === name);
    const charted = this.sides
      .map(({ label, tone, figures }) => ({ label, tone, outcomes: figures.get(name ?? "")?.outcomes ?? [] }))
      .filter((side) => side.outcomes.length > 0);
    this.root
      .querySelector(".odds")
      ?.replaceChildren(result && charted.length > 0 ? oddsChart(charted, (value) => printed(result, value)) : "");
  }

  roll() {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    this.tell(this.results.showRolls(this.sides.map((side) => side.roll(seed))));
  }

  async share() {
    history.replaceState(null, "", this.fields.link());
    try {
      await navigator.clipboard.writeText(location.href);
      this.tell(say("copied"));
    } catch {
      this.tell(say("copy_this", location.href));
    }
  }

  /** @param {string} text */
  tell(text) {
    partOf(this.root, ".status").textContent = text;
  }
}

addEventListener("DOMContentLoaded", () => {
  for (const root of partsOf(document, ".calculator")) {
    if (partsOf(root, "[data-rule]").every((box) => rules.has(present(box.dataset.rule)))) new Calculator(root);
    else partOf(root, ".status").textContent = say("stale");
  }
});
