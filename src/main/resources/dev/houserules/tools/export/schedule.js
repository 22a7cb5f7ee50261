// Which of a config's sets answers: by the events that are on, and by a key's side of the experiment.

/**
 * @typedef {object} Sides
 * @property {string} experiment
 * @property {number} share of 2³² keys
 * @property {Record<string, number[]>} sides the main set and the variant, by the events that are on
 */
/** @typedef {Calendar & Sides} Schedule */

/**
 * @param {Schedule} schedule
 * @returns {(key: string | number | bigint | null, time: number) => ExportedSet} the time is in seconds
 */
function chooser({ zone, events, experiment, share, sides }) {
  const eventsAt = eventsOn({ zone, events });
  let last = { time: Number.NaN, sides: sides[""] };
  return (key, time) => {
    if (time !== last.time) last = { time, sides: sides[eventsAt(time).join(" ")] ?? sides[""] };
    const isVariant = key !== null && key !== undefined && share > 0 && sha256Start(`${experiment}:${key}`) < share;
    return exported.sets[last.sides[Number(isVariant)]];
  };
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
