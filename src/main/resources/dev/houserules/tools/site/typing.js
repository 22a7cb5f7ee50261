// Reads a value as a player types it. Text that could be either of two numbers is refused.

const LONGEST_NUMBER = 20_000;

function readNumber(text, decimalMark) {
  const bare = text.replace(/\s/gu, " ").trim().replace("−", "-").replace(/(\d)_(?=\d)/g, "$1");
  if (bare.length > LONGEST_NUMBER) throw new Fault("too_large");
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(bare) && !bare.includes(decimalMark)) {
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

function readWhole(text, decimalMark) {
  const number = readNumber(text, decimalMark);
  if (!number.isWhole()) throw new Fault("not_whole");
  return number;
}

/** A bool is "true" or "false", and a choice the name of its value. The range is not checked. */
function readValue(input, text, decimalMark) {
  switch (input.type) {
    case "int":
      return readWhole(text, decimalMark);
    case "decimal":
      return readNumber(text, decimalMark);
    case "list": {
      const items = text.replace(/^\s*\[(.*)]\s*$/, "$1").trim().replace(/[,;]$/, "");
      return items === "" ? [] : items.split(/[,;]/.test(items) ? /[,;]/ : /\s+/).map((item) => readWhole(item, decimalMark));
    }
    default: {
      const position = (input.values ?? ["false", "true"]).indexOf(text);
      if (position < 0) throw new Fault("no_such_value");
      return Num.whole(position);
    }
  }
}

/** Empty text stands for the input's default. */
function readInput(input, text, decimalMark) {
  if (text.trim() === "" && input.default !== undefined) return readValue(input, input.default, ".");
  if (text.trim() === "" && input.type !== "list") throw new Fault("missing");
  const value = readValue(input, text, decimalMark);
  requireInRange(input, value);
  return value;
}
