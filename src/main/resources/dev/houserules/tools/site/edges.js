// When a double counts as on an edge. The engine's EdgeMath gives the reasons.

/** @typedef {(result: number, a: number, b: number) => number} Settling */

const NEAR = 2 ** -49;

/**
 * Ties go to even.
 * @param {number} value
 */
function nearestWhole(value) {
  const whole = Math.round(value);
  return whole - value === 0.5 && whole % 2 !== 0 ? whole - 1 : whole;
}

/**
 * @param {number} value
 * @param {number} size
 * @param {number[]} scales 1 to settle on a whole number, 1e6 on six decimals
 */
function settled(value, size, scales) {
  const candidates = scales.map((scale) => nearestWhole(value * scale) / scale);
  return candidates.find((candidate) => Math.abs(value - candidate) <= edges.slack(size)) ?? value;
}

const edges = {
  /** @param {number} size */
  slack: (size) => Math.min(Math.abs(size) * NEAR, 0.25),

  /**
   * @param {number} a
   * @param {number} b
   */
  areEqual: (a, b) => Math.abs(a - b) <= Math.max(Math.abs(a), Math.abs(b)) * NEAR,

  /** @type {Settling} */
  sum(result, a, b) {
    const size = Math.max(Math.abs(a), Math.abs(b));
    if (4 * Math.abs(result) >= size) return result;
    return edges.areEqual(a, -b) ? 0 : settled(result, size, [1, 1e6]);
  },

  /** @type {Settling} */
  remainder: (rest, value, divisor) =>
    Math.abs(divisor - rest) <= edges.slack(value) ? 0 : settled(rest, value, [1, 1e6]),

  /** @type {Settling} */
  whole: (result) => settled(result, result, [1]),

  /** @type {Settling} */
  logarithm: (result) => settled(result, Math.max(Math.abs(result), 1), [1]),

  /** @type {Settling} */
  inBase(log, value, base) {
    const whole = nearestWhole(log);
    const power = base ** whole;
    const allowed = NEAR * (Number.isInteger(base) ? 1 : 1 + Math.abs(whole) / 8);
    if (Number.isFinite(power) && Math.abs(value - power) <= power * allowed) return whole;
    const clear = 2 * edges.slack(whole);
    return Math.abs(log - whole) < clear ? whole + (value > power === base > 1 ? clear : -clear) : log;
  },

  /** @type {Settling} */
  ofAngle: (result, angle) => settled(result, Math.min(Math.abs(angle), 2 ** 20), [1, 1e6]),
};
