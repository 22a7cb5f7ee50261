// CodeMirror, for one formula or a whole file: colours, completion, and each mistake at its place.

const NAME_CHARACTER = /[\p{L}\p{N}_]/u;
/** @type {CodeMirror.KeyMap} */
const TAB_LEAVES = { Tab: false, "Shift-Tab": false };

CodeMirror.defineMode("formula", () => ({
  token(stream) {
    if (stream.match(/^\d[\d_]*(\.\d+)?/)) return "number";
    if (stream.match(/^'[^']*'?/)) return "string";
    if (stream.match(/^(and|or|for|in|true|false)\b/)) return "keyword";
    if (stream.eatWhile(NAME_CHARACTER)) return stream.peek() === "(" ? "builtin" : null;
    stream.next();
    return null;
  },
}));

/** The keys of rule files, each with what it means. @returns {[string, string][]} */
function fileKeys() {
  /** @type {Map<string, string>} */
  const keys = new Map();
  JSON.stringify(SCHEMAS, (name, value) => {
    if (name === "properties") {
      for (const key of Object.keys(value)) keys.set(key, keys.get(key) || (value[key].description ?? ""));
    }
    return value;
  });
  return [...keys];
}

/** @param {CodeMirror.Editor} editor */
function completions(editor) {
  const cursor = editor.getCursor();
  const before = editor.getLine(cursor.line).slice(0, cursor.ch);
  const typed = before.match(/[\p{L}\p{N}_]*$/u)?.[0] ?? "";
  const startsKey = editor.getOption("mode") === "yaml" && /^[\s-]*$/.test(before.slice(0, cursor.ch - typed.length));
  const rules = preview?.rules ?? [];
  const end = startsKey ? ": " : "";
  /** @type {string[][]} each the text to put in, and what it is */
  const known = [
    ...Object.entries(preview?.form?.words ?? {}).map(([name, title]) => [name + end, title]),
    ...(startsKey
      ? fileKeys().map(([key, meaning]) => [key + end, meaning])
      : folder.functions.map((usage) => [usage.replace(/\(.*/, "("), usage])),
    ...rules.map((rule) => [rule.name + (end || "("), rule.title]),
  ];
  const wanted = folded(typed);
  const starting = known.filter(([text]) => folded(text).startsWith(wanted));
  const others =
    wanted.length < 3
      ? []
      : known.filter(
          (each) => !starting.includes(each) && folded(startsKey ? each[0] : each.join(" ")).includes(wanted),
        );
  // A name that is already whole is left alone, so that Enter starts a new line.
  const isWhole = starting.some(([text]) => text === typed);
  return {
    from: CodeMirror.Pos(cursor.line, cursor.ch - typed.length),
    to: cursor,
    list: (isWhole ? [] : [...starting, ...others]).slice(0, 40).map(([text, meaning]) => ({
      text,
      render: (/** @type {HTMLElement} */ item) => fill(item, el("code", {}, text), el("small", {}, meaning)),
    })),
  };
}

/** @param {CodeMirror.Editor} editor */
function letTabLeave(editor) {
  editor.removeKeyMap(TAB_LEAVES);
  editor.addKeyMap(TAB_LEAVES);
}

/** @param {HTMLElement} host @param {"formula" | "yaml"} mode @param {string} label @param {() => void} onEdit */
function codeEditor(host, mode, label, onEdit) {
  /** @param {CodeMirror.Editor} editor */
  const complete = (editor) => editor.showHint({ hint: completions, completeSingle: false });
  const isFile = mode === "yaml";
  const editor = CodeMirror(host, {
    mode,
    lineNumbers: isFile,
    lineWrapping: true,
    matchBrackets: true,
    indentUnit: 2,
    screenReaderLabel: label,
    viewportMargin: isFile ? 10 : Number.POSITIVE_INFINITY,
    phrases: { "Search:": say("search.in_file"), "(Use /re/ syntax for regexp search)": " " },
    extraKeys: isFile
      ? { "Ctrl-Space": complete, Tab: "indentMore", "Shift-Tab": "indentLess", Esc: letTabLeave }
      : { "Ctrl-Space": complete, ...TAB_LEAVES, Enter: () => {} },
  });
  editor.on("blur", () => editor.removeKeyMap(TAB_LEAVES));
  editor.on("change", (_, change) => {
    editor.removeKeyMap(TAB_LEAVES);
    if (change.origin !== "setValue") onEdit();
  });
  editor.on("inputRead", (_, change) => {
    const { line, ch } = editor.getCursor();
    const before = editor.getLine(line).slice(0, ch);
    const inProse = isFile && /#|\b(title|description|why|source|assumes|unit|topic|en|fr):/.test(before);
    if (change.origin !== "paste" && !inProse && /[\p{L}_]{2}$/u.test(before) && !editor.state.completionActive)
      complete(editor);
  });
  return editor;
}

/** Underlines the word at each place. @param {CodeMirror.Editor} editor @param {[CodeMirror.Position, Problem][]} places */
function underline(editor, places) {
  for (const mark of editor.getAllMarks()) {
    if (mark.className?.startsWith("wrong")) mark.clear();
  }
  for (const [{ line, ch }, problem] of places) {
    const text = editor.getLine(line) ?? "";
    const start = Math.max(0, Math.min(ch, text.length - 1));
    const length = text.slice(start).match(/^[\p{L}\p{N}_.]+/u)?.[0].length ?? 1;
    editor.markText({ line, ch: start }, { line, ch: start + length }, { className: `wrong ${problem.severity}` });
  }
}
