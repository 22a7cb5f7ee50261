// Works out each side's results as the player types.

// Where the odds took this long, the next ones wait for a pause in the typing.
const SLUGGISH_MILLISECONDS = 700;
const TYPING_PAUSE_MILLISECONDS = 400;

class Calculator {
  address = new Address();
  /** Whether the fields began from the player's figures, and not from a link or the example. */
  isOwn = true;
  isUntouched = true;
  isSluggish = false;
  /** @type {number | undefined} */
  timer;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.sides = partsOf(root, "[data-rule]").map((box) => new Side(box));
    const inputs = this.sides.flatMap((side) => side.rule.inputs);
    this.fields = new Fields(root, new Map(inputs.map((input) => [input.name, input])));
    this.results = root.matches(".several") ? new ResultTable(root, this.sides) : new ResultBoxes(this.sides);
    this.memory = new Memory(present(root.dataset.game));
    this.onward = new Onward(root, present(this.sides.at(-1)), (figures, then) => this.memory.edit(figures, then));
    this.curve = new Curve(partOf(document, ".curve"), this.sides, this.fields, () => this.results.options());
    partOf(root, ".inputs").addEventListener("input", ({ target }) => isControl(target) && this.typed(target.name));
    root.querySelector(".charted")?.addEventListener("input", () => this.drawOdds());
    addEventListener("hashchange", () => (location.hash === "" || this.address.link()) && this.followAddress());
    addEventListener("pageshow", ({ persisted }) => persisted && this.readMemory());
    this.on(".share", () => this.share());
    this.on(".roll", () => this.roll());
    this.on(".reset", () => this.refill(false, () => {}));
    this.on(".fill", () => this.refill(false, () => this.fields.showExample()));
    this.on(".recall", () => this.refill(true, () => this.fields.recall(this.memory.figures)));
    this.on(".forget", () => this.forget());
    this.on(".explain", () => {
      partOf(root, ".explain").setAttribute("aria-pressed", `${!root.classList.toggle("dense")}`);
    });
    this.followAddress();
  }

  /**
   * @param {string} button
   * @param {() => void} action
   */
  on(button, action) {
    this.root.querySelector(button)?.addEventListener("click", action);
  }

  /** A link shows everyone the same case, so no remembered figure joins it unless it asks. */
  followAddress() {
    this.address.cancel();
    this.isOwn = this.address.isOwn();
    this.isUntouched = true;
    this.fields.reset();
    const refused = this.fields.follow(this.address.link());
    this.tell(refused.length > 0 ? say("link_refused", refused.join(", ")) : "");
    this.update();
    this.readMemory();
  }

  readMemory() {
    this.isUntouched = true;
    this.memory.read(() => {
      const link = this.address.link();
      const isPartial = new URLSearchParams(link.slice(1)).has(AND_MINE);
      if (this.isUntouched && (this.isOwn || isPartial)) {
        const before = this.fields.link();
        this.fields.recall(this.memory.figures);
        if (isPartial) this.fields.follow(link);
        if (this.fields.link() !== before) this.update();
        // An address copied from the browser's bar must show what the page shows.
        if (this.fields.link() !== before || isPartial) this.address.write(this.fields.link(), this.isOwn);
      }
      // Figures that come from elsewhere are explained above the fields. Moving it later would shift them.
      if (this.isUntouched && this.fields.fitting(this.memory.figures).length > 0) {
        partOf(this.root, ".heading").after(partOf(this.root, ".memory"));
      }
      this.showMemory();
    });
  }

  /**
   * @param {boolean} isOwn
   * @param {() => void} fill
   */
  refill(isOwn, fill) {
    this.isOwn = isOwn;
    this.fields.reset();
    fill();
    this.changed();
    this.showMemory();
  }

  /** @param {string} name */
  typed(name) {
    this.remember(this.fields.figure(name));
    this.curve.prefer(name);
    this.changed();
  }

  /** @param {FiguresEdit["changes"]} changes */
  remember(changes) {
    this.memory.edit(changes, () => this.showMemory());
  }

  /** A link's figures are not the player's, and stay. */
  forget() {
    if (this.isOwn) {
      this.fields.reset();
      this.update();
      this.address.write("", true);
    }
    this.remember(null);
    this.tell(say("forgotten"));
  }

  showMemory() {
    const { figures, works } = this.memory;
    const { shown, others } = this.fields.markOwn(figures);
    const line = partOf(this.root, ".memory");
    line.hidden = !works || this.fields.controls.size + figures.size === 0;
    line.classList.toggle("shown", shown > 0 && others === 0);
    partOf(line, "span").textContent = say(others > 0 ? "not_yours" : shown > 0 ? "yours" : "will_remember");
    partOf(line, ".recall").hidden = others === 0;
    partOf(line, ".forget").hidden = figures.size === 0;
  }

  changed() {
    this.isUntouched = false;
    this.tell("");
    this.address.write(this.fields.link(), this.isOwn);
    if (!this.isSluggish) return this.update();
    clearTimeout(this.timer);
    this.root.setAttribute("aria-busy", "true");
    this.timer = setTimeout(() => this.update(), TYPING_PAUSE_MILLISECONDS);
  }

  update() {
    clearTimeout(this.timer);
    const start = performance.now();
    const own = present(this.sides.at(-1));
    /** @type {Map<string, string>} */
    const mistakes = new Map();
    // The last side is the site's own set: what only another one refuses is not the player's mistake.
    for (const side of this.sides) side.read(this.fields, side === own ? mistakes : new Map());
    this.fields.mark(mistakes, showWarnings(this.root, own));
    for (const side of this.sides) side.update(say(mistakes.size > 0 ? "check_fields" : "not_in_this_set"));
    this.results.show();
    this.onward.show();
    this.drawOdds();
    this.curve.show();
    const other = partOf(document, "a[hreflang]");
    if (other instanceof HTMLAnchorElement) other.hash = this.fields.link();
    pointReportLink(this.fields.link());
    if (own.inputs) this.isSluggish = own.rule.dice && performance.now() - start > SLUGGISH_MILLISECONDS;
    this.root.removeAttribute("aria-busy");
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
    if (this.root.hasAttribute("aria-busy")) this.update();
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    this.tell(this.results.showRolls(this.sides.map((side) => side.roll(seed))));
  }

  /** From the fields, as the address may lag behind them. */
  async share() {
    const link = this.address.with(this.fields.link());
    try {
      await navigator.clipboard.writeText(link);
      this.tell(say("copied"));
    } catch {
      this.tell(say("copy_this", link));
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
