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

  /** False where the field cannot hold that text. */
  put(name, text) {
    const control = this.controls.get(name);
    if (!control) return false;
    if (control.type === "checkbox") control.checked = text === "true";
    else control.value = text;
    return this.text(name) === text;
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

  /** Numbers have a decimal point whatever the language, so that the link means the same in each. */
  link() {
    const pairs = [...this.controls.keys()].map((name) => {
      const text = this.text(name);
      const { value } = attempt(() => readValue(this.inputs.get(name), text, site.words.decimal_mark));
      const plain = value && this.isTyped(name) ? [value].flat().map((item) => item.typedText()).join(",") : text;
      return `${encodeURIComponent(name)}=${encodeURIComponent(plain).replaceAll("%2C", ",")}`;
    });
    return `#${pairs.join("&")}`;
  }

  /** Returns the parts of the link that no field could take. */
  follow(link) {
    const pairs = [...new URLSearchParams(link.slice(1))];
    const refused = pairs.filter(([name, text]) => {
      const { value } = this.isNumber(name) ? attempt(() => readNumber(text, ".")) : {};
      const taken = this.put(name, value ? localised(value.typedText()) : text);
      if (taken && this.text(name) !== this.initial.get(name)) this.reveal(name);
      return !taken;
    });
    return refused.map((pair) => pair.join("="));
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

  isTyped(name) {
    return this.controls.get(name).type === "text";
  }
}
