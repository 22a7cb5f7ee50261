// Works out each side's result as the player types.

const PATIENCE_MILLISECONDS = 1000;
// The odds run a rule many times over, and need each run pushed alike.
const STEADY_PUSHES = [[1], [-1]];
const ALL_PUSHES = [...STEADY_PUSHES, [1, -1], [-1, 1]];

/** @param {Fault} fault */
function wordsOf(fault) {
  return say(`fault.${fault.key}`, ...fault.fillers.map(localised));
}

/**
 * Holds the value, or else a sentence that says why there is none.
 * @template T
 * @param {() => T} work
 * @returns {{ value: T, reason?: undefined } | { value?: undefined, reason: string }}
 */
function outcomeOf(work) {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Fault) return { reason: wordsOf(error) };
    // Browsers have no one name for a stack that overflows.
    if (
      error instanceof TooLong ||
      error instanceof RangeError ||
      (error instanceof Error && error.name === "InternalError")
    ) {
      return { reason: say("too_long") };
    }
    throw error;
  }
}

/**
 * @param {Num} a
 * @param {Num} b
 */
function areAlike(a, b) {
  return a.isApproximate()
    ? Math.abs(a.toDouble() - b.toDouble()) <= Math.abs(a.toDouble()) * 1e-12
    : a.key() === b.key();
}

/**
 * Whether the server, whose logarithms and powers may differ in the last bit, could answer
 * otherwise. The work gives a list of numbers.
 * @param {() => Num[]} work
 * @param {number[][]} pushes
 */
function isOnAnEdge(work, pushes) {
  const numbers = lastBits.pushed([0], work);
  /** @param {number[]} push */
  const differs = (push) => {
    const others = attempt(() => lastBits.pushed(push, work)).value;
    return others?.length !== numbers.length || !numbers.every((number, i) => areAlike(number, others[i]));
  };
  return lastBits.count > 0 && pushes.some(differs);
}

/** The result in one set. */
class Side {
  /**
   * Null while a field holds a mistake.
   * @type {Value[] | null}
   */
  inputs = null;
  /** @type {Outcome[]} */
  outcomes = [];
  /** @type {Num | null} */
  value = null;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.rule = present(rules.get(present(box.dataset.rule)));
    this.label = partOf(box, ".label").textContent;
    this.tone = present(box.dataset.tone);
  }

  /**
   * Reads the fields. Each mistake goes into the map, under its input's name.
   * @param {Fields} fields
   * @param {Map<string, string>} mistakes
   */
  read(fields, mistakes) {
    const read = this.rule.inputs.map((input) => {
      const { value, fault } = attempt(() => readInput(input, fields.text(input.name), site.words.decimal_mark));
      if (fault) mistakes.set(input.name, wordsOf(fault));
      return value;
    });
    this.inputs = read.every((value) => value !== undefined) ? read : null;
  }

  update() {
    this.outcomes = [];
    this.value = null;
    if (!this.inputs) return this.show(null, say("check_fields"));
    return this.rule.dice ? this.updateOdds(this.inputs) : this.updateValue(this.inputs);
  }

  /** @param {Value[]} inputs */
  updateValue(inputs) {
    const work = () => new Run(0n, PATIENCE_MILLISECONDS).result(this.rule, inputs);
    const { value, reason } = outcomeOf(() => lastBits.pushed([0], work));
    if (!value) return this.show(null, reason);
    this.value = this.rule.bool ? null : value;
    this.outcomes = [{ value, chance: 1 }];
    const onAnEdge = lastBits.count > 0 && outcomeOf(() => isOnAnEdge(() => [work()], ALL_PUSHES)).value;
    this.show(this.rule.bool ? this.print(value) : spaced(`${value}`), onAnEdge ? say("on_an_edge") : "");
  }

  /** @param {Value[]} inputs */
  updateOdds(inputs) {
    const work = () => Odds.of(this.rule, inputs, PATIENCE_MILLISECONDS);
    const { value: odds, reason } = outcomeOf(() => {
      const outcomes = lastBits.pushed([0], work);
      return { outcomes, mean: meanOf(outcomes) };
    });
    if (!odds) return this.show(null, reason);
    const { outcomes, mean } = odds;
    const numbers = () => work().flatMap(({ value, chance }) => [value, Num.approximate(1 + chance)]);
    const onAnEdge = lastBits.count > 0 && outcomeOf(() => isOnAnEdge(numbers, STEADY_PUSHES)).value;
    const warning = onAnEdge ? `. ${say("on_an_edge")}` : "";
    const isCertain = outcomes.length === 1;
    this.outcomes = outcomes;
    if (this.rule.bool) return this.show(percent(mean.toDouble(), isCertain), say("chance_of_yes") + warning);
    const digits = Math.min(Math.max(4, `${mean.abs().floor()}`.length + 2), PRINTED_DIGITS);
    const range = say("on_average", this.print(outcomes[0].value), this.print(present(outcomes.at(-1)).value));
    this.show(spaced(isCertain ? `${mean}` : mean.rounded(digits)), (isCertain ? say("always") : range) + warning);
  }

  /** @param {bigint} seed */
  roll(seed) {
    const { inputs } = this;
    if (!inputs) return "–";
    const { value, reason } = outcomeOf(() => new Run(seed, PATIENCE_MILLISECONDS).result(this.rule, inputs));
    return value ? this.print(value) : reason;
  }

  /** @param {Num} value */
  print(value) {
    return this.rule.bool ? say(`${value.isTrue()}`) : localised(value);
  }

  /**
   * @param {Node | string | null} value
   * @param {string} note
   */
  show(value, note) {
    this.box.classList.toggle("empty", value === null);
    partOf(this.box, ".value").replaceChildren(value ?? "–");
    partOf(this.box, ".note").textContent = note;
  }
}

class Calculator {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.sides = partsOf(root, "[data-rule]").map((box) => new Side(box));
    const inputs = this.sides.flatMap((side) => side.rule.inputs);
    this.fields = new Fields(root, new Map(inputs.map((input) => [input.name, input])));
    root.addEventListener("input", () => this.changed());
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
    for (const side of this.sides) {
      side.update();
      if (!side.inputs && mistakes.size === 0) side.show(null, say("not_in_this_set"));
    }
    this.showGap();
    const charted = this.sides.filter((side) => side.outcomes.length > 0);
    this.root
      .querySelector(".odds")
      ?.replaceChildren(charted.length > 0 ? oddsChart(charted, (value) => charted[0].print(value)) : "");
    const other = partOf(document, "a[hreflang]");
    if (other instanceof HTMLAnchorElement) other.hash = this.fields.link();
  }

  showGap() {
    const [first, last] = [this.sides[0], present(this.sides.at(-1))];
    const note = partOf(last.box, ".note");
    const [from, to] = [first.value, last.value];
    const { value: gap } = first !== last && from && to ? attempt(() => to.minus(from)) : {};
    if (!gap || note.textContent !== "") return;
    const size = gap.isWhole() ? `${gap.abs()}` : gap.abs().rounded(6);
    note.append(...(gap.signum() === 0 ? [say("no_gap")] : [gap.signum() > 0 ? "▲ +" : "▼ −", spaced(size)]));
  }

  roll() {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    const rolls = this.sides.map((side) =>
      this.sides.length > 1 ? say("labelled", side.label, side.roll(seed)) : side.roll(seed),
    );
    this.tell(say("rolled", rolls.join(" · ")));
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
