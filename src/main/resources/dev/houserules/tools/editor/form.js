// The form of one rule. It is built when its shape changes, and otherwise only brought up to date.

/** By field. @type {Map<string, (field: Field) => void>} */
const fieldUpdates = new Map();
let formShape = "";
let formShown = "";
/** What a field brings up to date by itself, or the form does not show. */
const NO_PART_OF_SHAPE = ["value", "own", "inherited", "problems", "origins", "at", "words"];
/** By rule, then by table. @type {Record<string, Record<string, string>>} */
const tableSearches = {};

/** @param {FieldId} id */
const keyOf = (id) => ["field", id.section, id.name, ...id.keys].filter(Boolean).join("-");

/** A file holds a value with its blanks closed up, which is no reason to change it under the cursor. @param {string} text */
const tidy = (text) => text.normalize().replace(/\s+/g, " ").trim();

/** @param {RuleForm} form @returns {Field[]} */
function fieldsOf(form) {
  const cells = form.tables.flatMap((table) => [table.otherwise, ...table.rows.flatMap((row) => row.cells)]);
  return [...form.params, ...cells, ...form.formulas, form.why].filter((field) => !!field);
}

/** @param {Preview} answer */
function showForm(answer) {
  const form = answer.form;
  byId("form").inert = false;
  if (!form) {
    formShape = "";
    fill(byId("form"), el("h1", {}, here.set), soft(say(answer.loads ? "choose_rule" : "mend_first")));
    return;
  }
  const fields = fieldsOf(form);
  const shape = JSON.stringify(
    [here.set, form, form.formulas.map((each) => each.simple || each.value)],
    (key, value) => (NO_PART_OF_SHAPE.includes(key) ? undefined : value),
  );
  if (shape !== formShape) {
    formShape = shape;
    buildForm(form);
  }
  const kind = answer.rules.find((rule) => rule.name === form.name)?.kind;
  fill(
    byId("form-origin"),
    el("code", {}, form.name),
    kind && badge(say(`kind.${kind}`), kind),
    form.origins.join(" → "),
    isEditable(form.at) && el("a", { href: addressOfPlace(form.at) }, say("open_file")),
  );
  for (const field of fields) fieldUpdates.get(keyOf(field.field))?.(field);
}

/** @param {RuleForm} form */
function buildForm(form) {
  const typedIn = formShown === trialKey() && byId("form").querySelector(":focus");
  formShown = trialKey();
  fieldUpdates.clear();
  const [main] = form.formulas.filter((formula) => !formula.name);
  const steps = form.formulas.filter((formula) => formula.name);
  fill(
    byId("form"),
    el("h1", { id: "form-title" }, form.title),
    el("p", { id: "form-origin" }),
    form.description && el("p", {}, form.description),
    form.isRoot && el("p", { className: "remark" }, say("root_set")),
    form.params.length && el("section", {}, el("h2", {}, say("params")), ...form.params.map(paramRow)),
    ...form.tables.map(tableSection),
    el(
      "section",
      {},
      el("h2", {}, say("formulas")),
      ...[main, ...steps].map((formula) => formula && formulaRow(formula)),
    ),
    form.why &&
      el("section", {}, el("h2", {}, say("why")), soft(say("why.help")), valueBox(form.why, say("why"), "wide")),
  );
  for (const host of byId("form").querySelectorAll(".CodeMirror")) /** @type {any} */ (host).CodeMirror.refresh();
  if (typedIn) carryOver(typedIn, byId("form").querySelector(":focus"));
}

/** A key can change the form's shape, and the next must still go where the cursor was. @param {Element} from @param {Element | null} to */
function carryOver(from, to) {
  const [oldCode, code] = [from, to].map((each) => /** @type {any} */ (each?.closest(".CodeMirror"))?.CodeMirror);
  if (oldCode && code) {
    oldCode.closeHint();
    code.swapDoc(oldCode.getDoc().copy(true));
  } else if (from instanceof HTMLInputElement && to instanceof HTMLInputElement && to.type !== "checkbox") {
    to.value = from.value;
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
}

/** @param {Field} field @param {string} value */
function typed(field, value) {
  queueEdit(keyOf(field.field), { do: "type", field: field.field, value, inherited: field.inherited });
}

/**
 * What every field has around its control: its mistakes, and the way back to the parent's value.
 * @param {Field} first @param {Node} control @param {(field: Field) => void} show @param {() => void} focus
 */
function around(first, control, show, focus, className = "") {
  const key = keyOf(first.field);
  const reset = button(
    "",
    () => {
      queueEdit(key, { do: "reset", field: first.field });
      focus();
    },
    "plain reset",
  );
  const problems = el("div", { id: `${key}-problems` });
  const box = el("div", { className: `field ${className}` }, control, reset, problems);
  fieldUpdates.set(key, (field) => {
    show(field);
    const isBrief = field.inherited && field.inherited.length < 16;
    box.classList.toggle("own", field.own && field.inherited !== undefined && field.inherited !== field.value);
    reset.hidden = !field.own || field.inherited === undefined;
    if (reset.hidden && reset === document.activeElement) focus();
    reset.ariaLabel = isBrief ? say("reset.to", field.inherited ?? "") : say("reset");
    reset.title = reset.ariaLabel;
    fill(reset, className === "cell" ? `↺ ${field.inherited}` : reset.ariaLabel);
    fill(problems, ...(className === "cell" ? [] : (field.problems ?? []).map(problemText)));
  });
  return box;
}

/** @param {Field} first @param {string} label */
function valueBox(first, label, className = "", look = {}) {
  const id = keyOf(first.field);
  const input = el("input", { id, type: "text", autocomplete: "off", ariaLabel: label, ...look });
  input.setAttribute("aria-describedby", `${id}-problems`);
  let latest = first;
  input.oninput = () => typed(latest, input.type === "checkbox" ? String(input.checked) : input.value);
  /** @param {Field} field */
  const show = (field) => {
    latest = field;
    input.ariaInvalid = String(!!field.problems?.some((problem) => problem.severity === "error"));
    if (tidy(input.value) !== tidy(field.value)) input.value = field.value;
    input.checked = /^(true|yes|on|oui|vrai|1)$/i.test(field.value);
  };
  return around(first, input, show, () => input.focus(), className);
}

/** @param {Field & Titled} part */
function partLabel(part) {
  return el(
    "label",
    { htmlFor: keyOf(part.field) },
    part.title || say("result"),
    part.title !== part.name && el("code", {}, part.name),
    part.field.shared && badge(say("shared"), "shared"),
  );
}

/** @param {Param} param */
function paramRow(param) {
  return el(
    "div",
    { className: "param" },
    partLabel(param),
    valueBox(param, param.title, "", param.bool ? { type: "checkbox" } : {}),
    param.config !== undefined && el("p", { className: "remark" }, say("masked", param.config)),
  );
}

/** @param {Table} table */
function tableSection(table) {
  const search = el("input", {
    id: `search-${table.name}`,
    type: "search",
    value: tableSearches[here.rule]?.[table.name] ?? "",
    placeholder: say("table.search"),
    ariaLabel: say("table.search"),
    oninput: () => {
      tableSearches[here.rule] = { ...tableSearches[here.rule], [table.name]: search.value };
      refresh();
    },
  });
  const rows = table.rows.map((row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, row.title),
      ...row.cells.map((cell, i) =>
        el(
          "td",
          {},
          valueBox(cell, `${table.title} ${row.title} ${table.columns[i]}`, "cell", {
            placeholder: table.otherwise?.value ?? "",
          }),
        ),
      ),
    ),
  );
  const isList = table.columns.length === 1;
  return el(
    "section",
    {},
    el("h2", {}, table.title, " ", el("code", {}, table.name), table.shared && badge(say("shared"), "shared")),
    (table.hidden > 0 || search.value) && search,
    el(
      "div",
      { className: "grid" },
      el(
        "table",
        { className: isList ? "list" : "" },
        !isList &&
          el("thead", {}, el("tr", {}, el("td"), ...table.columns.map((column) => el("th", { scope: "col" }, column)))),
        el("tbody", {}, ...rows),
      ),
    ),
    table.hidden > 0 && soft(counted("table.hidden", table.hidden)),
    table.otherwise &&
      el(
        "div",
        { className: "param" },
        el("label", { htmlFor: keyOf(table.otherwise.field) }, say("table.default")),
        valueBox(table.otherwise, say("table.default")),
      ),
  );
}

/** @param {Formula} first */
function formulaRow(first) {
  const key = keyOf(first.field);
  const host = el("div", { className: "formula" });
  const row = el("div", { className: "step" }, partLabel(first));
  if (!first.simple) {
    const open = button(say("edit_in_file"), () => queueEdit(key, { do: "copy", field: first.field }), "plain");
    fill(host, el("pre", {}, first.value.replaceAll("; ", "\n")), open);
    row.append(
      around(
        first,
        host,
        () => {},
        () => open.focus(),
        "wide",
      ),
    );
    return row;
  }
  let latest = /** @type {Field} */ (first);
  const editor = codeEditor(host, "formula", first.title || say("result"), () => typed(latest, editor.getValue()));
  editor.getInputField().id = key;
  /** @param {Field} field */
  const show = (field) => {
    latest = field;
    if (tidy(editor.getValue()) !== tidy(field.value)) editor.setValue(field.value);
    // The file holds the formula with its runs of spaces closed up.
    const starts = [...editor.getValue().matchAll(/\S|(?<=\S)\s/g)].map((match) => match.index);
    const offset = (/** @type {number} */ index) =>
      editor.getValue() === field.value ? index : (starts[index] ?? Infinity);
    underline(
      editor,
      (field.problems ?? []).map((problem) => [editor.posFromIndex(offset(problem.index ?? 0)), problem]),
    );
  };
  row.append(around(first, host, show, () => editor.focus(), "wide"));
  if (first.parent) row.append(soft(say("parent_is", first.parent)));
  return row;
}
