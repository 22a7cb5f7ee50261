// The rule file's warnings that depend on the player's figures.

const WARNING_MILLISECONDS = 250;

/**
 * With dice, a warning shows if any roll makes its test true.
 * @param {Rule} test
 * @param {Value[]} inputs
 */
function canHold(test, inputs) {
  const outcomes = outcomeOf(() => Odds.of(test, inputs, 0, WARNING_MILLISECONDS)).value ?? [];
  return outcomes.some(({ value }) => value.isTrue());
}

/**
 * Shows those that hold, and returns each under the first input that it names.
 * @param {HTMLElement} root
 * @param {Side} side the site's own set
 */
function showWarnings(root, { inputs }) {
  /** @type {Map<string, string>} */
  const byInput = new Map();
  for (const warning of partsOf(root, "[data-test]")) {
    const test = rules.get(present(warning.dataset.test));
    warning.hidden = !test || !inputs || !canHold(test, inputs);
    const [input] = present(warning.dataset.inputs).split(" ");
    if (!warning.hidden) byInput.set(input, `${byInput.get(input) ?? ""} ${warning.textContent}`.trim());
  }
  return byInput;
}
