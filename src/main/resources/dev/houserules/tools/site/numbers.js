// The engine's number model. Method names are those of its Num class, which generated code calls.

/** @typedef {Num & { top: bigint, bottom: bigint }} Exact */
/** @typedef {string | number | Num | Fault} Printable */

/** A calculation with no answer. The key names a sentence, and the fillers complete it. */
class Fault extends Error {
  /**
   * @param {string} key
   * @param {...Printable} fillers
   */
  constructor(key, ...fillers) {
    super(key);
    this.key = key;
    this.fillers = fillers;
    /** @type {number | undefined} which of its rule's formulas it happened in */
    this.place = undefined;
    /** @type {{ rule: Rule, inputs: Value[] } | undefined} where that rule was called by another */
    this.callee = undefined;
  }
}

const MOST_BITS = 65536;
const TOO_LARGE = 1n << BigInt(MOST_BITS);
const HEAVY = 1n << 256n;
const MOST_WEIGHT = 4e9;
const PRINTED_DIGITS = 12;

/** @param {bigint} whole */
const magnitude = (whole) => (whole < 0n ? -whole : whole);
/** @param {bigint} whole */
const bitLength = (whole) => magnitude(whole).toString(2).length;
/**
 * @param {bigint} whole
 * @param {number} bits
 */
const shifted = (whole, bits) => whole << BigInt(Math.max(bits, 0));
/** @param {number} exponent */
const tenTo = (exponent) => 10n ** BigInt(Math.max(exponent, 0));

/**
 * @param {bigint} a
 * @param {bigint} b
 */
function gcd(a, b) {
  if (b === 1n) return b;
  weight.add(a, b, (x, y) => 2 * x * y + Math.min(x, y) * (600 + 50 * Math.min(x, y)));
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

/** What one evaluation has spent on large numbers, counted much as the engine's LargeNumberBudget does. */
const weight = {
  spent: 0,

  /**
   * @param {bigint} a
   * @param {bigint} b
   * @param {(a: number, b: number) => number} cost from their sizes, in words of 32 bits
   */
  add(a, b, cost) {
    if (magnitude(a) < HEAVY && magnitude(b) < HEAVY) return;
    this.spent += cost(a.toString(16).length / 8, b.toString(16).length / 8);
    if (this.spent > MOST_WEIGHT) throw new Fault("too_heavy");
  },
};

/**
 * Ties go to even; infinite where there is no such double.
 * @param {bigint} top
 * @param {bigint} bottom
 */
function nearestDouble(top, bottom) {
  const size = magnitude(top);
  if (bottom === 1n || (size <= 1n << 53n && bottom <= 1n << 53n)) return Number(top) / Number(bottom);
  let exponent = bitLength(size) - bitLength(bottom);
  if (shifted(size, -exponent) < shifted(bottom, exponent)) exponent--;
  const lastBit = Math.max(exponent, -1022) - 52;
  const dividend = shifted(size, -lastBit);
  const divisor = shifted(bottom, lastBit);
  const kept = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  const up = twiceRest > divisor || (twiceRest === divisor && kept % 2n === 1n);
  const mantissa = Number(up ? kept + 1n : kept) * (top < 0n ? -1 : 1);
  // In two steps, since 2^1074 is no double.
  const half = Math.trunc(-lastBit / 2);
  return lastBit >= 0
    ? mantissa * Number(shifted(1n, lastBit))
    : mantissa / Number(shifted(1n, half)) / Number(shifted(1n, -lastBit - half));
}

/**
 * Browsers may differ from the engine in the last bit of a logarithm or a power. Running a call
 * again with that bit pushed either way shows whether its result hangs on it.
 */
const lastBits = {
  pushes: [0],
  count: 0,

  /**
   * @template T
   * @param {number[]} pushes
   * @param {() => T} work
   */
  pushed(pushes, work) {
    Object.assign(this, { pushes, count: 0 });
    try {
      return work();
    } finally {
      this.pushes = [0];
    }
  },

  /**
   * Short operands with a short result, as in 4 ^ 1.5, are exact everywhere.
   * @param {number} result
   * @param {...number} operands
   * @returns {number}
   */
  of(result, ...operands) {
    /** @param {number} x */
    const isShort = (x) => Math.fround(x) === x || Number.isSafeInteger(x);
    const trivial = result === 0 || (result === 1 && (operands[0] === 1 || operands[1] === 0));
    const push = trivial || [result, ...operands].every(isShort) ? 0 : this.pushes[this.count++ % this.pushes.length];
    return result * (1 + push * Number.EPSILON);
  },
};

/**
 * Exact, as a reduced fraction of two BigInts; or approximate, as a double in `top` alone. An
 * approximate one minds edges, unless it is plain: it has been through approx or float32.
 */
class Num {
  /**
   * @param {bigint | number} top
   * @param {bigint | null} bottom
   * @param {boolean} plain
   */
  constructor(top, bottom, plain = false) {
    this.plain = plain;
    this.top = top;
    this.bottom = bottom;
  }

  /** @param {bigint | number} value */
  static whole(value) {
    return Num.fraction(BigInt(value), 1n);
  }

  /**
   * @param {bigint} top
   * @param {bigint} bottom
   */
  static fraction(top, bottom) {
    if (bottom === 0n) throw new Fault("division_by_zero");
    const common = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
    return Num.limited(top / common, bottom / common);
  }

  /**
   * From a fraction that is already reduced.
   * @param {bigint} top
   * @param {bigint} bottom
   */
  static limited(top, bottom) {
    if (magnitude(top) >= TOO_LARGE || bottom >= TOO_LARGE) throw new Fault("too_large");
    weight.add(top, bottom, (x, y) => 3 * (x + y));
    return new Num(top, bottom);
  }

  /**
   * From the engine's own spelling: 12, -0.45 or 1/3.
   * @param {string} text
   */
  static exact(text) {
    const [top, bottom = "1"] = text.split("/");
    const [whole, decimals = ""] = top.split(".");
    return Num.fraction(BigInt(whole + decimals), BigInt(bottom) * tenTo(decimals.length));
  }

  static pi() {
    return Num.approximate(Math.PI, false);
  }

  /**
   * @param {number} value
   * @param {boolean} plain
   */
  static approximate(value, plain = true) {
    if (!Number.isFinite(value)) throw new Fault("too_large");
    // Adding 0 turns -0 into 0.
    return new Num(value + 0, null, plain);
  }

  /**
   * @param {boolean} holds
   * @returns {Num}
   */
  static truth(holds) {
    return holds ? ONE : ZERO;
  }

  /** @param {Num} other */
  plus(other) {
    if (!this.isExact() || !other.isExact()) return this.inDoubles(other, (a, b) => a + b, edges.sum);
    // No gcd is taken of two products.
    const shared = gcd(this.bottom, other.bottom);
    const top = this.top * (other.bottom / shared) + other.top * (this.bottom / shared);
    const common = gcd(top, shared);
    return Num.limited(top / common, (this.bottom / shared) * (other.bottom / common));
  }

  /** @param {Num} other */
  minus(other) {
    return this.plus(other.negated());
  }

  /** @param {Num} other */
  times(other) {
    if (!this.isExact() || !other.isExact()) return this.inDoubles(other, (a, b) => a * b);
    // Cancelling first is quick when one is small, as in compound growth.
    const first = gcd(this.top, other.bottom);
    const second = gcd(other.top, this.bottom);
    weight.add(this.top, other.top, (x, y) => x * y);
    return Num.limited((this.top / first) * (other.top / second), (this.bottom / second) * (other.bottom / first));
  }

  /** @param {Num} divisor */
  over(divisor) {
    if (divisor.signum() === 0) throw new Fault("division_by_zero");
    return !this.isExact() || !divisor.isExact()
      ? this.inDoubles(divisor, (a, b) => a / b)
      : this.times(divisor.inverse());
  }

  /** @param {Num} divisor */
  modulo(divisor) {
    if (divisor.signum() === 0) throw new Fault("division_by_zero");
    if (this.isExact() && divisor.isExact() && this.isWhole() && divisor.isWhole()) {
      weight.add(this.top, divisor.top, (x, y) => 4 * x * y);
      return Num.whole(((this.top % divisor.top) + divisor.top) % divisor.top);
    }
    if (this.isExact() && divisor.isExact()) return this.minus(divisor.times(this.over(divisor).floor()));
    return this.inDoubles(
      divisor,
      (a, by) => {
        const rest = a % by;
        return rest !== 0 && rest < 0 !== by < 0 ? rest + by : rest;
      },
      edges.remainder,
    );
  }

  /**
   * @param {Num} exponent
   * @returns {Num}
   */
  power(exponent) {
    if (this.signum() === 0 && exponent.signum() < 0) throw new Fault("division_by_zero");
    if (!this.isExact() || !exponent.isExact()) {
      if (this.signum() < 0 && !exponent.isWhole()) throw new Fault("no_power", this);
      return this.inDoubles(exponent, (x, y) => (y === 1 ? x : lastBits.of(x ** y, x, y)), edges.whole);
    }
    if (exponent.signum() === 0) return ONE;
    const base = exponent.signum() < 0 ? this.inverse() : this;
    const times = magnitude(exponent.top);
    const bits = Math.max(bitLength(base.top), bitLength(base.bottom));
    if (bits === 1) return times % 2n === 0n ? base.abs() : base;
    if (BigInt(bits - 1) * times > BigInt(MOST_BITS)) throw new Fault("too_large");
    const [top, bottom] = [base.top ** times, base.bottom ** times];
    weight.add(top, bottom, (x, y) => (x + y) ** 2 / 4);
    return Num.limited(top, bottom);
  }

  /** @param {Num} exponent */
  wholePower(exponent) {
    if (exponent.signum() < 0) throw new Fault("no_power", this);
    return this.power(exponent);
  }

  negated() {
    return this.isExact() ? new Num(-this.top, this.bottom) : Num.approximate(-this.toDouble(), this.plain);
  }

  /** @returns {Num} */
  abs() {
    return this.signum() < 0 ? this.negated() : this;
  }

  /**
   * @param {Num} other
   * @returns {Num}
   */
  min(other) {
    return this.picked(this.compare(other) <= 0, other);
  }

  /**
   * @param {Num} other
   * @returns {Num}
   */
  max(other) {
    return this.picked(this.compare(other) >= 0, other);
  }

  /**
   * @param {Num} low
   * @param {Num} high
   */
  clamp(low, high) {
    if (low.order(high) > 0) throw new Fault("bounds_crossed", low, high);
    return this.max(low).min(high);
  }

  floor() {
    if (!this.isExact()) return Num.whole(Math.floor(this.toDouble() + this.slack()));
    return Num.whole(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  ceil() {
    return this.negated().floor().negated();
  }

  trunc() {
    return this.signum() < 0 ? this.ceil() : this.floor();
  }

  round() {
    if (!this.isExact()) {
      const size = Math.abs(this.toDouble()) + this.slack();
      return Num.whole(this.signum() * (Math.floor(size) + (size % 1 < 0.5 ? 0 : 1)));
    }
    const whole = this.trunc();
    return this.minus(whole).abs().compare(HALF) < 0 ? whole : whole.plus(Num.whole(this.signum()));
  }

  /** @param {Num} digits */
  roundTo(digits) {
    const scale = Num.whole(10).power(digits);
    return this.times(scale).round().over(scale);
  }

  sqrt() {
    if (this.signum() < 0) throw new Fault("no_root", this);
    return this.inDoubles(this, Math.sqrt);
  }

  cbrt() {
    return this.through(Math.cbrt, edges.whole);
  }

  ln() {
    return this.positive().through(Math.log, edges.logarithm);
  }

  log10() {
    return this.positive().through(Math.log10, (log, x) => edges.inBase(log, x, 10));
  }

  /** @param {Num} base */
  log(base) {
    if (base.signum() <= 0 || base.toDouble() === 1) throw new Fault("no_base", base);
    return this.positive().inDoubles(
      base,
      (x, b) => lastBits.of(Math.log(x), x) / lastBits.of(Math.log(b), b),
      edges.inBase,
    );
  }

  exp() {
    return this.through(Math.exp, edges.whole);
  }

  sin() {
    return this.through(Math.sin, edges.ofAngle);
  }

  cos() {
    return this.through(Math.cos, edges.ofAngle);
  }

  widened() {
    return Num.approximate(this.toDouble(), this.plain);
  }

  approx() {
    return Num.approximate(this.toDouble());
  }

  float32() {
    const value = this.toDouble();
    const nearest = Math.fround(value);
    // Rounding an exact value to a double may have moved it onto a tie.
    const other = 2 * value - nearest;
    const side =
      this.isExact() && Math.fround(other) === other ? this.compare(Num.fraction(...fractionOfDouble(value))) : 0;
    return Num.approximate(
      side === 0 || !Number.isFinite(nearest) ? nearest : (side > 0 ? Math.max : Math.min)(nearest, other),
    );
  }

  /** @param {Num} other */
  less(other) {
    return Num.truth(this.order(other) < 0);
  }

  /** @param {Num} other */
  atMost(other) {
    return Num.truth(this.order(other) <= 0);
  }

  /** @param {Num} other */
  greater(other) {
    return Num.truth(this.order(other) > 0);
  }

  /** @param {Num} other */
  atLeast(other) {
    return Num.truth(this.order(other) >= 0);
  }

  /** @param {Num} other */
  same(other) {
    return Num.truth(this.order(other) === 0);
  }

  /** @param {Num} other */
  different(other) {
    return Num.truth(this.order(other) !== 0);
  }

  opposite() {
    return Num.truth(!this.isTrue());
  }

  isTrue() {
    return this.signum() !== 0;
  }

  /** @returns {this is Exact} */
  isExact() {
    return this.bottom !== null;
  }

  isApproximate() {
    return this.bottom === null;
  }

  isWhole() {
    return this.isApproximate() ? Number.isInteger(this.top) : this.bottom === 1n;
  }

  signum() {
    return this.top > 0 ? 1 : this.top < 0 ? -1 : 0;
  }

  /** @param {Num} other */
  compare(other) {
    const [a, b] =
      !this.isExact() || !other.isExact()
        ? [this.toDouble(), other.toDouble()]
        : [this.top * other.bottom, other.top * this.bottom];
    return a < b ? -1 : a > b ? 1 : 0;
  }

  /**
   * As a formula compares: values on one edge are equal.
   * @param {Num} other
   */
  order(other) {
    const minds = (this.isApproximate() || other.isApproximate()) && !this.plain && !other.plain;
    return minds && edges.areEqual(this.toDouble(), other.toDouble()) ? 0 : this.compare(other);
  }

  /** @returns {number} */
  toDouble() {
    return this.isExact() ? Num.approximate(nearestDouble(this.top, this.bottom)).toDouble() : Number(this.top);
  }

  /** Equal for equal values of one type. */
  key() {
    return this.bottom === 1n || this.isApproximate()
      ? `${this.plain ? "~" : ""}${this.top}`
      : `${this.top}/${this.bottom}`;
  }

  /** With no digit lost: a decimal where it ends, else a fraction. */
  typedText() {
    if (!this.isExact() || this.isWhole()) return this.toString();
    const decimals = bitLength(this.bottom);
    const scaled = this.top * tenTo(decimals);
    return scaled % this.bottom === 0n ? plainDecimal(scaled / this.bottom, decimals) : this.key();
  }

  /** With no exponent and every digit of its whole part. Decimals fill up to 12 digits. */
  toString() {
    if (this.bottom === 1n) return `${this.top}`;
    const shown = this.rounded(PRINTED_DIGITS);
    if (!/^-?\d{12,}$/.test(shown)) return shown;
    const exact = this.isExact() ? this : Num.fraction(...fractionOfDouble(this.toDouble()));
    const [top, bottom] = [BigInt(exact.top), exact.bottom ?? 1n];
    return plainDecimal(((2000n * magnitude(top) + bottom) / (2n * bottom)) * BigInt(this.signum()), 3);
  }

  /**
   * To that many significant digits.
   * @param {number} digits
   */
  rounded(digits) {
    if (this.signum() === 0) return "0";
    const [top, bottom] = this.isExact() ? [this.top, this.bottom] : fractionOfDouble(this.toDouble());
    const size = magnitude(top);
    let decimals = digits - (`${size}`.length - `${bottom}`.length);
    if (size * tenTo(decimals) >= bottom * tenTo(-decimals) * tenTo(digits)) decimals--;
    const divisor = bottom * tenTo(-decimals);
    const rounded = (2n * size * tenTo(decimals) + divisor) / (2n * divisor);
    return plainDecimal(rounded * tenTo(-decimals) * BigInt(this.signum()), Math.max(decimals, 0));
  }

  /** @this {Exact} */
  inverse() {
    return /** @type {Exact} */ (new Num(this.bottom * BigInt(this.signum()), magnitude(this.top)));
  }

  positive() {
    if (this.signum() <= 0) throw new Fault("no_logarithm", this);
    return this;
  }

  slack() {
    return this.plain ? 0 : edges.slack(this.toDouble());
  }

  /**
   * @param {boolean} self
   * @param {Num} other
   * @returns {Num}
   */
  picked(self, other) {
    const picked = self ? this : other;
    return this.plain || other.plain ? picked.approx() : picked;
  }

  /**
   * @param {(x: number) => number} of
   * @param {Settling} settle
   */
  through(of, settle) {
    return this.inDoubles(this, (x) => lastBits.of(of(x), x), settle);
  }

  /**
   * @param {Num} other
   * @param {(a: number, b: number) => number} work
   * @param {Settling} settle
   * @returns {Num}
   */
  inDoubles(other, work, settle = (result) => result) {
    const [a, b] = [this.toDouble(), other.toDouble()];
    const plain = this.plain || other.plain;
    const result = work(a, b);
    return Num.approximate(plain ? result : settle(result, a, b), plain);
  }
}

const ZERO = new Num(0n, 1n);
const ONE = new Num(1n, 1n);
const HALF = new Num(1n, 2n);
const HUNDRED = new Num(100n, 1n);

/**
 * @param {number} value
 * @returns {[bigint, bigint]}
 */
function fractionOfDouble(value) {
  let bottom = 1n;
  for (; !Number.isInteger(value); value *= 2) bottom *= 2n;
  return [BigInt(value), bottom];
}

/**
 * scaled / 10^decimals, with no trailing zero.
 * @param {bigint} scaled
 * @param {number} decimals
 */
function plainDecimal(scaled, decimals) {
  const digits = `${magnitude(scaled)}`.padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  const text = `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  return (scaled < 0n ? "-" : "") + text;
}
