// What generated rules stand on: their registry, tables, lazy steps, and one call with its dice.

const MOST_STEPS = 1_000_000;

/** The page would freeze if the work went on. Unlike a Fault, it says nothing of the rule. */
class TooLong extends Error {}

const rules = new Map();

/** `build` returns the rule's function. It only runs for a rule that the page calls. */
function defineRule(fingerprint, signature, build) {
  rules.set(fingerprint, { ...signature, body: once(build) });
}

/** A step: worked out when first needed, and then never again, even if that failed. */
function once(work) {
  let outcome;
  return () => {
    outcome ??= attempt(work);
    if (outcome.fault) throw outcome.fault;
    return outcome.value;
  };
}

function attempt(work) {
  try {
    return { value: work() };
  } catch (fault) {
    if (fault instanceof Fault) return { fault };
    throw fault;
  }
}

/** Each cell is its keys, joined by a space, and its value. */
function table(cells, otherwise) {
  const values = new Map(cells);
  return (...keys) => {
    const value = values.get(keys.map((key) => key.key()).join(" ")) ?? otherwise;
    if (value === null) throw new Fault("no_cell");
    return Num.exact(value);
  };
}

function requireInRange(input, value) {
  if (Array.isArray(value)) {
    if (value.length < input.min_items) throw new Fault("min_items", input.min_items);
    value.forEach((item) => requireInRange(input, item));
    return;
  }
  const against = (bound) => (bound === undefined ? NaN : value.compare(Num.exact(bound)));
  if (against(input.min) < 0) throw new Fault("min", input.min);
  if (against(input.above) <= 0) throw new Fault("above", input.above);
  if (against(input.max) > 0) throw new Fault("max", input.max);
}

function facesOf(low, high) {
  if (low.compare(high) > 0) throw new Fault("bounds_crossed", low, high);
  return high.top - low.top + 1n;
}

/** A total is null until an item has been kept. */
const FOLDINGS = {
  count: (total) => (total ?? ZERO).plus(ONE),
  sum: (total, item) => (total ?? ZERO).plus(item),
  min: (total, item) => (total ?? item).min(item),
  max: (total, item) => (total ?? item).max(item),
};

/**
 * One call. Its dice are SplitMix64, by Steele, Lea and Flood (2014), as the engine's are.
 * `shared` lists the steps with dice that a piece of work has in common with the rest of its rule;
 * only Odds needs it.
 */
class Run {
  constructor(seed, milliseconds) {
    this.state = seed;
    this.steps = 0;
    this.deadline = performance.now() + milliseconds;
  }

  result(rule, inputs) {
    return rule.body()(this, inputs);
  }

  /** `targets` gives, for each operand, the position of the input that takes it. */
  call(fingerprint, targets, operands) {
    const callee = rules.get(fingerprint);
    const inputs = [];
    targets.forEach((target, i) => (inputs[target] = operands[i]));
    this.spend(1);
    const { fault } = attempt(() => callee.inputs.forEach((input, i) => requireInRange(input, inputs[i])));
    if (fault) throw new Fault("call_out_of_range", callee.name);
    return callee.dice ? this.merge([], () => this.result(callee, inputs)) : this.result(callee, inputs);
  }

  repeat(shared, count, start, next) {
    if (count.signum() < 0) throw new Fault("negative_repeat", count);
    return this.loop(shared, Number(count.top), start, next);
  }

  fold(shared, folding, items, keeps) {
    const add = (total, i) => (keeps(items[i]).isTrue() ? FOLDINGS[folding](total, items[i]) : total);
    const total = this.loop(shared, items.length, null, add);
    if (total === null && (folding === "min" || folding === "max")) throw new Fault("no_item");
    return total ?? ZERO;
  }

  /** `shared` is null where the rounds roll no dice. */
  loop(shared, rounds, start, next) {
    this.spend(rounds);
    let value = start;
    for (let round = 0; round < rounds; round++) {
      this.watchTheClock();
      value = next(value, round);
    }
    return value;
  }

  merge(shared, work) {
    return work();
  }

  random(low, high) {
    return Num.whole(low.top + ((facesOf(low, high) * this.draw()) >> 64n));
  }

  happens(percent) {
    const threshold = percent.clamp(ZERO, HUNDRED).over(HUNDRED).times(Num.whole(2 ** 32));
    return Num.whole(this.draw() >> 32n).less(threshold);
  }

  draw() {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  }

  spend(count) {
    this.steps += count;
    if (this.steps > MOST_STEPS) throw new Fault("too_many_steps");
    this.watchTheClock();
  }

  watchTheClock() {
    if (performance.now() > this.deadline) throw new TooLong();
  }
}
