// The calculator's fields, and the link that carries their values.

class Fields {
  /** `inputs` describes every input of every side, by name. */
  constructor(root, inputs) {
    this.inputs = inputs;
    this.controls = new Map([...root.querySelectorAll("[name]")].map((control) => [control.name, control]));
    this.initial = new Map([...this.controls].map(([name, control]) => [name, this.initialText(control)]));
    root.addEventListener("keydown", (event) => this.step(event));
  }

  initialText(control) {
    if (control.type === "checkbox") return `${control.defaultChecked}`;
    return control.options ? (control.querySelector("[selected]")?.value ?? "") : control.defaultValue;
  }

  text(name) {
    const control = this.controls.get(name);
    return control.type === "checkbox" ? `${control.checked}` : control.value;
  }

  put(name, text) {
    const control = this.controls.get(name);
    if (control.type === "checkbox") control.checked = text === "true";
    else control.value = text;
  }

  reset() {
    this.initial.forEach((text, name) => this.put(name, text));
  }

  /** `mistakes` holds a sentence for each field that has one. */
  mark(mistakes) {
    this.controls.forEach((control, name) => {
      control.setAttribute("aria-invalid", mistakes.has(name));
      control.closest(".field").querySelector(".mistake").textContent = mistakes.get(name) ?? "";
      if (mistakes.has(name)) this.reveal(name);
    });
  }

  reveal(name) {
    this.controls.get(name)?.closest("details")?.setAttribute("open", "");
  }

  /** The text in its one spelling; nothing where it is no value. Empty text stays empty. */
  respelt(name, text, decimalMark) {
    const input = this.inputs.get(name);
    return text.trim() === "" ? "" : attempt(() => spelling(input, readValue(input, text, decimalMark))).value;
  }

  /** It means the same in each language. Text that is no value gets a ?, so that it is none in either. */
  link() {
    const pairs = [...this.controls.keys()].map((name) => {
      const text = this.respelt(name, this.text(name), site.words.decimal_mark) ?? this.text(name).replace(/\??$/, "?");
      return `${encodeURIComponent(name)}=${encodeURIComponent(text).replaceAll("%3B%20", ";")}`;
    });
    return `#${pairs.join("&")}`;
  }

  /** Returns the parts of the link that no field could take. */
  follow(link) {
    return [...new URLSearchParams(link.slice(1))].filter(([name, text]) => !this.take(name, text)).map((pair) => pair.join("="));
  }

  /** A text box takes even a mistake, which it then shows. */
  take(name, text) {
    const control = this.controls.get(name);
    const plain = control && this.respelt(name, text, ".");
    if (control?.type === "text") this.put(name, plain === undefined ? text.replace(/\??$/, "?") : localised(plain));
    else if (plain || (plain === "" && this.initial.get(name) === "")) this.put(name, plain);
    else return false;
    if (this.text(name) !== this.initial.get(name)) this.reveal(name);
    return true;
  }

  /** The arrow keys add and take one, or ten with Shift. */
  step(event) {
    const { name, value: text } = event.target;
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const { value } = by && this.isNumber(name) ? attempt(() => readNumber(text, site.words.decimal_mark)) : {};
    if (!value) return;
    event.preventDefault();
    this.put(name, localised(value.plus(Num.whole(event.shiftKey ? 10 * by : by)).typedText()));
    event.target.dispatchEvent(new Event("input", { bubbles: true }));
  }

  isNumber(name) {
    return ["int", "decimal"].includes(this.inputs.get(name)?.type);
  }
}
