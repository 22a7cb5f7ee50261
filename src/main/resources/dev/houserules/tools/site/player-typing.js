// What a player types in a field, beyond what a program or a link may give.

/** The unit of a whole number that games show as a fraction of one. */
const ONE_IN = "1/N";

/**
 * The text without the field's own unit. Throws a Fault where it could be either of two numbers.
 * @param {Input} input
 * @param {string} typed
 * @param {string} unit
 */
function asMeant(input, typed, unit) {
  let text = typed.trim();
  if (input.type === "int" && unit === ONE_IN) return text.replace(/^1\s*(?:[/:⁄]|\sin\s|\ssur\s)\s*(?=\d)/i, "");
  if (unit && text.toLowerCase().endsWith(unit.toLowerCase())) text = text.slice(0, -unit.length).trim() || text;
  // Nobody ends three decimals on a zero, and half of the world groups thousands with this page's decimal mark.
  if (input.type === "decimal" && /^[+-]?[1-9]\d{0,2}[.,]\d\d0$/.test(plainSigns(text))) {
    throw new Fault("two_numbers", text.replace(/[.,]/, ""), readNumber(text.replace(",", "."), "."));
  }
  return text;
}
