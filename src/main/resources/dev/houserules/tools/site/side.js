// Works out what one set's rule gives for the fields' values.

/**
 * One result, as a page shows it.
 * @typedef {object} Figure
 * @property {Node | string | null} shown null where there is none, and the note says why
 * @property {string} note
 * @property {Outcome[]} outcomes
 * @property {Num} [number] present where no dice are rolled, and it is no yes or no
 */

const PATIENCE_MILLISECONDS = 1000;
const LEAST_MILLISECONDS = 50;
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

/**
 * @param {Result} result
 * @param {Num} value
 */
function printed(result, value) {
  return result.bool ? say(`${value.isTrue()}`) : inGroups(value);
}

/** The results in one set. */
class Side {
  /**
   * Null while a field holds a mistake.
   * @type {Value[] | null}
   */
  inputs = null;
  /**
   * By the result's name. Empty where the note says why.
   * @type {Map<string, Figure>}
   */
  figures = new Map();
  /** What holds for all of its results. */
  note = "";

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
      const { value, fault } = attempt(() => readInput(input, fields.meant(input.name), site.words.decimal_mark));
      if (fault) mistakes.set(input.name, wordsOf(fault));
      return value;
    });
    this.inputs = read.every((value) => value !== undefined) && !fields.exceed(this.rule.inputs) ? read : null;
  }

  /** @param {string} withoutInputs what to say where it could not read the fields */
  update(withoutInputs) {
    this.figures = new Map();
    this.note = this.inputs ? "" : withoutInputs;
    if (this.inputs && this.rule.dice) this.updateOdds(this.inputs);
    else if (this.inputs) this.updateValues(this.inputs);
  }

  /** @param {Value[]} inputs */
  updateValues(inputs) {
    const work = () => new Run(0n, PATIENCE_MILLISECONDS).results(this.rule, inputs);
    const { value: values, reason } = outcomeOf(() => lastBits.pushed([0], work));
    if (!values) {
      this.note = reason;
      return;
    }
    if (lastBits.count > 0 && outcomeOf(() => isOnAnEdge(work, ALL_PUSHES)).value) this.note = say("on_an_edge");
    for (const [i, result] of this.rule.results.entries()) {
      const value = values[i];
      const shown = result.bool ? printed(result, value) : spaced(`${value}`);
      const number = result.bool ? undefined : value;
      this.figures.set(result.name, { shown, note: "", outcomes: [{ value, chance: 1 }], number });
    }
  }

  /**
   * Each result may take half of the time that is left, so that a slow one does not starve the rest.
   * @param {Value[]} inputs
   */
  updateOdds(inputs) {
    const deadline = performance.now() + 2 * PATIENCE_MILLISECONDS;
    for (const [i, result] of this.rule.results.entries()) {
      const milliseconds = Math.max((deadline - performance.now()) / 2, LEAST_MILLISECONDS);
      this.figures.set(
        result.name,
        this.odds(result, () => Odds.of(this.rule, inputs, i, milliseconds)),
      );
    }
  }

  /**
   * @param {Result} result
   * @param {() => Outcome[]} work
   * @returns {Figure}
   */
  odds(result, work) {
    const { value: odds, reason } = outcomeOf(() => {
      const outcomes = lastBits.pushed([0], work);
      return { outcomes, mean: meanOf(outcomes) };
    });
    if (!odds) return { shown: null, note: reason === say("too_long") ? say("odds_too_long") : reason, outcomes: [] };
    const { outcomes, mean } = odds;
    const numbers = () => work().flatMap(({ value, chance }) => [value, Num.approximate(1 + chance)]);
    if (lastBits.count > 0 && outcomeOf(() => isOnAnEdge(numbers, STEADY_PUSHES)).value) this.note = say("on_an_edge");
    const isCertain = outcomes.length === 1;
    if (result.bool) return { shown: percent(mean.toDouble(), isCertain), note: say("chance_of_yes"), outcomes };
    if (isCertain) return { shown: spaced(`${mean}`), note: say("always"), outcomes };
    const digits = Math.min(Math.max(4, `${mean.abs().floor()}`.length + 2), PRINTED_DIGITS);
    const note = say("on_average", inGroups(outcomes[0].value), inGroups(present(outcomes.at(-1)).value));
    return { shown: spaced(mean.rounded(digits)), note, outcomes };
  }

  /**
   * Each result by name, from one roll; or else why there is none.
   * @param {bigint} seed
   */
  roll(seed) {
    const { inputs, rule } = this;
    if (!inputs) return "–";
    const { value, reason } = outcomeOf(() => new Run(seed, PATIENCE_MILLISECONDS).results(rule, inputs));
    return value ? new Map(rule.results.map((result, i) => [result.name, printed(result, value[i])])) : reason;
  }
}
