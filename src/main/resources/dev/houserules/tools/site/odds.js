// The chance of each result of a call, with no sampling.

const MOST_OUTCOMES = 200_000;

/** Values and their chances. Equal values merge. */
class Spread {
  constructor() {
    this.outcomes = new Map();
  }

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
  /** From the lowest result to the highest. */
  static of(rule, inputs, milliseconds) {
    const odds = new Odds(0n, milliseconds);
    return odds.spread(() => odds.result(rule, inputs)).sort((a, b) => a.value.compare(b.value));
  }

  spread(work) {
    const outer = this.path;
    const spread = new Spread();
    const forks = [];
    try {
      do {
        this.watchTheClock();
        this.path = { forks, reached: 0, chance: 1 };
        spread.add(work(), this.path.chance);
        while (forks.length > 0 && ++forks.at(-1).taken >= (forks.at(-1).value?.length ?? 0)) forks.pop();
      } while (forks.length > 0);
    } finally {
      this.path = outer;
    }
    return spread.list();
  }

  /** The outcomes are worked out when a path first gets here. */
  fork(outcomes) {
    const { forks } = this.path;
    if (this.path.reached === forks.length) forks.push({ ...attempt(outcomes), taken: 0 });
    const fork = forks[this.path.reached++];
    if (fork.fault) throw fork.fault;
    this.path.chance *= fork.value[fork.taken].chance;
    return fork.value[fork.taken].value;
  }

  /** Shared steps are rolled first, on this path. One that fails only counts if it is then read. */
  forkAfter(shared, outcomes) {
    shared.forEach(attempt);
    return this.fork(outcomes);
  }

  merge(shared, work) {
    return this.forkAfter(shared, () => this.spread(work));
  }

  loop(shared, rounds, start, next) {
    if (shared === null) return super.loop(shared, rounds, start, next);
    this.spend(rounds);
    return this.forkAfter(shared, () => {
      let states = [{ value: start, chance: 1 }];
      for (let round = 0; round < rounds; round++) {
        const after = new Spread();
        for (const state of states) {
          this.spread(() => next(state.value, round)).forEach((end) => after.add(end.value, end.chance * state.chance));
        }
        states = after.list();
      }
      return states;
    });
  }

  random(low, high) {
    return this.fork(() => {
      const faces = Number(facesOf(low, high));
      if (faces > MOST_OUTCOMES) throw new TooLong();
      return Array.from({ length: faces }, (_, face) => ({ value: low.plus(Num.whole(face)), chance: 1 / faces }));
    });
  }

  happens(percent) {
    return this.fork(() => {
      const share = percent.clamp(ZERO, HUNDRED).over(HUNDRED);
      return [[ZERO, ONE.minus(share)], [ONE, share]]
        .filter(([, chance]) => chance.signum() > 0)
        .map(([value, chance]) => ({ value, chance: chance.toDouble() }));
    });
  }

  /** The paths are not one evaluation, so their steps do not add up. */
  spend(count) {
    this.steps = 0;
    super.spend(count);
  }
}
