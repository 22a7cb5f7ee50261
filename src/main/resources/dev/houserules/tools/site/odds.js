// The chance of each result of a call, with no sampling.

/**
 * A value is null where a fold has kept no item yet.
 * @template {Num | Group | null} [T=Num]
 * @typedef {{ value: T, chance: number }} Outcome
 */

/** @typedef {Attempt<Outcome<Num | Group | null>[]> & { taken: number }} Fork */

const MOST_OUTCOMES = 200_000;

/**
 * Values and their chances. Equal values merge.
 * @template {Num | Group | null} T
 */
class Spread {
  constructor() {
    /** @type {Map<string | undefined, Outcome<T>>} */
    this.outcomes = new Map();
  }

  /**
   * @param {T} value
   * @param {number} chance
   */
  add(value, chance) {
    const key = value?.key();
    this.outcomes.set(key, { value, chance: chance + (this.outcomes.get(key)?.chance ?? 0) });
    if (this.outcomes.size > MOST_OUTCOMES) throw new TooLong();
    return this;
  }

  list() {
    return [...this.outcomes.values()];
  }
}

/**
 * Runs a rule again and again, taking each side of each draw in turn. A call, a loop or an operand
 * with dice is spread on its own and then counts as one draw, so ten dice are not 6^10 paths.
 */
class Odds extends Run {
  /** @type {{ forks: Fork[], reached: number, chance: number }} */
  path = { forks: [], reached: 0, chance: 1 };

  /**
   * Those of one result, from its lowest value to its highest. Taken together, results would multiply their cases.
   * @param {Rule} rule
   * @param {Value[]} inputs
   * @param {number} position
   * @param {number} milliseconds
   */
  static of(rule, inputs, position, milliseconds) {
    const odds = new Odds(0n, milliseconds);
    return odds.spread(() => odds.results(rule, inputs, [position])[0]).sort((a, b) => a.value.compare(b.value));
  }

  /**
   * @template {Num | Group | null} T
   * @param {() => T} work
   */
  spread(work) {
    const outer = this.path;
    /** @type {Spread<T>} */
    const spread = new Spread();
    /** @type {Fork[]} */
    const forks = [];
    try {
      do {
        this.watchTheClock();
        this.path = { forks, reached: 0, chance: 1 };
        spread.add(work(), this.path.chance);
        for (let last = forks.at(-1); last && ++last.taken >= (last.value?.length ?? 0); last = forks.at(-1))
          forks.pop();
      } while (forks.length > 0);
    } finally {
      this.path = outer;
    }
    return spread.list();
  }

  /**
   * The outcomes are worked out when a path first gets here.
   * @template {Num | Group | null} T
   * @param {() => Outcome<T>[]} outcomes
   */
  fork(outcomes) {
    const { forks } = this.path;
    if (this.path.reached === forks.length) forks.push({ ...attempt(outcomes), taken: 0 });
    const fork = forks[this.path.reached++];
    if (fork.fault) throw fork.fault;
    this.path.chance *= fork.value[fork.taken].chance;
    // Every path reaches this fork from the same place, so its values are of that place's type.
    return /** @type {T} */ (fork.value[fork.taken].value);
  }

  /**
   * Shared steps are rolled first, on this path. One that fails only counts if it is then read.
   * @template {Num | Group | null} T
   * @param {Step[]} shared
   * @param {() => Outcome<T>[]} outcomes
   */
  forkAfter(shared, outcomes) {
    shared.forEach(attempt);
    return this.fork(outcomes);
  }

  /**
   * @template {Num | Group} T
   * @param {Step[]} shared
   * @param {() => T} work
   */
  merge(shared, work) {
    return this.forkAfter(shared, () => this.spread(work));
  }

  /**
   * @param {Step[] | null} shared
   * @param {Num} count
   * @param {Group} start
   * @param {(soFar: Group, index: Num) => Group | null} next
   * @returns {Group}
   */
  rounds(shared, count, start, next) {
    if (shared === null || count.signum() <= 0) return super.rounds(shared, count, start, next);
    return this.forkAfter(shared, () => {
      /** @type {Spread<Group>} */
      const ended = new Spread();
      let states = [{ value: start, chance: 1 }];
      for (let done = 0; states.length > 0; done++) {
        /** @type {Spread<Group>} */
        const after = new Spread();
        for (const { value, chance } of states) {
          for (const end of this.spread(() => (done < count.top ? next(value, Num.whole(done + 1)) : null))) {
            if (end.value === null) ended.add(new Group([...value.items, Num.whole(done)]), end.chance * chance);
            else after.add(end.value, end.chance * chance);
          }
        }
        states = after.list();
      }
      return ended.list();
    });
  }

  /**
   * @template {Num | null} T
   * @param {Step[] | null} shared
   * @param {number} rounds
   * @param {T} start
   * @param {(soFar: T, round: number) => T} next
   * @returns {T}
   */
  loop(shared, rounds, start, next) {
    if (shared === null) return super.loop(shared, rounds, start, next);
    this.spend(rounds);
    return this.forkAfter(shared, () => {
      let states = [{ value: start, chance: 1 }];
      for (let round = 0; round < rounds; round++) {
        /** @type {Spread<T>} */
        const after = new Spread();
        for (const state of states) {
          for (const end of this.spread(() => next(state.value, round)))
            after.add(end.value, end.chance * state.chance);
        }
        states = after.list();
      }
      return states;
    });
  }

  /**
   * @param {Num} low
   * @param {Num} high
   */
  random(low, high) {
    return this.fork(() => {
      const faces = Number(facesOf(low, high));
      if (faces > MOST_OUTCOMES) throw new TooLong();
      return Array.from({ length: faces }, (_, face) => ({ value: low.plus(Num.whole(face)), chance: 1 / faces }));
    });
  }

  /** @param {Num} percent */
  happens(percent) {
    return this.fork(() => {
      const share = percent.clamp(ZERO, HUNDRED).over(HUNDRED);
      return [
        [ZERO, ONE.minus(share)],
        [ONE, share],
      ]
        .filter(([, chance]) => chance.signum() > 0)
        .map(([value, chance]) => ({ value, chance: chance.toDouble() }));
    });
  }

  /**
   * The paths are not one evaluation, so their steps do not add up.
   * @param {number} count
   */
  spend(count) {
    this.steps = 0;
    super.spend(count);
  }
}
