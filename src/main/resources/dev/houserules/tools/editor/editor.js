// Keeps the page in step with its address, with the admin's edits, and with the files on disk.

const POLL_MILLIS = 1500;
const THOROUGH_AFTER_MILLIS = 500;
/** A request has a limit, and must have room for the drafts themselves. */
const MOST_LOADED_CHARACTERS = 150_000;

/** @type {Preview | undefined} */
let preview;
/** Whether the slow checks of this preview have come too. */
let settledPreview = false;
/** Grows with each thing that makes an answer on its way out of date. */
let generation = 0;
/** By field, so that only the latest text of each is sent. @type {Map<string, object>} */
const waitingEdits = new Map();
let editing = Promise.resolve();
let editsOnTheirWay = 0;
/** The last unsaved texts that loaded. While the newer ones have a mistake, the form keeps the shape of these. */
let lastLoaded = {};
let isPreviewing = false;
let stamp = "";
let canUndo = false;

/** @param {object} edit @param {object} [more] */
async function sendEdit(edit, more = {}) {
  /** @type {Edited} */
  let answer;
  let sent;
  // Text typed meanwhile would be lost under the answer.
  do {
    sent = JSON.stringify(drafts);
    answer = await askOfDrafts("edit", { edit, ...more });
  } while (sent !== JSON.stringify(drafts));
  for (const file of answer.files) keepDraft(file, file.draft);
  if (answer.show) location.hash = addressOfPlace(answer.show);
  else if (here.view === "files") await showFile();
}

/** Each edit is made to the text that the last one gave. @param {string} key @param {object} edit */
function queueEdit(key, edit) {
  notice("done");
  const isQueued = waitingEdits.has(key);
  waitingEdits.set(key, edit);
  outdate();
  if (isQueued) return;
  editsOnTheirWay++;
  editing = editing.then(async () => {
    const latest = /** @type {object} */ (waitingEdits.get(key));
    waitingEdits.delete(key);
    await sendEdit(latest).catch((failure) => {
      // No preview will come to put the field back to what the draft holds.
      if (failure.status === 0 && preview) showForm(preview);
      if (failure instanceof Refused) reportFailure(failure);
      else reportError(failure);
    });
    if (--editsOnTheirWay === 0) refresh();
  });
}

async function editsDone() {
  for (let awaited; awaited !== editing; await awaited) awaited = editing;
}

function outdate() {
  generation++;
  byId("right").ariaBusy = "true";
  // Figures typed in another rule's fields would be taken for this one's.
  byId("trial").inert = trialShown !== trialKey();
}

const previewFields = () => ({
  ...trials[trialKey()],
  searches: tableSearches[here.rule],
  loaded: hasDrafts() && JSON.stringify(lastLoaded).length < MOST_LOADED_CHARACTERS ? lastLoaded : {},
});

/** One question at a time: the next starts as soon as the last is answered. */
async function refresh() {
  outdate();
  if (isPreviewing || !here.set) return;
  isPreviewing = true;
  try {
    let asked = 0;
    /** @type {Preview} */
    let answer;
    do {
      await editsDone();
      asked = generation;
      const [set, texts] = [here.set, ofDrafts("text")];
      answer = await askOfDrafts("preview", previewFields()).catch((failure) => {
        if (asked === generation) throw failure;
      });
      if (answer?.loads && set === here.set) lastLoaded = texts;
    } while (asked !== generation);
    preview = answer;
    settledPreview = false;
    showPreview(answer);
    setTimeout(() => checkThoroughly(asked).catch(reportFailure), THOROUGH_AFTER_MILLIS);
  } catch (failure) {
    reportFailure(failure);
  } finally {
    isPreviewing = false;
  }
}

/** What the quick answer had no time for, then the warnings and the proofs. @param {number} asked */
async function checkThoroughly(asked) {
  const quick = preview;
  const isUnfinished =
    quick?.loads && (!quick.examples || !quick.guarantees || quick.reach?.some((change) => !change.sample));
  const lacksFigures = quick?.trial && (!quick.trial.sides || (quick.trial.axis && !quick.trial.curve));
  for (const proofs of isUnfinished || lacksFigures ? [false, true] : [true]) {
    /** @type {Effects} */
    let more = { interrupted: true };
    // The server gives way to typing in another tab too.
    while (more.interrupted && asked === generation) more = await askOfDrafts("check", { ...previewFields(), proofs });
    if (asked !== generation || !preview) return;
    preview = { ...preview, ...more };
    settledPreview = proofs;
    if (lacksFigures) showTrial(preview);
    showEffects(preview);
    markFile();
  }
}

/** @param {Preview} answer */
function showPreview(answer) {
  if (!here.rule && answer.rules.length && here.view === "rules") {
    const first = answer.rules.find((rule) => rule.kind === "changed") ?? answer.rules[0];
    return moveOn({ rule: first.name });
  }
  if (here.view === "files" && !here.file) return moveOn({ file: answer.files[0] });
  showRuleList();
  showFileList();
  if (here.view === "rules") showForm(answer);
  showTrial(answer);
  showEffects(answer);
  markFile();
  byId("right").ariaBusy = null;
}

/** Completes an address that names no rule or no file. @param {Record<string, string>} changes */
function moveOn(changes) {
  history.replaceState(null, "", addressOf(changes));
  followAddress().catch(reportFailure);
}

async function followAddress() {
  await editsDone();
  const asked = new URLSearchParams(location.hash.slice(1));
  const known = [asked.get("set"), folder.use?.replace(/@\d+$/, "")].find((set) => set && folder.sets.includes(set));
  const set = known ?? folder.sets.find((each) => each.endsWith("/official")) ?? folder.sets[0] ?? "";
  const rule = asked.get("rule") ?? "";
  const view = ["files", "server"].find((each) => each === asked.get("view")) ?? "rules";
  if (set !== here.set || view !== here.view) {
    // What these hold is of another set, or from before the edits made in another view.
    byId("form").inert = true;
    fill(byId("server"));
  }
  if (set !== here.set) {
    preview = undefined;
    lastLoaded = {};
  }
  fileEditor?.setOption("readOnly", true);
  Object.assign(here, { set, view, rule, file: asked.get("file") ?? "" });
  showFrame();
  if (!set) return;
  if (view === "server") return showServer();
  const at = asked.has("line")
    ? CodeMirror.Pos(Number(asked.get("line")) - 1, Number(asked.get("column")) - 1)
    : undefined;
  history.replaceState(null, "", addressOf({}));
  await Promise.all([refresh(), view === "files" && showFile(at)]);
}

function showFrame() {
  const { set, view } = here;
  for (const part of document.querySelectorAll("header .working")) /** @type {HTMLElement} */ (part).hidden = !set;
  chooser(
    folder.sets.map((each) => [each, each]),
    set,
    /** @type {HTMLSelectElement} */ (byId("set")),
  );
  for (const tab of ["rules", "files", "server"]) {
    Object.assign(byId(`tab-${tab}`), { href: addressOf({ view: tab }), ariaCurrent: tab === view ? "page" : null });
  }
  fill(byId("welcome-folder"), folder.folder);
  byId("welcome").hidden = !!set;
  byId("workbench").hidden = !set || view === "server";
  byId("server").hidden = !set || view !== "server";
  byId("rule-nav").hidden = byId("form").hidden = view !== "rules";
  byId("file-list").hidden = byId("file").hidden = view !== "files";
  const isNew = set && !folder.hasConfig;
  notice("config", isNew && say("no_config"), isNew && button(say("start.title"), startSet));
  showSaveButtons();
}

/** Whether a file has changed since the page last looked. */
async function poll() {
  /** @type {Polled} */
  const polled = await ask("poll", { bases: ofDrafts("hash") });
  canUndo = polled.canUndo;
  showSaveButtons();
  await noteConflicts(polled.conflicts);
  const hasChanged = stamp !== polled.stamp;
  stamp = polled.stamp;
  return hasChanged;
}

async function reloadAll() {
  await poll();
  folder = await ask("folder");
  await followAddress();
}

let isWatching = true;

async function followFiles() {
  if (!(await poll())) return;
  folder = await ask("folder");
  if (!folder.sets.includes(here.set) || here.view === "server") await followAddress();
  else await Promise.all([showFrame(), refresh(), here.view === "files" && showFile()]);
}

async function watchFiles() {
  try {
    if (!dialog.open && isWatching) await followFiles();
  } catch (failure) {
    reportFailure(failure);
  } finally {
    setTimeout(watchFiles, POLL_MILLIS);
  }
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    if (!dialog.open) save().catch(reportFailure);
  } else if (
    event.key === "/" &&
    !dialog.open &&
    !(/** @type {Element} */ (event.target).matches("input, textarea, select"))
  ) {
    event.preventDefault();
    controlById("search").focus();
    controlById("search").select();
  }
}

async function quit() {
  await editsDone();
  isWatching = false;
  removeEventListener("keydown", onShortcut);
  await ask("quit");
  fill(
    document.body,
    el("main", { id: "welcome" }, el("h1", {}, say("quit.done")), hasDrafts() && el("p", {}, say("quit.drafts"))),
  );
  generation++;
}

/** @type {Record<string, () => unknown>} */
const clicks = {
  start: startSet,
  "new-set": startSet,
  "add-rule": addRule,
  "add-example": addExample,
  save,
  undo,
  discard,
  quit,
  language() {
    localStorage.setItem("houserules-language", language === "fr" ? "en" : "fr");
    return editsDone().then(() => location.reload());
  },
};

async function startPage() {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-say]")) fill(part, say(part.getAttribute("data-say") ?? ""));
  controlById("search").placeholder = say("search");
  folder = await ask("folder");
  loadDrafts();
  for (const [id, work] of Object.entries(clicks))
    byId(id).onclick = () => Promise.resolve(work()).catch(reportFailure);
  byId("search").oninput = byId("only-changed").onchange = showRuleList;
  byId("rule-nav").onkeydown = walkRuleList;
  byId("set").onchange = () => location.assign(addressOf({ set: controlById("set").value, rule: "", file: "" }));
  byId("curve-axis").onchange = () => changeTrial({ axis: controlById("curve-axis").value });
  byId("curve-result").onchange = () => changeTrial({ result: controlById("curve-result").value });
  // A link to a mistake leads out of the dialog.
  dialog.addEventListener("click", (event) => /** @type {Element} */ (event.target).matches("a") && dialog.close());
  dialog.addEventListener("close", rescueFocus);
  addEventListener("pagehide", leaveDrafts);
  addEventListener("beforeunload", (event) => editsOnTheirWay && event.preventDefault());
  const redraw = () => preview?.trial && showCurve(preview.trial);
  addEventListener("resize", redraw);
  addEventListener("resize", fitResults);
  matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
  addEventListener("keydown", onShortcut);
  addEventListener("hashchange", () => {
    notice("done");
    followAddress().catch(reportFailure);
  });
  setTimeout(watchFiles, POLL_MILLIS);
  await poll();
  await followAddress();
  if (hasDrafts()) announce(say("restored"));
}

startPage().catch(reportFailure);
