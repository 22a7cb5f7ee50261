// A file that changed on disk under a draft. Nothing is written until the admin has seen both.

/** @type {string[]} */
let conflicts = [];

/** @param {string} file @returns {Promise<Conflict>} */
const askOfConflict = (file) => ask("conflict", { file, ...drafts[file] });

/** @param {string[]} files */
async function noteConflicts(files) {
  for (const file of files.filter((each) => drafts[each] && !conflicts.includes(each))) {
    // Another tab may have saved this very text.
    if ((await askOfConflict(file)).disk?.text === drafts[file]?.text) dropDraft(file);
  }
  const open = files.filter((file) => drafts[file]);
  if (String(open) === String(conflicts)) return;
  conflicts = open;
  const [first] = open;
  notice(
    "conflict",
    first && say("conflict.notice", first),
    first && button(say("conflict.show"), () => showConflict(first).catch(reportFailure)),
  );
}

/** @param {string} file */
async function showConflict(file) {
  await editsDone();
  const mine = drafts[file]?.text;
  const conflict = mine !== undefined && (await awaitInDialog(say("conflict.title", file), askOfConflict(file)));
  if (!conflict) return;
  const { disk, changes, merged } = conflict;
  /** @param {string} [text] none for the file's own */
  const settle = (text) => () => {
    dropDraft(file);
    if (disk && text !== undefined) keepDraft(disk, text);
    return reloadAll();
  };
  if (!disk) {
    openDialog(
      say("conflict.title", file),
      [el("p", {}, say("conflict.gone")), el("textarea", { readOnly: true, rows: 16, value: mine })],
      {
        [say("conflict.drop")]: settle(),
      },
      false,
    );
    return;
  }
  const both = el(
    "div",
    { className: "both" },
    version(
      say("conflict.mine"),
      mine,
      changes.flatMap((run) => run.removed.map((_, i) => run.from + i)),
    ),
    version(
      say("conflict.theirs"),
      disk.text,
      changes.flatMap((run) => run.added.map((_, i) => run.to + i)),
    ),
  );
  openDialog(
    say("conflict.title", file),
    [el("p", {}, say(merged === undefined ? "conflict.same_lines" : "conflict.apart")), both],
    {
      ...(merged !== undefined && { [say("conflict.merge")]: settle(merged) }),
      [say("conflict.keep")]: settle(mine),
      [say("conflict.drop")]: settle(),
    },
    merged !== undefined,
  );
  for (const text of both.querySelectorAll("pre")) text.querySelector("mark")?.scrollIntoView({ block: "center" });
}

/** @param {string} title @param {string} text @param {number[]} marked */
function version(title, text, marked) {
  const differing = new Set(marked);
  const lines = text.split("\n").map((line, i) => el(differing.has(i) ? "mark" : "span", {}, line || " "));
  return el("div", {}, el("h3", {}, title), el("pre", { className: "lines", tabIndex: 0 }, ...lines));
}
