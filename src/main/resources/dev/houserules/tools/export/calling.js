// One call of an exported set: its results as JavaScript's own values, or its error in words.

/** @typedef {{ name: string, fingerprint: string, rules: string[], fallback: number | null }} ExportedSet */
/** @typedef {number | bigint | string} Seed */

const LONGEST_VALUE = 60;

/** A call that has no answer. The message names the rule, its line, the inputs and the fix. */
class RuleException extends Error {
  name = "RuleException";
}

/** What the file's end fills in. */
const exported = {
  /** @type {Record<string, string>} */
  messages: {},
  /** @type {ExportedSet[]} */
  sets: [],
  /** @type {Set<string>} the places whose failure has been logged */
  logged: new Set(),
};

/**
 * @param {ExportedSet} set
 * @param {string} name
 * @param {object} given
 * @param {Seed | null | undefined} seed
 * @returns {unknown}
 */
function answer(set, name, given, seed) {
  if (typeof given !== "object") throw new TypeError("The inputs of a rule go in an object, by name.");
  const [own, wanted] = atFirstDot(name);
  const rule = rulesOf(set).find((each) => each.name === own);
  const dice = seed ?? Math.floor(Math.random() * 1e12);
  try {
    if (!rule)
      throw new Fault(
        "no_rule",
        set.name,
        own,
        rulesOf(set)
          .map((each) => each.name)
          .join(", "),
      );
    const positions = positionsOf(rule, wanted);
    const run = new Run(rule.dice ? readSeed(dice) : 0n, Infinity);
    return resultsOf(rule, run, readInputs(rule, given), positions, wanted ?? "");
  } catch (thrown) {
    const fault = thrown instanceof RangeError ? new Fault("too_deep") : thrown;
    if (!(fault instanceof Fault)) throw thrown;
    const error = new RuleException(worded(fault, rule, given));
    if (set.fallback === null) throw error;
    const spare = exported.sets[set.fallback];
    // An input that only this set has is no mistake of the caller's.
    const spareRule = rulesOf(spare).find((each) => each.name === own);
    const shared = entriesOf(given).filter(([input]) => takes(spareRule, input) || !takes(rule, input));
    return fallBack(spare, name, new Map(shared), dice, error);
  }
}

/** @param {ExportedSet} set */
function rulesOf(set) {
  return set.rules.map((fingerprint) => present(rules.get(fingerprint)));
}

/**
 * @param {Rule | undefined} rule
 * @param {string} name
 */
function takes(rule, name) {
  return rule?.inputs.some((input) => atFirstDot(input.name)[0] === atFirstDot(name)[0]);
}

/**
 * @param {ExportedSet} set
 * @param {string} name
 * @param {object} given
 * @param {Seed} seed
 * @param {Error} error
 */
function fallBack(set, name, given, seed, error) {
  try {
    const result = answer(set, name, given, seed);
    const [place] = error.message.split(": ");
    if (!exported.logged.has(place)) console.warn(`houserules: ${set.name} answered instead: ${error.message}`);
    exported.logged.add(place);
    return result;
  } catch {
    throw error;
  }
}

/** @param {Seed} given */
function readSeed(given) {
  const seed = /^-?\d{1,19}$/.test(textOf(given)) ? BigInt(given) : null;
  if (seed === null || BigInt.asIntN(64, seed) !== seed) throw new Fault("seed");
  return seed;
}

/**
 * The rule's name alone gives its formula, or all its results where it has none.
 * @param {Rule} rule
 * @param {string | undefined} wanted
 */
function positionsOf(rule, wanted) {
  const names = rule.results.map((result) => result.name);
  if (wanted === undefined) return names[0] === "" ? [0] : [...names.keys()];
  const positions = names.flatMap((name, i) => (name && [name, atFirstDot(name)[0]].includes(wanted) ? [i] : []));
  if (positions.length === 0) throw new Fault("no_result", wanted, names.filter(Boolean).join(", ") || "none");
  return positions;
}

/**
 * Earlier results that roll dice are worked out too, so that a seed gives each the value that it has among all.
 * @param {Rule} rule
 * @param {Run} run
 * @param {Value[]} inputs
 * @param {number[]} positions
 * @param {string} wanted
 */
function resultsOf(rule, run, inputs, positions, wanted) {
  const lastRoll = Math.max(...positions.filter((i) => rule.results[i].dice));
  const needed = rule.results.flatMap(({ dice }, i) => (positions.includes(i) || (dice && i < lastRoll) ? [i] : []));
  const values = run.results(rule, inputs, needed);
  /** @type {Map<string, unknown>} */
  const results = new Map();
  for (const position of positions) {
    const { name, bool } = rule.results[position];
    const number = values[needed.indexOf(position)];
    const isLarge = number.bottom === 1n && !Number.isSafeInteger(Number(number.top));
    const result = bool ? number.isTrue() : isLarge ? number.top : number.toDouble();
    if (name === wanted) return result;
    const [start, end] = atFirstDot(name);
    results.set(start, end === undefined ? result : { ...Object(results.get(start)), [end]: result });
  }
  return wanted === "" ? Object.fromEntries(results) : results.get(wanted);
}

/**
 * @param {Fault} fault
 * @param {"" | ".fix"} part
 * @returns {string}
 */
function sentence(fault, part) {
  const last = fault.fillers.at(-1);
  if (part && last instanceof Fault) return sentence(last, part);
  return exported.messages[fault.key + part].replace(/\{(\d)}/g, (_, i) => {
    const filler = fault.fillers[i];
    return filler instanceof Fault ? sentence(filler, "") : `${filler}`;
  });
}

/**
 * @param {Fault} fault
 * @param {Rule | undefined} rule
 * @param {object} given
 */
function worded(fault, rule, given) {
  let message = sentence(fault, "");
  if (rule) {
    let call = described(rule, given);
    const { callee } = fault;
    if (callee) {
      const inputs = new Map(callee.rule.inputs.map((input, i) => [input.name, spelling(input, callee.inputs[i])]));
      call = `${described(callee.rule, inputs)}, called for ${call}`;
    }
    const [line, step] = present((callee?.rule ?? rule).places)[fault.place ?? 0];
    message = `${line}: ${message}, in ${step && `step '${step}' of `}${call}`;
  }
  return `${message}\n  fix: ${sentence(fault, ".fix")}`;
}

/**
 * @param {Rule} rule
 * @param {object} inputs
 */
function described(rule, inputs) {
  const all = listed(inputs, 0);
  return `rule '${rule.name}'${all && ` with ${all}`}`;
}

/**
 * @param {object} values
 * @param {number} depth
 * @returns {string}
 */
function listed(values, depth) {
  const shown = entriesOf(values).map(([name, value]) => {
    const isObject = typeof value === "object" && value !== null;
    const text = isObject ? `[${depth < 2 ? listed(value, depth + 1) : "..."}]` : String(value);
    const short = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
    return Array.isArray(values) ? short : `${name}=${short}`;
  });
  return shown.join(", ");
}
