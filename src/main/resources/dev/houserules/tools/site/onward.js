// The links that carry figures to another rule: the one behind a result, and those that take a result further.

const TRACE_MILLISECONDS = 30;
const KEEPING_MILLISECONDS = 2000;

/** Notes the calls that a rule makes itself, until its first roll of the dice. */
class TracedRun extends Run {
  /** @type {Map<string, string>} by the name of the rule called, a link to its last call */
  links = new Map();
  depth = 0;
  hasDrawn = false;

  /** @type {Run["call"]} */
  call(fingerprint, targets, operands) {
    const callee = present(rules.get(fingerprint));
    if (this.depth === 0) {
      const pairs = targets.map((target, i) =>
        pairOf(callee.inputs[target].name, spelling(callee.inputs[target], operands[i])),
      );
      this.links.set(callee.name.split(".")[0], this.hasDrawn ? "" : pairs.join("&"));
    }
    this.depth++;
    try {
      return super.call(fingerprint, targets, operands);
    } finally {
      this.depth--;
    }
  }

  draw() {
    this.hasDrawn = true;
    return super.draw();
  }
}

class Onward {
  /**
   * @param {HTMLElement} root
   * @param {Side} side the site's own set
   * @param {(figures: Figures, then: () => void) => void} keep
   */
  constructor(root, side, keep) {
    this.side = side;
    this.behind = [...root.querySelectorAll("a")].filter((link) => link.matches("[data-behind]"));
    this.fed = [...root.querySelectorAll("a")].filter((link) => link.matches(".fed a"));
    for (const link of this.fed) {
      link.addEventListener("click", (event) => {
        const figures = this.carried(link).map(({ part, value }) => [part.dataset.figure, value.typedText()]);
        const kept = new Promise((resolve) => {
          keep(Object.fromEntries(figures), () => resolve(undefined));
          setTimeout(resolve, KEEPING_MILLISECONDS);
        });
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        // From a folder, figures are stored by a frame, which would go with the page before it had them.
        event.preventDefault();
        kept.then(() => location.assign(link.href));
      });
    }
    for (const link of partsOf(root, "[data-equation]")) {
      link.addEventListener("click", (event) => {
        // Following it would replace the figures in the address.
        event.preventDefault();
        const equation = partsOf(document, "[data-step]").find((each) => each.dataset.step === link.dataset.equation);
        const target = Object.assign(equation ?? partOf(document, "#formula"), { tabIndex: -1 });
        target.focus({ preventScroll: true });
        target.scrollIntoView({ block: "center" });
      });
    }
  }

  show() {
    for (const link of this.behind) this.point(link, this.callBehind(link));
    for (const link of this.fed) {
      const carried = this.carried(link);
      for (const part of partsOf(link, "small")) part.replaceChildren();
      for (const { part, value } of carried) {
        part.append(
          say("labelled", `${part.dataset.label}`, ""),
          spaced(value.isWhole() ? `${value}` : value.rounded(6)),
        );
      }
      const pairs = carried.map(({ part, value }) => pairOf(present(part.dataset.input), value.typedText()));
      this.point(link, pairs.length > 0 ? [...pairs, AND_MINE].join("&") : "");
    }
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {string} figures
   */
  point(link, figures) {
    link.setAttribute("href", present(link.getAttribute("href")).replace(/#.*/s, "") + (figures && `#${figures}`));
  }

  /** @param {HTMLElement} link */
  carried(link) {
    return partsOf(link, "[data-carries]").flatMap((part) => {
      const outcomes = this.side.figures.get(present(part.dataset.carries))?.outcomes ?? [];
      return outcomes.length === 1 ? [{ part, value: outcomes[0].value }] : [];
    });
  }

  /**
   * The inputs that the sheet gives the rule; none where they hang on the dice.
   * @param {HTMLElement} link
   */
  callBehind(link) {
    const { rule, inputs } = this.side;
    const position = rule.results.findIndex(({ name }) => name === link.closest("tr")?.dataset.result);
    if (!inputs || position < 0) return "";
    const run = new TracedRun(0n, rule.dice ? TRACE_MILLISECONDS : PATIENCE_MILLISECONDS);
    const isDone = this.side.figures.size > 0 && outcomeOf(() => run.results(rule, inputs, [position])).value;
    return (isDone && run.links.get(present(link.dataset.behind))) || "";
  }
}
