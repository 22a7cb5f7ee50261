// Reads a value as a player types it. Text that could be either of two numbers is refused.

const LONGEST_NUMBER = 20_000;

/**
 * Typeset and full-width signs, digits and fractions, as a keyboard gives them.
 * @param {string} text
 */
function plainSigns(text) {
  const spaced = text
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/gu, " ")
    .trim();
  // In one go, 3² would become 32, and 1½ would become 11/2.
  const narrow = /^(?:[+−-]?[¼-¾⅐-⅞]|[\p{ASCII}＋-９]*)$/u.test(spaced) ? spaced.normalize("NFKC") : spaced;
  return narrow
    .replace(/^[−–—‐‑‒﹣－] ?/, "-")
    .replace("−", "-")
    .replace("⁄", "/");
}

/**
 * @param {string} text
 * @param {string} decimalMark
 */
function readNumber(text, decimalMark) {
  const bare = plainSigns(text).replace(/(\d)_(?=\d)/g, "$1");
  if (bare.length > LONGEST_NUMBER) throw new Fault("too_large");
  if (/^[+-]?(?:[1-9]\d{0,2}\.|0*[1-9]\d*,)\d{3}$/.test(bare) && !bare.includes(decimalMark)) {
    throw new Fault("two_numbers", bare.replace(/[.,]/, ""), Num.exact(bare.replace(",", ".")));
  }
  const quotient = /^([+-]?\d+) ?\/ ?(\d+)$/.exec(bare);
  if (quotient) return Num.fraction(BigInt(quotient[1]), BigInt(quotient[2]));
  const plain = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d+))?$/i.exec(bare);
  if (plain) {
    const [, sign, whole, decimals = "", exponent = "0"] = plain;
    const scale = Number(exponent) - decimals.length;
    if (Math.abs(scale) > LONGEST_NUMBER) throw new Fault("too_large");
    return Num.fraction(BigInt(sign + whole + decimals) * tenTo(scale), tenTo(-scale));
  }
  const grouped = /^([+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(bare);
  if (!grouped) throw new Fault("not_a_number");
  return Num.exact(`${grouped[1].replaceAll(grouped[2], "")}.${grouped[3] ?? ""}`);
}

/**
 * @param {string} text
 * @param {string} decimalMark
 */
function readWhole(text, decimalMark) {
  const number = readNumber(text, decimalMark);
  if (/^[+-]?[1-9]\d{0,2}[.,]000$/.test(plainSigns(text))) throw new Fault("two_numbers", `${number}000`, number);
  if (!number.isWhole()) throw new Fault("not_whole");
  return number;
}

/**
 * With commas or spaces between the items, 25,000 could be one of them or two.
 * @param {string} text
 * @param {string} decimalMark
 */
function readList(text, decimalMark) {
  const items = text
    .replace(/\s+/gu, " ")
    .trim()
    .replace(/^\[(.*)]$/, "$1")
    .replace(/[,;]$/, "")
    .trim();
  const mark = [";", ","].find((each) => items.includes(each)) ?? " ";
  const group = items.includes(", ") ? "\\d{3}" : "0\\d\\d";
  const [grouped] = (mark !== ";" && new RegExp(`(?<!\\d)[1-9]\\d{0,2}${mark}${group}(?!\\d)`).exec(items)) || [];
  if (grouped) throw new Fault("one_item_or_two", grouped, grouped.replace(mark, ""));
  return items === "" ? [] : items.split(mark).map((item) => readWhole(item, decimalMark));
}

/** @param {string} text */
function folded(text) {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[\s_-]+/gu, " ")
    .toLowerCase();
}

/**
 * The names of a choice's values, or of a bool's.
 * @param {Input} input
 */
function valuesOf(input) {
  return input.values ?? ["false", "true"];
}

/**
 * @param {Input} input
 * @param {string} text
 */
function readNamed(input, text) {
  const word = folded(text).replaceAll(" ", "");
  const position = input.values
    ? input.values.findIndex((value) => folded(value).replaceAll(" ", "") === word)
    : [/^(?:false|no|off|non|faux|0)$/, /^(?:true|yes|on|oui|vrai|1)$/].findIndex((words) => words.test(word));
  if (position < 0) throw new Fault("no_such_value");
  return Num.whole(position);
}

/**
 * The range is not checked.
 * @param {Input} input
 * @param {string} text
 * @param {string} decimalMark
 * @returns {Value}
 */
function readValue(input, text, decimalMark) {
  if (input.type === "bool" || input.type === "choice") return readNamed(input, text);
  return { int: readWhole, decimal: readNumber, list: readList }[input.type](text, decimalMark);
}

/**
 * The one spelling of a value, with a decimal point.
 * @param {Input} input
 * @param {Value} value
 */
function spelling(input, value) {
  if (Array.isArray(value)) return value.length === 0 ? "[]" : value.map((item) => item.typedText()).join("; ");
  return ["int", "decimal"].includes(input.type) ? value.typedText() : valuesOf(input)[Number(value.top)];
}

/**
 * Empty text stands for the input's default.
 * @param {Input} input
 * @param {string} text
 * @param {string} decimalMark
 */
function readInput(input, text, decimalMark) {
  if (text.trim() === "" && input.default !== undefined) return readValue(input, input.default, ".");
  if (text.trim() === "" && input.type !== "list") throw new Fault("missing");
  const value = readValue(input, text, decimalMark);
  requireInRange(input, value);
  return value;
}
