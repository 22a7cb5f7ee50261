// The calculator's fields, and the link that carries their values.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {EventTarget | null} node */
const isControl = (node) => node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isCheckbox = (control) => control.type === "checkbox";

/** @param {Control} control */
const reveal = (control) => control.closest("details")?.setAttribute("open", "");

/**
 * The input by choice that a field is part of; empty for any other.
 * @param {string} name
 */
const groupOf = (name) => name.slice(0, name.indexOf(".") + 1);

/**
 * One input in a link.
 * @param {string} name
 * @param {string} text
 */
const pairOf = (name, text) => `${encodeURIComponent(name)}=${encodeURIComponent(text).replaceAll("%3B%20", ";")}`;

class Fields {
  /**
   * `inputs` describes every input of every side, by name.
   * @param {HTMLElement} root
   * @param {Map<string, Input>} inputs
   */
  constructor(root, inputs) {
    this.inputs = inputs;
    this.controls = new Map(
      partsOf(root, "[name]")
        .filter(isControl)
        .map((control) => [control.name, control]),
    );
    this.initial = new Map([...this.controls].map(([name, control]) => [name, this.initialText(control)]));
    root.addEventListener("keydown", (event) => (event.key === "Enter" ? this.advance(event) : this.step(event)));
    // A figure is nearly always replaced whole.
    root.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
  }

  /** @param {Control} control */
  initialText(control) {
    if (isCheckbox(control)) return `${control.defaultChecked}`;
    return control instanceof HTMLSelectElement
      ? ([...control.options].find((option) => option.defaultSelected)?.value ?? "")
      : control.defaultValue;
  }

  /** @param {string} name */
  text(name) {
    const control = present(this.controls.get(name));
    return isCheckbox(control) ? `${control.checked}` : control.value;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  put(name, text) {
    const control = present(this.controls.get(name));
    if (isCheckbox(control)) control.checked = text === "true";
    else control.value = text;
    if (text !== this.initial.get(name)) reveal(control);
  }

  reset() {
    for (const [name, text] of this.initial) this.put(name, text);
  }

  showExample() {
    for (const [name, control] of this.controls) this.put(name, present(control.dataset.example));
  }

  /**
   * Each map holds a sentence for the fields that have one.
   * @param {Map<string, string>} mistakes
   * @param {Map<string, string>} warnings
   */
  mark(mistakes, warnings) {
    this.controls.forEach((control, name) => {
      control.setAttribute("aria-invalid", `${mistakes.has(name)}`);
      if (mistakes.has(name) || warnings.has(name)) reveal(control);
      control.classList.toggle("doubtful", warnings.has(name));
      partOf(present(control.parentElement), ".mistake").textContent = mistakes.get(name) ?? warnings.get(name) ?? "";
    });
  }

  /**
   * What to remember of a field, under the name of its meaning: nothing where it holds no value.
   * @param {string} name
   */
  figure(name) {
    return { [this.meaning(name)]: this.spelt(name) || null };
  }

  /** @param {string} name */
  meaning(name) {
    return present(this.controls.get(name)?.dataset.figure);
  }

  /**
   * The remembered figures that these fields can take, by field.
   * @param {Map<string, string>} figures
   * @returns {[string, string][]}
   */
  fitting(figures) {
    return [...this.controls.keys()].flatMap((name) => {
      const text = this.respelt(name, figures.get(this.meaning(name)) ?? "", ".");
      return text ? [[name, text]] : [];
    });
  }

  /** @param {Map<string, string>} figures */
  recall(figures) {
    for (const [name, text] of this.fitting(figures)) this.take(name, text);
  }

  /**
   * Marks the fields that hold the player's figure. Counts them, and those that hold another in its place.
   * @param {Map<string, string>} figures
   */
  markOwn(figures) {
    const fitting = this.fitting(figures);
    const own = fitting.filter(([name, text]) => this.figure(name)[this.meaning(name)] === text).map(([name]) => name);
    for (const [name, control] of this.controls) control.classList.toggle("mine", own.includes(name));
    return { shown: own.length, others: fitting.length - own.length };
  }

  /** @param {string} name */
  label(name) {
    return present(this.controls.get(name)?.dataset.label);
  }

  /**
   * The lowest and the highest of a number's typical values, if it has any, and how many they are.
   * @param {string} name
   */
  typical(name) {
    const [low, high, count] = this.controls.get(name)?.dataset.typical?.split(" ") ?? [];
    return count ? { ends: [Num.exact(low), Num.exact(high)], count: Number(count) } : { ends: [], count: 0 };
  }

  /**
   * The text in its one spelling; nothing where it is no value. Empty text stays empty.
   * @param {string} name
   * @param {string} text
   * @param {string} decimalMark
   */
  respelt(name, text, decimalMark) {
    const input = present(this.inputs.get(name));
    return text.trim() === "" ? "" : attempt(() => spelling(input, readValue(input, text, decimalMark))).value;
  }

  /**
   * What the player means by a field's text, or by another for the same input. It may throw a Fault.
   * @param {string} name
   */
  meant(name, text = this.text(name)) {
    const unit = this.controls.get(name)?.dataset.unit ?? "";
    return asMeant(present(this.inputs.get(name)), text, unit);
  }

  /**
   * A field's value in its one spelling; nothing where it holds a mistake.
   * @param {string} name
   */
  spelt(name) {
    return attempt(() => this.respelt(name, this.meant(name), site.words.decimal_mark)).value;
  }

  /**
   * It means the same in each language. Text that is no value gets a ?, so that it is none in either.
   * An input by choice names the values that are filled in, or else its first.
   */
  link() {
    const names = [...this.controls.keys()].filter((name) => {
      const group = this.group(name);
      return (
        this.isFilled(name) || group.length === 0 || (group[0] === name && !group.some((each) => this.isFilled(each)))
      );
    });
    const pairs = names.map((name) => {
      const text = this.spelt(name) ?? this.text(name).replace(/\??$/, "?");
      return pairOf(name, text);
    });
    return `#${pairs.join("&")}`;
  }

  /** @param {string} name */
  isFilled(name) {
    return this.text(name).trim() !== "";
  }

  /**
   * The fields of the input by choice that this one is part of, if any.
   * @param {string} name
   */
  group(name) {
    return groupOf(name) === "" ? [] : [...this.controls.keys()].filter((each) => groupOf(each) === groupOf(name));
  }

  /**
   * Whether a value of a choice is filled in that those inputs lack. A result without it would be of another case.
   * @param {Input[]} inputs
   */
  exceed(inputs) {
    return [...this.inputs.values()].some(
      (input) =>
        groupOf(input.name) !== "" &&
        inputs.some(({ name }) => groupOf(name) === groupOf(input.name)) &&
        !inputs.some(({ name }) => name === input.name) &&
        !["", "0", "false"].includes(this.spelt(input.name) ?? ""),
    );
  }

  /**
   * Returns the parts of the link that no field could take. One value of an input by choice stands for all of it.
   * @param {string} link
   */
  follow(link) {
    const pairs = [...new URLSearchParams(link.slice(1))].filter(([name]) => name !== AND_MINE);
    for (const name of pairs.flatMap(([name]) => this.group(name))) {
      if (this.controls.get(name)?.type === "text" || this.initial.get(name) === "") this.put(name, "");
    }
    return pairs.filter(([name, text]) => !this.take(name, text)).map((pair) => pair.join("="));
  }

  /**
   * A text box takes even a mistake, which it then shows.
   * @param {string} name
   * @param {string} text
   */
  take(name, text) {
    const control = this.controls.get(name);
    const plain = control && this.respelt(name, text, ".");
    if (control?.type === "text") this.put(name, plain === undefined ? text.replace(/\??$/, "?") : localised(plain));
    else if (plain || (plain === "" && this.initial.get(name) === "")) this.put(name, plain);
    else return false;
    return true;
  }

  /**
   * Enter goes on to the next field.
   * @param {KeyboardEvent} event
   */
  advance(event) {
    if (!(event.target instanceof HTMLInputElement) || event.isComposing) return;
    const all = [...this.controls.values()];
    event.preventDefault();
    const next = all[all.indexOf(event.target) + 1];
    if (next) reveal(next);
    next?.focus();
  }

  /**
   * The arrow keys add and take one, or ten with Shift.
   * @param {KeyboardEvent} event
   */
  step(event) {
    if (!isControl(event.target)) return;
    const { name } = event.target;
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !this.isNumber(name)) return;
    const { value } = attempt(() => readNumber(this.meant(name), site.words.decimal_mark));
    if (!value) return;
    event.preventDefault();
    this.put(name, localised(value.plus(Num.whole(event.shiftKey ? 10 * by : by)).typedText()));
    event.target.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} name */
  isNumber(name) {
    return ["int", "decimal"].includes(this.inputs.get(name)?.type ?? "");
  }
}
