// The engine's number model. Method names are those of its Num class, which generated code calls.

/** @typedef {Num & { top: bigint, bottom: bigint }} Exact */
/** @typedef {string | number | Num} Printable */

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
  }
}

const MOST_BITS = 65536;
const TOO_LARGE = 1n << BigInt(MOST_BITS);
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
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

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
   * @returns {Num}
   */
  of(result, ...operands) {
    /** @param {number} x */
    const isShort = (x) => Math.fround(x) === x || Number.isSafeInteger(x);
    const trivial = result === 0 || (result === 1 && (operands[0] === 1 || operands[1] === 0));
    const push = trivial || [result, ...operands].every(isShort) ? 0 : this.pushes[this.count++ % this.pushes.length];
    return Num.approximate(result * (1 + push * Number.EPSILON));
  },
};

/** Exact, as a reduced fraction of two BigInts; or approximate, as a double in `top` alone. */
class Num {
  /**
   * @param {bigint | number} top
   * @param {bigint | null} bottom
   */
  constructor(top, bottom) {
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
    const common = bottom === 1n ? 1n : gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
    return Num.limited(top / common, bottom / common);
  }

  /**
   * From a fraction that is already reduced.
   * @param {bigint} top
   * @param {bigint} bottom
   */
  static limited(top, bottom) {
    if (magnitude(top) >= TOO_LARGE || bottom >= TOO_LARGE) throw new Fault("too_large");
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

  /** @param {number} value */
  static approximate(value) {
    if (!Number.isFinite(value)) throw new Fault("too_large");
    // Adding 0 turns -0 into 0.
    return new Num(value + 0, null);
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
    return !this.isExact() || !other.isExact()
      ? Num.approximate(this.toDouble() + other.toDouble())
      : Num.fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @param {Num} other */
  minus(other) {
    return this.plus(other.negated());
  }

  /** @param {Num} other */
  times(other) {
    if (!this.isExact() || !other.isExact()) return Num.approximate(this.toDouble() * other.toDouble());
    // Cancelling first is quick when one is small, as in compound growth.
    const first = gcd(this.top, other.bottom);
    const second = gcd(other.top, this.bottom);
    return Num.limited((this.top / first) * (other.top / second), (this.bottom / second) * (other.bottom / first));
  }

  /** @param {Num} divisor */
  over(divisor) {
    if (divisor.signum() === 0) throw new Fault("division_by_zero");
    return !this.isExact() || !divisor.isExact()
      ? Num.approximate(this.toDouble() / divisor.toDouble())
      : this.times(divisor.inverse());
  }

  /** @param {Num} divisor */
  modulo(divisor) {
    if (divisor.signum() === 0) throw new Fault("division_by_zero");
    if (this.isExact() && divisor.isExact()) return this.minus(divisor.times(this.over(divisor).floor()));
    const by = divisor.toDouble();
    const rest = this.toDouble() % by;
    return Num.approximate(rest !== 0 && rest < 0 !== by < 0 ? rest + by : rest);
  }

  /** @param {Num} exponent */
  power(exponent) {
    if (this.signum() === 0 && exponent.signum() < 0) throw new Fault("division_by_zero");
    if (!this.isExact() || !exponent.isExact()) {
      if (this.signum() < 0 && !exponent.isWhole()) throw new Fault("no_power", this);
      const [x, y] = [this.toDouble(), exponent.toDouble()];
      return y === 1 ? this.approx() : lastBits.of(x ** y, x, y);
    }
    if (exponent.signum() === 0) return ONE;
    const base = exponent.signum() < 0 ? this.inverse() : this;
    const times = magnitude(exponent.top);
    const bits = Math.max(bitLength(base.top), bitLength(base.bottom));
    if (bits === 1) return times % 2n === 0n ? base.abs() : base;
    if (BigInt(bits - 1) * times > BigInt(MOST_BITS)) throw new Fault("too_large");
    return Num.limited(base.top ** times, base.bottom ** times);
  }

  negated() {
    return this.isExact() ? new Num(-this.top, this.bottom) : Num.approximate(-this.toDouble());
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
    return this.compare(other) <= 0 ? this : other;
  }

  /**
   * @param {Num} other
   * @returns {Num}
   */
  max(other) {
    return this.compare(other) >= 0 ? this : other;
  }

  /**
   * @param {Num} low
   * @param {Num} high
   */
  clamp(low, high) {
    if (low.compare(high) > 0) throw new Fault("bounds_crossed", low, high);
    return this.max(low).min(high);
  }

  floor() {
    if (!this.isExact()) return Num.whole(Math.floor(this.toDouble()));
    return Num.whole(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  ceil() {
    return this.negated().floor().negated();
  }

  trunc() {
    return this.signum() < 0 ? this.ceil() : this.floor();
  }

  round() {
    const whole = this.trunc();
    return this.minus(whole).abs().compare(HALF) < 0 ? whole : whole.plus(Num.whole(this.signum()));
  }

  sqrt() {
    if (this.signum() < 0) throw new Fault("no_root", this);
    return Num.approximate(Math.sqrt(this.toDouble()));
  }

  ln() {
    return this.logarithm(Math.log);
  }

  log10() {
    return this.logarithm(Math.log10);
  }

  exp() {
    return lastBits.of(Math.exp(this.toDouble()), this.toDouble());
  }

  approx() {
    return Num.approximate(this.toDouble());
  }

  /** @param {Num} other */
  less(other) {
    return Num.truth(this.compare(other) < 0);
  }

  /** @param {Num} other */
  atMost(other) {
    return Num.truth(this.compare(other) <= 0);
  }

  /** @param {Num} other */
  greater(other) {
    return Num.truth(this.compare(other) > 0);
  }

  /** @param {Num} other */
  atLeast(other) {
    return Num.truth(this.compare(other) >= 0);
  }

  /** @param {Num} other */
  same(other) {
    return Num.truth(this.compare(other) === 0);
  }

  /** @param {Num} other */
  different(other) {
    return Num.truth(this.compare(other) !== 0);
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

  /** @returns {number} */
  toDouble() {
    return this.isExact() ? Num.approximate(nearestDouble(this.top, this.bottom)).toDouble() : Number(this.top);
  }

  /** Equal for equal values of one type. */
  key() {
    return this.bottom === 1n || this.isApproximate() ? `${this.top}` : `${this.top}/${this.bottom}`;
  }

  /** With no digit lost: a decimal where it ends, else a fraction. */
  typedText() {
    if (!this.isExact() || this.isWhole()) return this.toString();
    const decimals = bitLength(this.bottom);
    const scaled = this.top * tenTo(decimals);
    return scaled % this.bottom === 0n ? plainDecimal(scaled / this.bottom, decimals) : this.key();
  }

  /** An exact whole value in full; any other with up to 12 significant digits and no exponent. */
  toString() {
    return this.bottom === 1n ? `${this.top}` : this.rounded(PRINTED_DIGITS);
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

  /** @param {(x: number) => number} of */
  logarithm(of) {
    if (this.signum() <= 0) throw new Fault("no_logarithm", this);
    return lastBits.of(of(this.toDouble()), this.toDouble());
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
