// What generated rules stand on: their registry, tables, lazy steps, and one call with its dice.

/** @typedef {Num | Num[]} Value */

/**
 * Its numbers are text, which no double has rounded.
 * @typedef {object} Input
 * @property {string} name
 * @property {"int" | "decimal" | "list" | "bool" | "choice"} type
 * @property {string[]} [values]
 * @property {string} [default]
 * @property {string} [min]
 * @property {string} [above]
 * @property {string} [max]
 * @property {number} [min_items]
 */

/**
 * Its name is empty for a rule's formula, and RESULT.VALUE for one value of a result by choice.
 * @typedef {{ name: string, bool: boolean, dice: boolean }} Result
 */

/**
 * An export has places: the file and line of each formula, with its step.
 * @typedef {{ name: string, results: Result[], dice: boolean, inputs: Input[], places?: string[][] }} Signature
 */

/** @typedef {(run: Run, inputs: Value[], only?: number[]) => Num | Group} RuleBody */
/** @typedef {Signature & { body: () => RuleBody }} Rule */
/** @typedef {() => Value} Step */

/**
 * @template T
 * @typedef {{ value: T, fault?: undefined } | { value?: undefined, fault: Fault }} Attempt
 */

const MOST_STEPS = 1_000_000;

/** Several values: the results of a rule, or those of a repeat. */
class Group {
  /** @param {Num[]} items */
  constructor(items) {
    this.items = items;
  }

  /**
   * All of a rule's results, or only those at these positions.
   * @param {number[] | undefined} only
   * @param {(() => Num)[]} results
   */
  static of(only, results) {
    return new Group((only?.map((position) => results[position]) ?? results).map((result) => result()));
  }

  key() {
    return this.items.map((item) => item.key()).join(" ");
  }
}

/** The page would freeze if the work went on. Unlike a Fault, it says nothing of the rule. */
class TooLong extends Error {}

/** @type {Map<string, Rule>} */
const rules = new Map();

/**
 * For what the generated page and rules always have.
 * @template T
 * @param {T | null | undefined} value
 */
function present(value) {
  if (value === null || value === undefined) throw new TypeError("The page and its scripts do not match.");
  return value;
}

/**
 * `build` returns the rule's function. It only runs for a rule that is called.
 * @param {string} fingerprint
 * @param {Signature} signature
 * @param {() => RuleBody} build
 */
function defineRule(fingerprint, signature, build) {
  rules.set(fingerprint, { ...signature, body: once(build) });
}

/**
 * A step: worked out when first needed, and then never again, even if that failed, until a new round forgets it.
 * @template T
 * @param {() => T} work
 * @returns {(() => T) & { forget: () => void }}
 */
function once(work) {
  /** @type {Attempt<T> | undefined} */
  let outcome;
  const step = () => {
    outcome ??= attempt(work);
    if (outcome.fault) throw outcome.fault;
    return outcome.value;
  };
  step.forget = () => {
    outcome = undefined;
  };
  return step;
}

/**
 * @template T
 * @param {() => T} work
 * @returns {Attempt<T>}
 */
function attempt(work) {
  try {
    return { value: work() };
  } catch (fault) {
    if (fault instanceof Fault) return { fault };
    throw fault;
  }
}

/**
 * @param {Num} key
 * @param {Num[]} starts
 */
function band(key, starts) {
  if (starts.length === 0) return key.key();
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (starts[middle].compare(key) <= 0) low = middle + 1;
    else high = middle;
  }
  return String(low);
}

/**
 * Cells go by their keys, joined by a space. On a side with spans, the key is the number of its band.
 * @param {Record<string, string>} cells
 * @param {string | null} otherwise
 * @param {Num[][]} starts for each side, where its bands start; none where it has no span
 * @returns {(...keys: Num[]) => Num}
 */
function table(cells, otherwise, starts) {
  return (...keys) => {
    const value = cells[keys.map((key, side) => band(key, starts[side] ?? [])).join(" ")] ?? otherwise;
    if (value === null) throw new Fault("no_cell");
    return Num.exact(value);
  };
}

/**
 * @param {Input} input
 * @param {Value} value
 */
function requireInRange(input, value) {
  if (Array.isArray(value)) {
    if (value.length < (input.min_items ?? 0)) throw new Fault("min_items", `${input.min_items}`, input.name);
    for (const item of value) requireInRange(input, item);
    return;
  }
  const { name, min, above, max } = input;
  if (min !== undefined && value.order(Num.exact(min)) < 0) throw new Fault("min", min, name, value);
  if (above !== undefined && value.order(Num.exact(above)) <= 0) throw new Fault("above", above, name, value);
  if (max !== undefined && value.order(Num.exact(max)) > 0) throw new Fault("max", max, name, value);
}

/**
 * @param {Num} low
 * @param {Num} high
 */
function facesOf(low, high) {
  if (low.compare(high) > 0) throw new Fault("bounds_crossed", low, high);
  return BigInt(high.top) - BigInt(low.top) + 1n;
}

/**
 * A total is null until an item has been kept.
 * @satisfies {Record<string, (total: Num | null, item: Num) => Num>}
 */
const FOLDINGS = {
  count: (total) => (total ?? ZERO).plus(ONE),
  sum: (total, item) => (total ?? ZERO).plus(item),
  product: (total, item) => (total ?? ONE).times(item),
  min: (total, item) => (total ?? item).min(item),
  max: (total, item) => (total ?? item).max(item),
};

/**
 * One call. Its dice are SplitMix64, by Steele, Lea and Flood (2014), as the engine's are.
 * `shared` lists the steps with dice that a piece of work has in common with the rest of its rule;
 * only Odds needs it.
 */
class Run {
  /**
   * @param {bigint} seed
   * @param {number} milliseconds
   */
  constructor(seed, milliseconds) {
    this.state = seed;
    this.steps = 0;
    this.deadline = performance.now() + milliseconds;
    weight.spent = 0;
  }

  /**
   * All that a rule gives, from one roll; or only the results at those positions.
   * @param {Rule} rule
   * @param {Value[]} inputs
   * @param {number[]} [only]
   */
  results(rule, inputs, only) {
    const result = rule.body()(this, inputs, only);
    return (result instanceof Group ? result.items : [result]).map((each) => (each.isExact() ? each : each.approx()));
  }

  /**
   * `targets` gives, for each operand, the position of the input that takes it.
   * @param {string} fingerprint
   * @param {number[]} targets
   * @param {Value[]} operands
   */
  call(fingerprint, targets, operands) {
    const callee = present(rules.get(fingerprint));
    /** @type {Value[]} */
    const inputs = [];
    for (const [i, target] of targets.entries()) inputs[target] = operands[i];
    this.spend(1);
    const { fault } = attempt(() => {
      for (const [i, input] of callee.inputs.entries()) requireInRange(input, inputs[i]);
    });
    if (fault) throw new Fault("call_out_of_range", callee.name, fault);
    const work = () => callee.body()(this, inputs);
    try {
      return callee.dice ? this.merge([], work) : work();
    } catch (error) {
      if (error instanceof Fault) error.callee ??= { rule: callee, inputs };
      throw error;
    }
  }

  /**
   * One formula of the file, so that a fault under it can be traced to its line.
   * @template T
   * @param {number} place
   * @param {() => T} work
   */
  at(place, work) {
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault && !error.callee) error.place ??= place;
      throw error;
    }
  }

  /**
   * @param {Step[] | null} shared
   * @param {Num} count
   * @param {Num} start
   * @param {(soFar: Num) => Num} next
   */
  repeat(shared, count, start, next) {
    if (count.signum() < 0) throw new Fault("negative_repeat", count);
    return this.loop(shared, Number(count.top), start, next);
  }

  /**
   * A repeat that may end early. Its result has the number of rounds after its values.
   * @param {Step[] | null} _shared
   * @param {Num} count
   * @param {Group} start
   * @param {(soFar: Group, index: Num) => Group | null} next null where it ends before that round
   * @returns {Group}
   */
  rounds(_shared, count, start, next) {
    if (count.signum() < 0) throw new Fault("negative_repeat", count);
    let values = start;
    let done = 0;
    for (; done < count.top; done++) {
      const after = next(values, Num.whole(done + 1));
      if (after === null) break;
      this.spend(1);
      values = after;
    }
    return new Group([...values.items, Num.whole(done)]);
  }

  /**
   * @param {Num} first
   * @param {Num} last
   */
  between(first, last) {
    const length = Math.max(Number(last.minus(first).top) + 1, 0);
    if (length > MOST_STEPS) throw new Fault("too_many_steps");
    return Array.from({ length }, (_, i) => first.plus(Num.whole(i)));
  }

  /**
   * @param {Step[] | null} shared
   * @param {keyof typeof FOLDINGS} folding
   * @param {Num[]} items
   * @param {(item: Num) => Num | null} kept what an item contributes, if it passes the filter
   */
  fold(shared, folding, items, kept) {
    /**
     * @param {Num | null} total
     * @param {number} i
     */
    const add = (total, i) => {
      const value = kept(items[i]);
      return value === null ? total : FOLDINGS[folding](total, value);
    };
    const total = this.loop(shared, items.length, null, add);
    if (total === null && (folding === "min" || folding === "max")) throw new Fault("no_item");
    return total ?? (folding === "product" ? ONE : ZERO);
  }

  /**
   * The shared steps are null where the rounds roll no dice.
   * @template {Num | null} T
   * @param {Step[] | null} _shared
   * @param {number} rounds
   * @param {T} start
   * @param {(soFar: T, round: number) => T} next
   * @returns {T}
   */
  loop(_shared, rounds, start, next) {
    this.spend(rounds);
    let value = start;
    for (let round = 0; round < rounds; round++) {
      this.watchTheClock();
      value = next(value, round);
    }
    return value;
  }

  /**
   * @template {Num | Group} T
   * @param {Step[]} _shared
   * @param {() => T} work
   */
  merge(_shared, work) {
    return work();
  }

  /**
   * @param {Num} low
   * @param {Num} high
   */
  random(low, high) {
    return Num.whole(BigInt(low.top) + ((facesOf(low, high) * this.draw()) >> 64n));
  }

  /** @param {Num} percent */
  happens(percent) {
    const threshold = percent
      .clamp(ZERO, HUNDRED)
      .over(HUNDRED)
      .times(Num.whole(2 ** 32));
    return Num.truth(Num.whole(this.draw() >> 32n).compare(threshold) < 0);
  }

  draw() {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  }

  /** @param {number} count */
  spend(count) {
    this.steps += count;
    if (this.steps > MOST_STEPS) throw new Fault("too_many_steps");
    this.watchTheClock();
  }

  watchTheClock() {
    if (this.deadline < Infinity && performance.now() > this.deadline) throw new TooLong();
  }
}
