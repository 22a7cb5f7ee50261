// Every write is shown first: what players will get, and which lines change.

function showSaveButtons() {
  const save = controlById("save");
  fill(save, say(hasDrafts() ? "save" : "saved"));
  save.disabled = !hasDrafts();
  byId("discard").hidden = !hasDrafts();
  byId("undo").hidden = !canUndo || hasDrafts();
  document.title = `${hasDrafts() ? "● " : ""}${here.set} · houserules`;
}

async function save() {
  await editsDone();
  await poll();
  if (conflicts.length) return showConflict(conflicts[0]);
  if (!hasDrafts()) return;
  const saved = ofDrafts("text");
  return confirmWrite(
    say("save.title"),
    say("save"),
    { action: "save", drafts: saved, bases: ofDrafts("hash") },
    () => {
      for (const file of Object.keys(saved)) dropDraft(file);
      announce(say("save.done"));
    },
  );
}

function undo() {
  return confirmWrite(say("undo.title"), say("undo"), { action: "undo" }, (answer) => {
    for (const file of answer.files) keepDraft(file, file.draft);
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
  /** @type {Plan} */
  const plan = await ask("plan", write);
  if (plan.blocking.length) {
    openDialog(title, [el("p", { className: "bad" }, say("plan.blocked")), problemList(plan.blocking)], {});
    return;
  }
  const isLive =
    plan.watched && plan.audiences.some((audience) => audience.who !== "usual" && audience.who !== "event");
  openDialog(title, planText(plan, isLive), {
    [isLive ? say("plan.live_verb", verb) : verb]: async () => {
      done(await ask("commit", { ...write, digest: plan.digest }));
      await reloadAll();
    },
  });
}

/** @param {Plan} plan @param {boolean} isLive @returns {Child[]} */
function planText(plan, isLive) {
  const reaches = plan.audiences.length > 0;
  const when = !plan.use ? "no_server" : !reaches ? "nothing" : isLive ? "live" : plan.watched ? "later" : "reload";
  const changed = plan.sets.filter((each) => each.changes.length);
  return [
    el("p", { id: "when", className: isLive ? "live" : "" }, say(`plan.${when}`, plan.use ?? "")),
    plan.variable && soft(say("plan.variable", plan.variable)),
    ...plan.audiences.flatMap((audience) => [
      el("h3", {}, say(`audience.${audience.who}`, audience.set, audience.events?.join(", ") ?? "")),
      changeList(audience.changes),
    ]),
    ...(reaches ? [] : changed).flatMap((each) => [
      el("h3", {}, say("plan.in_set", each.set)),
      changeList(each.changes),
    ]),
    reaches && changed.length > 1 && soft(say("plan.sets", changed.map((each) => each.set).join(", "))),
    plan.remaining.length && el("p", { className: "bad" }, say("plan.remaining")),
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
