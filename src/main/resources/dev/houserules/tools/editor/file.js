// A whole file in the code editor.

/** @type {CodeMirror.Editor | undefined} */
let fileEditor;
/** The open file, as it was on disk. @type {DiskFile | undefined} */
let openFile;
/** @type {CodeMirror.LineWidget[]} */
let problemWidgets = [];

function showFileList() {
  const files = [...new Set([...(preview?.files ?? []), ...Object.keys(drafts), here.file])].filter(Boolean);
  fill(
    byId("file-list"),
    ...files.map((file) =>
      el(
        "li",
        {},
        el(
          "a",
          { id: `file-${file}`, href: addressOf({ file }), ariaCurrent: file === here.file ? "page" : null },
          el("span", {}, file.startsWith(`${here.set}/`) ? file.slice(here.set.length + 1) : file),
          drafts[file] && badge(say("unsaved"), "unsaved"),
        ),
      ),
    ),
  );
  const isForeign = here.file && !here.file.startsWith(`${here.set}/`) && preview?.files.includes(here.file) === false;
  fill(byId("file-hint"), isForeign && el("strong", {}, `${say("file.foreign")} `), say("file.keys"));
}

/** Shows the draft of the address's file, or else the file as it now is. @param {CodeMirror.Position} [at] */
async function showFile(at) {
  const name = here.file;
  /** @type {Problem[]} */
  let refusal = [];
  /** @type {DiskFile | undefined} */
  let disk;
  if (name && !drafts[name]) {
    disk = await ask("file", { file: name }).catch((failure) => {
      refusal = problemsOf(failure);
    });
  }
  if (name !== here.file) return;
  const draft = drafts[name];
  const isOther = openFile?.file !== name;
  openFile = draft ? { file: name, hash: draft.hash, text: draft.was } : disk;
  fileEditor ??= startFileEditor();
  fill(byId("file-name"), name);
  fill(byId("file-problems"), !openFile && problemList(refusal));
  byId("code").hidden = !openFile;
  fileEditor.setOption("readOnly", !openFile);
  if (!openFile && byId("code").contains(document.activeElement)) rescueFocus();
  const text = draft?.text ?? disk?.text ?? "";
  if (isOther || fileEditor.getValue() !== text) {
    const cursor = isOther ? CodeMirror.Pos(0, 0) : fileEditor.getCursor();
    fileEditor.setOption("mode", /\.ya?ml$/i.test(name) ? "yaml" : "null");
    fileEditor.setValue(text);
    // Ctrl+Z must not bring back a text that was started from another state of the file.
    fileEditor.clearHistory();
    fileEditor.setCursor(cursor);
  }
  fileEditor.refresh();
  markFile();
  if (at) {
    fileEditor.setCursor(at);
    fileEditor.scrollIntoView(at, 200);
    fileEditor.focus();
  }
}

function startFileEditor() {
  const editor = codeEditor(byId("code"), "yaml", say("tab.files"), () => {
    if (openFile) keepDraft(openFile, editor.getValue());
    refresh();
  });
  editor.on("cursorActivity", () => {
    const rule = editor.hasFocus() && ruleAtCursor(editor);
    if (rule && rule !== here.rule) {
      here.rule = rule;
      history.replaceState(null, "", addressOf({}));
      refresh();
    }
  });
  return editor;
}

/** The preview follows the rule that is being written. @param {CodeMirror.Editor} editor */
function ruleAtCursor(editor) {
  let name = "";
  let depth = Number.POSITIVE_INFINITY;
  for (let line = editor.getCursor().line; line >= 0; line--) {
    const [, indent, key] = editor.getLine(line).match(/^( *)([\p{L}\p{N}_]+):/u) ?? [];
    if (key && indent === "") return key === "rules" || key === "overrides" ? name : "";
    if (key && indent.length < depth) [name, depth] = [key, indent.length];
  }
  return "";
}

function markFile() {
  const editor = fileEditor;
  if (!editor || here.view !== "files") return;
  const problems = (preview?.problems ?? []).filter((problem) => problem.file === here.file);
  /** @type {[CodeMirror.Position, Problem][]} */
  const places = problems.map((problem) => {
    const line = Math.min((problem.line ?? 1) - 1, editor.lastLine());
    // The engine counts an emoji as one column.
    return [
      CodeMirror.Pos(line, [...editor.getLine(line)].slice(0, (problem.column ?? 1) - 1).join("").length),
      problem,
    ];
  });
  editor.operation(() => {
    for (const widget of problemWidgets) widget.clear();
    problemWidgets = places.slice(0, 30).map(([at, problem]) => editor.addLineWidget(at.line, problemText(problem)));
    underline(editor, places);
  });
}
