// Shows each side's results: in a box where there is one, and in a table where there are several.

/** @typedef {Map<string, string> | string} Roll */

const LONGEST_ON_ONE_LINE = 7;

/**
 * How far the last side's result is from the first one's; nothing where that has no meaning.
 * @param {Side[]} sides
 * @param {string} name
 */
function gapOf(sides, name) {
  const [from, to] = [sides[0], present(sides.at(-1))].map((side) => side.figures.get(name)?.number);
  return sides.length > 1 && from && to ? attempt(() => to.minus(from)).value : undefined;
}

/** @param {Num} gap */
function wordsOfGap(gap) {
  const size = gap.isWhole() ? `${gap.abs()}` : gap.abs().rounded(6);
  return gap.signum() === 0 ? [say("no_gap")] : [gap.signum() > 0 ? "▲ +" : "▼ −", spaced(size)];
}

/**
 * @param {Side[]} sides
 * @param {string[]} texts one for each
 */
function bySide(sides, texts) {
  return texts.map((text, i) => (sides.length > 1 ? say("labelled", sides[i].label, text) : text)).join(" · ");
}

class ResultBoxes {
  /** @param {Side[]} sides */
  constructor(sides) {
    this.sides = sides;
  }

  show() {
    for (const { box, figures, note } of this.sides) {
      const figure = figures.get("");
      box.classList.toggle("empty", !figure?.shown);
      partOf(box, ".value").replaceChildren(figure?.shown ?? "–");
      partOf(box, ".note").textContent = [figure?.note, note].filter(Boolean).join(". ");
    }
    const note = partOf(present(this.sides.at(-1)).box, ".note");
    const gap = gapOf(this.sides, "");
    if (gap && note.textContent === "") note.append(...wordsOfGap(gap));
  }

  /**
   * Returns what to tell the player.
   * @param {Roll[]} rolls one for each side
   */
  showRolls(rolls) {
    const texts = rolls.map((roll) => (typeof roll === "string" ? roll : present(roll.get(""))));
    return say("rolled", bySide(this.sides, texts));
  }

  /** @returns {HTMLOptionElement[]} */
  options() {
    return [];
  }

  /** The name of the result whose odds are drawn. */
  charted() {
    return "";
  }
}

class ResultTable {
  /**
   * @param {HTMLElement} root
   * @param {Side[]} sides
   */
  constructor(root, sides) {
    this.sides = sides;
    this.groups = partsOf(root, ".figures tbody:not(.topic)").map((body) => partsOf(body, "tr"));
    this.picker = root.querySelector(".charted select");
    this.peek = new Peek(root, sides);
  }

  /** @param {Roll[]} [rolls] */
  show(rolls = []) {
    for (const side of this.sides) {
      const reasons = [...side.figures.values()].filter((figure) => !figure.shown).map((figure) => figure.note);
      partOf(side.box, ".note").textContent = [...new Set([side.note, ...reasons])].join(" ").trim();
    }
    for (const [head, ...parts] of this.groups) {
      for (const row of parts) row.hidden = this.sides.every((side, i) => this.isNothing(side, row, rolls[i]));
      for (const row of [head, ...parts]) {
        const cells = this.sides.map((side, i) =>
          row === head && parts.length > 0 && !side.figures.has(this.nameOf(row))
            ? this.heading(side, parts)
            : this.cell(side, this.nameOf(row), rolls[i]),
        );
        row.replaceChildren(partOf(row, "th"), ...cells);
      }
    }
    this.offerOdds();
    this.peek.show(this.groups.flat());
  }

  /** The results in view that are one value each, to pick from. */
  options() {
    return this.groups
      .flatMap(([head, ...parts]) => (parts.length > 0 ? parts.filter((row) => !row.hidden) : [head]))
      .map((row) => {
        const option = new Option(row.dataset.title, this.nameOf(row));
        option.dataset.unit = row.dataset.unit;
        return option;
      });
  }

  /** @param {HTMLElement} row */
  nameOf(row) {
    return present(row.dataset.result);
  }

  /**
   * Whether one value of a result by choice is always zero. Where its odds are unknown, only a roll can tell.
   * @param {Side} side
   * @param {HTMLElement} row
   * @param {Roll | undefined} roll
   */
  isNothing(side, row, roll) {
    const outcomes = side.figures.get(this.nameOf(row))?.outcomes ?? [];
    const rolled = roll instanceof Map ? roll.get(this.nameOf(row)) : undefined;
    return outcomes.every(({ value }) => value.signum() === 0) && [undefined, "0", say("false")].includes(rolled);
  }

  /**
   * The cell above the values of a result by choice. It has a dash where one of them is unknown.
   * @param {Side} side
   * @param {HTMLElement[]} parts
   */
  heading(side, parts) {
    const figures = parts.flatMap((row) => side.figures.get(this.nameOf(row)) ?? []);
    const isKnown = figures.length > 0 && figures.every((figure) => figure.shown);
    const text = isKnown ? (parts.every((row) => row.hidden) ? say("none") : "") : "–";
    return element("td", { className: side.tone }, text);
  }

  /**
   * @param {Side} side
   * @param {string} name
   * @param {Roll | undefined} roll
   */
  cell(side, name, roll) {
    const figure = side.figures.get(name);
    const value = element("strong", { className: "value" }, figure?.shown ?? "–");
    value.classList.toggle("long", value.textContent.replace(/[.,].*/, "").length > LONGEST_ON_ONE_LINE);
    if (figure?.number && !figure.number.isWhole()) value.title = localised(figure.number);
    const cell = element("td", { className: side.tone }, value);
    const gap = side === this.sides.at(-1) ? gapOf(this.sides, name) : undefined;
    const rolled = roll instanceof Map ? roll.get(name) : undefined;
    if (figure?.shown && figure.note) cell.append(element("small", {}, figure.note));
    if (gap && gap.signum() !== 0) cell.append(element("small", {}, ...wordsOfGap(gap)));
    if (rolled) cell.append(element("small", { className: "rolled" }, say("this_roll", rolled)));
    return cell;
  }

  /** Only the results that the dice can change have odds to draw. */
  offerOdds() {
    if (!(this.picker instanceof HTMLSelectElement)) return;
    const picked = this.picker.selectedOptions[0]?.value;
    const options = this.groups
      .flat()
      .filter((row) => this.sides.some((side) => (side.figures.get(this.nameOf(row))?.outcomes.length ?? 0) > 1))
      .map((row) => new Option(row.dataset.title, this.nameOf(row), false, this.nameOf(row) === picked));
    this.picker.replaceChildren(...options);
    present(this.picker.parentElement).hidden = options.length === 0;
  }

  /** @param {Roll[]} rolls */
  showRolls(rolls) {
    this.show(rolls);
    const texts = rolls.map((roll) => (typeof roll === "string" ? roll : say("rolled_all")));
    return texts.every((text) => text === texts[0]) ? texts[0] : bySide(this.sides, texts);
  }

  charted() {
    return this.picker instanceof HTMLSelectElement ? this.picker.selectedOptions[0]?.value : undefined;
  }
}
