// Where the page is, its unsaved texts, and its questions to the server.

const token = new URLSearchParams(location.search).get("token");

/** @type {Folder} */
let folder;

/** What the address says. */
const here = { set: "", view: "rules", rule: "", file: "" };

/** @param {Record<string, string | number>} changes */
function addressOf(changes) {
  const parts = Object.entries({ ...here, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts.map(([key, value]) => [key, String(value)]))}`;
}

/** @param {Place} at */
const addressOfPlace = (at) => addressOf({ view: "files", file: at.file, line: at.line, column: at.column });

/** By file. Each knows the text that it was started from. @type {Record<string, {hash: string, was: string, text: string}>} */
let drafts = {};

const hasDrafts = () => Object.keys(drafts).length > 0;
const draftsKey = () => `houserules-drafts ${folder.folder}`;

/** A tab has its own drafts. A new tab starts from the latest ones, so that closing a tab loses nothing. */
function loadDrafts() {
  drafts = JSON.parse(sessionStorage.getItem(draftsKey()) ?? localStorage.getItem(draftsKey()) ?? "{}");
  sessionStorage.setItem(draftsKey(), JSON.stringify(drafts));
}

/** @param {DiskFile} base @param {string} text */
function keepDraft(base, text) {
  const { hash, was } = drafts[base.file] ?? { hash: base.hash, was: base.text };
  if (text === was) {
    dropDraft(base.file);
  } else {
    drafts[base.file] = { hash, was, text };
    storeDraft(base.file);
  }
}

/** @param {string} file */
function dropDraft(file) {
  const dropped = drafts[file];
  delete drafts[file];
  storeDraft(file, dropped?.text);
}

/** @param {string} file @param {string} [dropped] */
function storeDraft(file, dropped) {
  showSaveButtons();
  try {
    sessionStorage.setItem(draftsKey(), JSON.stringify(drafts));
    const latest = JSON.parse(localStorage.getItem(draftsKey()) ?? "{}");
    // Another tab's draft of this file stays.
    if (drafts[file] || latest[file]?.text === dropped) latest[file] = drafts[file];
    localStorage.setItem(draftsKey(), JSON.stringify(latest));
    notice("storage");
  } catch {
    notice("storage", say("storage_full"));
  }
}

/** Another tab may have put its draft of the same file in the place of this tab's, and then dropped it. */
function leaveDrafts() {
  const latest = JSON.parse(localStorage.getItem(draftsKey()) ?? "{}");
  localStorage.setItem(draftsKey(), JSON.stringify({ ...drafts, ...latest }));
}

/** @param {"hash" | "text"} part */
const ofDrafts = (part) => Object.fromEntries(Object.entries(drafts).map(([file, draft]) => [file, draft[part]]));

class Refused extends Error {
  /** @param {Problem[]} problems @param {number} status 0 where the server is gone */
  constructor(problems, status) {
    super(problems[0]?.message);
    this.problems = problems;
    this.status = status;
  }
}

/** @param {string} route @param {object} fields @returns {Promise<any>} */
async function ask(route, fields = {}) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ lang: language, set: here.set, rule: here.rule, ...fields }),
  }).catch(() => null);
  const gone = !response || response.status === 403;
  // Said once, and not again at each poll.
  if (!gone || !document.getElementById("notice-stopped")) notice("stopped", gone && say("stopped"));
  if (gone) throw new Refused([{ severity: "error", message: say("stopped"), fix: say("stopped.fix") }], 0);
  if (response.status === 413)
    throw new Refused([{ severity: "error", message: say("too_large"), fix: say("too_large.fix") }], 413);
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.diagnostics, response.status);
  return answer;
}

/** The same, with the unsaved texts. @param {string} route @param {object} fields */
const askOfDrafts = (route, fields = {}) => ask(route, { drafts: ofDrafts("text"), ...fields });

/** @param {unknown} failure @returns {Problem[]} */
function problemsOf(failure) {
  if (failure instanceof Refused) return failure.problems;
  throw failure;
}

/** @param {unknown} failure */
function reportFailure(failure) {
  const problems = problemsOf(failure);
  if (/** @type {Refused} */ (failure).status !== 0) announce(problemList(problems));
}
