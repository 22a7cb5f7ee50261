// Every write is shown first: what players will get, and which lines change.

function showSaveButtons() {
  const save = controlById("save");
  fill(save, say(hasDrafts() ? "save" : "saved"));
  save.disabled = !hasDrafts();
  byId("discard").hidden = !hasDrafts();
  byId("undo").hidden = !canUndo;
  document.title = `${hasDrafts() ? "● " : ""}${here.set} · houserules`;
}

async function save() {
  await followFiles();
  await editsDone();
  if (dialog.open) return;
  if (conflicts.length) return showConflict(conflicts[0]);
  if (!hasDrafts()) return;
  const saved = ofDrafts("text");
  return confirmWrite(
    say("save.title"),
    say("save"),
    { action: "save", drafts: saved, bases: ofDrafts("hash") },
    () => {
      for (const file of Object.keys(saved)) if (drafts[file]?.text === saved[file]) dropDraft(file);
      announce(say("save.done"));
    },
  );
}

async function undo() {
  await editsDone();
  return confirmWrite(say("undo.title"), say("undo"), { action: "undo" }, (answer) => {
    for (const file of answer.files) {
      const { was, text } = drafts[file.file] ?? { was: file.draft, text: file.draft };
      // A draft that went on from the undone save holds its edits too. Any other is a conflict, and is shown as one.
      if (was !== file.draft) continue;
      dropDraft(file.file);
      keepDraft(file, text);
    }
    announce(say(answer.files.length ? "undo.done.drafts" : "undo.done"));
  });
}

async function discard() {
  await editsDone();
  const files = Object.keys(drafts);
  openDialog(say("discard.title"), [el("ul", {}, ...files.map((file) => el("li", {}, file)))], {
    [say("discard")]: () => {
      files.forEach(dropDraft);
      return reloadAll();
    },
  });
}

/** @param {string} title @param {string} verb @param {object} write @param {(answer: Edited) => void} done */
async function confirmWrite(title, verb, write, done) {
  /** @type {Plan | undefined} */
  const plan = await awaitInDialog(title, ask("plan", write));
  if (!plan) return;
  if (plan.blocking.length) {
    openDialog(title, [el("p", { className: "bad" }, say("plan.blocked")), problemList(plan.blocking)], {});
    return;
  }
  const isLive = plan.watched && plan.audiences.some(({ who }) => !["usual", "event", "cancelled"].includes(who));
  openDialog(title, planText(plan, isLive), {
    [isLive ? say("plan.live_verb", verb) : verb]: async () => {
      done(await ask("commit", { ...write, digest: plan.digest }));
      await reloadAll();
    },
  });
}

/** @param {string[]} names */
const variablesRemark = (names) => names.length && el("p", { className: "remark" }, say("variables", names.join(", ")));

/** @param {Plan} plan @param {boolean} isLive @returns {Child[]} */
function planText(plan, isLive) {
  const reaches = plan.audiences.length > 0;
  const isUnknown = !plan.use && plan.variables.length > 0;
  const known = !plan.use ? "no_server" : !reaches ? "nothing" : isLive ? "live" : plan.watched ? "later" : "reload";
  const when = isUnknown ? "unknown" : known;
  const changed = plan.sets.filter((each) => each.changes.length);
  return [
    el("p", { id: "when", className: isLive || isUnknown ? "live" : "" }, say(`plan.${when}`, plan.use ?? "")),
    variablesRemark(plan.variables),
    ...plan.audiences.flatMap((audience) => [
      el("h3", {}, say(`audience.${audience.who}`, audience.set, audience.events?.join(", ") ?? "")),
      audience.changes.length ? changeList(audience.changes) : soft(say("audience.whole")),
    ]),
    ...(reaches ? [] : changed).flatMap((each) => [
      el("h3", {}, say("plan.in_set", each.set)),
      changeList(each.changes),
    ]),
    reaches && changed.length > 1 && soft(say("plan.sets", changed.map((each) => each.set).join(", "))),
    plan.remaining.length && el("p", { className: "bad" }, say(isUnknown ? "refused_here" : "plan.remaining")),
    problemList([...plan.remaining, ...plan.warnings]),
    ...plan.files.map((file) =>
      el(
        "details",
        {},
        el("summary", {}, say("plan.lines", file.file)),
        el(
          "pre",
          { className: "lines" },
          ...file.changes.flatMap((run) => [
            ...run.removed.map((line) => el("del", {}, `− ${line}`)),
            ...run.added.map((line) => el("ins", {}, `+ ${line}`)),
          ]),
        ),
      ),
    ),
  ];
}
