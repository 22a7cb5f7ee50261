// Reads what a program gives for a rule's inputs.

/**
 * A number that is not a safe integer is read to 15 significant digits, ties to even: 1.15 is 115/100.
 * @param {unknown} given
 */
function textOf(given) {
  if (typeof given === "number" && !Number.isSafeInteger(given)) {
    const [, evenDigits, exponent] = /^(-?\d\.\d{13}[02468])50*(e.*)/.exec(given.toExponential(100)) ?? [];
    return evenDigits ? evenDigits + exponent : given.toExponential(14);
  }
  return ["string", "number", "bigint", "boolean"].includes(typeof given) ? `${given}` : "";
}

/**
 * @param {Input} input
 * @param {unknown} given
 * @returns {Value}
 */
function readGiven(input, given) {
  if (input.type === "list") {
    if (!Array.isArray(given)) throw new Fault("not_a_list");
    return Array.from(given, (item) => readWhole(textOf(item), "."));
  }
  if (input.type === "choice") return Num.whole(positionIn(valuesOf(input), textOf(given)));
  if (input.type !== "bool" && Number.isSafeInteger(given)) return Num.whole(Number(given));
  const { value, fault } = attempt(() => readValue(input, textOf(given), "."));
  if (fault) throw input.type === "bool" ? new Fault("not_a_value", textOf(given), "true, false") : fault;
  return value;
}

/**
 * @param {string[]} values
 * @param {string} text
 */
function positionIn(values, text) {
  if (values.includes(text)) return values.indexOf(text);
  const { value } = attempt(() => readNamed({ name: "", type: "choice", values }, text));
  if (!value) throw new Fault("not_a_value", text, values.join(", "));
  return Number(value.top);
}

/**
 * What is undefined counts as left out.
 * @param {object} named an object or a Map
 * @returns {[string, unknown][]}
 */
function entriesOf(named) {
  return (named instanceof Map ? [...named] : Object.entries(named))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [`${name}`, value]);
}

/**
 * With each input by choice as NAME.VALUE.
 * @param {string[]} names
 * @param {object} given
 */
function spread(names, given) {
  /** @type {Map<string, unknown>} */
  const named = new Map();
  for (const [name, value] of entriesOf(given)) {
    if (names.includes(name) && !named.has(name)) {
      named.set(name, value);
      continue;
    }
    const [declared, key] = atFirstDot(name);
    const values = names.map(atFirstDot).flatMap(([start, end]) => (start === declared && end ? [end] : []));
    if (values.length === 0) {
      throw new Fault("no_input", name, [...new Set(names.map((each) => atFirstDot(each)[0]))].join(", "));
    }
    for (const [typed, item] of key === undefined ? byChoice(declared, values, value) : entriesOf({ [key]: value })) {
      const each = `${declared}.${values[positionIn(values, typed)]}`;
      if (named.has(each)) throw new Fault("twice", each);
      named.set(each, item);
    }
  }
  return named;
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {unknown} given by name, or in the choice's order
 */
function byChoice(name, values, given) {
  if (typeof given !== "object" || given === null || (Array.isArray(given) && given.length !== values.length)) {
    throw new Fault("by_choice", name, values.join(", "));
  }
  return entriesOf(Array.isArray(given) ? new Map(values.map((value, i) => [value, given[i]])) : given);
}

/**
 * @param {string} name
 * @returns {[string, string | undefined]}
 */
function atFirstDot(name) {
  const dot = name.indexOf(".");
  return dot < 0 ? [name, undefined] : [name.slice(0, dot), name.slice(dot + 1)];
}

/**
 * In the rule's order, with the defaults filled in.
 * @param {Rule} rule
 * @param {object} given
 */
function readInputs(rule, given) {
  const named = spread(
    rule.inputs.map((input) => input.name),
    given,
  );
  return rule.inputs.map((input) => {
    const own = named.get(input.name);
    if (own === undefined && input.default !== undefined) {
      // A default's items are apart beyond doubt, which a player's may not be.
      if (input.type === "list") return (input.default.match(/-?\d+/g) ?? []).map(Num.exact);
      return readGiven(input, input.default);
    }
    if (own === undefined || own === null) throw new Fault("missing", input.name);
    const { value, fault } = attempt(() => readGiven(input, own));
    if (fault) throw new Fault("input", input.name, fault);
    requireInRange(input, value);
    return value;
  });
}
