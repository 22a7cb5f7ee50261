// Prints a line for each call of the file that ExportsAgreeTest wrote.

import { pathToFileURL } from "node:url";

const flat = (value) =>
  typeof value === "object"
    ? Object.values(value).map(flat).join(" ")
    : `${value}${typeof value === "bigint" ? "n" : ""}`;

const cases = pathToFileURL(process.argv[2]);
for (const [file, calls] of (await import(cases)).default) {
  const { evaluate, RuleException } = await import(new URL(`${file}.mjs`, cases));
  for (const [rule, inputs, seed, functions] of calls) {
    const sameBits = functions.every(([name, operands, result]) => Math[name](...operands) === result);
    let answer;
    try {
      answer = flat(evaluate(rule, inputs, seed));
    } catch (error) {
      if (!(error instanceof RuleException)) throw error;
      answer = `error ${error.message.split("\n")[0]}`;
    }
    console.log([sameBits, true, answer].join("\t"));
  }
}
