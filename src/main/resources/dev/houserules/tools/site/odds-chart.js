// Draws the odds of each side as one table of bars.

/** @typedef {{ from: Num, to: Num, chances: number[] }} OddsRow */

const MOST_BARS = 24;

/**
 * Rounding never turns a chance into none, or into a certainty.
 * @param {number} chance
 * @param {boolean} isCertain
 */
function percent(chance, isCertain) {
  const rounded = Number((chance * 100).toFixed(2));
  if (chance > 0 && rounded === 0) return say("percent", `< ${localised(0.01)}`);
  return say("percent", !isCertain && rounded === 100 ? `> ${localised(99.99)}` : localised(rounded));
}

/**
 * Only each result's share of the span goes through a double, so results of any size have a mean.
 * @param {Outcome[]} outcomes
 */
function meanOf(outcomes) {
  const low = outcomes[0].value;
  const span = present(outcomes.at(-1)).value.minus(low);
  if (span.signum() === 0) return low;
  const share = outcomes.reduce((sum, each) => sum + each.value.minus(low).over(span).toDouble() * each.chance, 0);
  return low.plus(span.times(Num.fraction(...fractionOfDouble(share))));
}

/**
 * One row for each result; or, where they are too many, for each of some equal ranges.
 * @param {Outcome[][]} sides
 */
function rowsOf(sides) {
  const all = sides.flatMap((outcomes, side) => outcomes.map((outcome) => ({ ...outcome, side })));
  all.sort((a, b) => a.value.compare(b.value));
  const low = all[0].value;
  let width = present(all.at(-1))
    .value.minus(low)
    .over(Num.whole(MOST_BARS - 1));
  if (all.every(({ value }) => value.isWhole())) width = width.ceil();
  const grouped = new Set(all.map(({ value }) => value.key())).size > MOST_BARS;
  /** @type {Map<string, OddsRow>} */
  const rows = new Map();
  for (const { value, chance, side } of all) {
    const key = (grouped ? value.minus(low).over(width).floor() : value).key();
    const row = rows.get(key) ?? { from: value, to: value, chances: sides.map(() => 0) };
    row.to = value;
    row.chances[side] += chance;
    rows.set(key, row);
  }
  return [...rows.values()];
}

/**
 * `print` words one result.
 * @param {{ label: string, tone: string, outcomes: Outcome[] }[]} sides
 * @param {(value: Num) => string} print
 */
function oddsChart(sides, print) {
  const rows = rowsOf(sides.map((side) => side.outcomes));
  const tallest = Math.max(...rows.flatMap((row) => row.chances));
  /**
   * @param {number} chance
   * @param {number} i
   */
  const cell = (chance, i) => {
    const bar = element("i", { className: sides[i].tone });
    bar.style.setProperty("--share", `${chance / tallest}`);
    return element(
      "td",
      {},
      element("span", { className: "bar" }, bar, percent(chance, sides[i].outcomes.length === 1)),
    );
  };
  /** @param {OddsRow} row */
  const line = ({ from, to, chances }) => {
    const label = from.compare(to) === 0 ? print(from) : say("range", print(from), print(to));
    return element("tr", {}, element("th", { scope: "row" }, label), ...chances.map(cell));
  };
  const headings = [say("result"), ...sides.map((side) => (sides.length > 1 ? side.label : say("chance")))];
  return element(
    "table",
    {},
    element("caption", {}, say("odds")),
    element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
    element("tbody", {}, ...rows.map(line)),
  );
}
