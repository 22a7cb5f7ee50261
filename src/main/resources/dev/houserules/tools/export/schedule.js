// Which of a config's sets answers: by the events that are on, and by a key's side of the experiment.

/**
 * @typedef {object} Schedule
 * @property {string | number} zone a name, or seconds ahead of UTC
 * @property {[number, number, boolean][]} events from and until, as Unix times or as seconds since Monday if weekly
 * @property {string} experiment
 * @property {number} share of 2³² keys
 * @property {Record<string, number[]>} sides the main set and the variant, by the events that are on
 */

const DAY = 86400;
const WEEK = 7 * DAY;

/** From the start of Unix time to a Monday. */
const MONDAY = 4 * DAY;

/**
 * @param {Schedule} schedule
 * @returns {(key: string | number | bigint | null, time: number) => ExportedSet} the time is in seconds
 */
function chooser({ zone, events, experiment, share, sides }) {
  const shown = typeof zone === "number" ? (/** @type {number} */ time) => time + zone : clocksOf(zone);
  let last = { time: Number.NaN, sides: sides[""] };
  return (key, time) => {
    if (time !== last.time) {
      const on = events.flatMap(([from, until, isWeekly], position) => {
        const now = isWeekly ? (((latestShown(shown, time) - MONDAY) % WEEK) + WEEK) % WEEK : time;
        return (from <= until ? now >= from && now < until : now >= from || now < until) ? [position] : [];
      });
      last = { time, sides: sides[on.join(" ")] ?? sides[""] };
    }
    const isVariant = key !== null && key !== undefined && share > 0 && sha256Start(`${experiment}:${key}`) < share;
    return exported.sets[last.sides[Number(isVariant)]];
  };
}

/**
 * @param {string} timeZone
 * @returns {(time: number) => number}
 */
function clocksOf(timeZone) {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  return (time) => {
    const [, sign, hours, minutes] = /GMT([+−-])(\d\d):(\d\d)/.exec(format.format(time * 1000)) ?? ["", "+", 0, 0];
    return time + (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
  };
}

/**
 * The latest time that the clocks have shown, so that putting them back starts no event twice.
 * @param {(time: number) => number} shown
 * @param {number} time
 */
function latestShown(shown, time) {
  let before = time - DAY;
  if (shown(time) - shown(before) >= DAY) return shown(time);
  // Finds the last second before they were put back.
  for (let step = 1 << 16; step > 0; step >>= 1) {
    if (before + step < time && shown(before + step) - shown(before) === step) before += step;
  }
  return Math.max(shown(time), shown(before));
}

/** SHA-256's constants: the first 32 bits after the point, in the square and cube roots of the first primes. */
const hashConstants = once(() => {
  /** @type {number[]} */
  const primes = [];
  for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);
  const bits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
  return { start: primes.slice(0, 8).map(Math.sqrt).map(bits), added: primes.map(Math.cbrt).map(bits) };
});

/**
 * The first 32 bits of a text's SHA-256. A browser's own hash only answers asynchronously.
 * @param {string} text
 */
function sha256Start(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  const turned = (/** @type {number} */ word, /** @type {number[]} */ ...turns) =>
    turns.reduce((all, by) => all ^ ((word >>> by) | (word << (32 - by))), 0);
  let hash = hashConstants().start;
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, i) => view.getInt32(block + 4 * i));
    let state = hash;
    for (const [i, added] of hashConstants().added.entries()) {
      const [early, late] = [words[i + 1], words[i + 14]];
      words.push(
        (words[i] + (turned(early, 7, 18) ^ (early >>> 3)) + words[i + 9] + (turned(late, 17, 19) ^ (late >>> 10))) | 0,
      );
      const [a, b, c, d, e, f, g, h] = state;
      const mixed = h + turned(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + added + words[i];
      state = [(mixed + turned(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c))) | 0, a, b, c, (d + mixed) | 0, e, f, g];
    }
    hash = hash.map((word, i) => (word + state[i]) | 0);
  }
  return hash[0] >>> 0;
}
