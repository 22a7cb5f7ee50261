// Works out a result at many values of one input.

/** @typedef {{ x: Num, ys: (Num | undefined)[] }} CurvePoint */

const POINT_MILLISECONDS = 400;

/**
 * The least of 1, 2 and 5 times a power of ten that cuts the span into no more than so many steps.
 * @param {number} span
 * @param {number} steps
 */
function roundStep(span, steps) {
  const exponent = Math.floor(Math.log10(span / steps));
  return present(
    [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step * steps >= span * (1 - 1e-9)),
  );
}

/** @param {number} number */
const numOf = (number) => readNumber(number.toExponential(), ".");

/**
 * Both ends, the round values between them, and the player's own.
 * @param {Num} from
 * @param {Num} to
 * @param {Num} own
 * @param {boolean} isWhole
 * @param {number} steps
 */
function curveValues(from, to, own, isWhole, steps) {
  const round = numOf(roundStep(to.minus(from).toDouble(), steps));
  const step = isWhole ? round.max(ONE) : round;
  const values = [from, to, own];
  for (let x = from.over(step).ceil().times(step); x.compare(to) < 0; x = x.plus(step)) values.push(x);
  const inside = values.filter((x) => x.compare(from) >= 0 && x.compare(to) <= 0);
  return [...new Map(inside.map((x) => [x.key(), x])).values()].sort((a, b) => a.compare(b));
}

/**
 * The typical values, widened to take in the player's own, and held within what the input allows.
 * @param {Input} input
 * @param {Num[]} typical the lowest and the highest, if any
 * @param {Num} own
 */
function usualEnds(input, typical, own) {
  const known = [...typical, own];
  let low = known.reduce((a, b) => a.min(b));
  let high = known.reduce((a, b) => a.max(b));
  if (low.compare(high) === 0)
    [low, high] = high.signum() === 0 ? [ZERO, Num.whole(10)] : [low.min(ZERO), high.max(ZERO)];
  // The player wants to see what lies beyond their own figure.
  const margin = high.minus(low).times(HALF).ceil();
  if (own.compare(high) >= 0) high = high.plus(margin);
  if (own.signum() < 0 && own.compare(low) <= 0) low = low.minus(margin);
  if (input.min !== undefined) low = low.max(Num.exact(input.min));
  if (input.max !== undefined) high = high.min(Num.exact(input.max));
  return [low, high];
}

/**
 * A set's result with one input changed: the mean where there are dice, and for a yes or no its chance in percent.
 * Nothing where it has none. Throws TooLong.
 * @param {Side} side
 * @param {string} result
 * @param {string} input
 * @param {Num} x
 */
function resultAt({ rule, inputs }, result, input, x) {
  const position = rule.results.findIndex(({ name }) => name === result);
  if (!inputs || position < 0) return undefined;
  const work = () => {
    const changed = inputs.map((value, i) => {
      if (rule.inputs[i].name !== input) return value;
      requireInRange(rule.inputs[i], x);
      return x;
    });
    const mean = meanOf(Odds.of(rule, changed, position, POINT_MILLISECONDS));
    return rule.results[position].bool ? mean.times(HUNDRED) : mean;
  };
  return attempt(() => lastBits.pushed([0], work)).value;
}
