// The calculator's fields, and the link that carries their values.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {EventTarget | null} node */
const isControl = (node) => node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isCheckbox = (control) => control.type === "checkbox";

/**
 * The input by choice that a field is part of; empty for any other.
 * @param {string} name
 */
const groupOf = (name) => name.slice(0, name.indexOf(".") + 1);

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
    root.addEventListener("keydown", (event) => this.step(event));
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
  }

  reset() {
    for (const [name, text] of this.initial) this.put(name, text);
  }

  /**
   * `mistakes` holds a sentence for each field that has one.
   * @param {Map<string, string>} mistakes
   */
  mark(mistakes) {
    this.controls.forEach((control, name) => {
      control.setAttribute("aria-invalid", `${mistakes.has(name)}`);
      partOf(present(control.closest(".field")), ".mistake").textContent = mistakes.get(name) ?? "";
      if (mistakes.has(name)) this.reveal(name);
    });
  }

  /** @param {string} name */
  reveal(name) {
    const inner = this.controls.get(name)?.closest("details");
    for (const fold of [inner, inner?.parentElement?.closest("details")]) fold?.setAttribute("open", "");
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
      const text = this.respelt(name, this.text(name), site.words.decimal_mark) ?? this.text(name).replace(/\??$/, "?");
      return `${encodeURIComponent(name)}=${encodeURIComponent(text).replaceAll("%3B%20", ";")}`;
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
        !["", "0", "false"].includes(this.respelt(input.name, this.text(input.name), site.words.decimal_mark) ?? ""),
    );
  }

  /**
   * Returns the parts of the link that no field could take. One value of an input by choice stands for all of it.
   * @param {string} link
   */
  follow(link) {
    const pairs = [...new URLSearchParams(link.slice(1))];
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
    if (this.text(name) !== this.initial.get(name)) this.reveal(name);
    return true;
  }

  /**
   * The arrow keys add and take one, or ten with Shift.
   * @param {KeyboardEvent} event
   */
  step(event) {
    if (!isControl(event.target)) return;
    const { name, value: text } = event.target;
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !this.isNumber(name)) return;
    const { value } = attempt(() => readNumber(text, site.words.decimal_mark));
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
