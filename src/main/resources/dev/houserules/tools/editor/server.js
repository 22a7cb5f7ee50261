// What players get: the set in use, releases, events, exports and the site.

let serverAsked = 0;

async function showServer() {
  const [asked, set] = [++serverAsked, here.set];
  if (!byId("server").firstChild) fill(byId("server"), soft(say("working")));
  /** @type {ServerState} */
  const state = await ask("server");
  if (asked !== serverAsked || set !== here.set) return;
  const note = /** @type {HTMLInputElement | null} */ (document.getElementById("release-note"))?.value ?? "";
  fill(
    byId("server"),
    hasDrafts() && el("p", { className: "remark" }, say("server.drafts")),
    variablesRemark(state.variables),
    el("div", {}, inUseCard(state), eventsCard(state), deliveryCard(state)),
    releasesCard(state, note),
  );
}

/** @param {string} id @param {string} title @param {...Child} content */
const card = (id, title, ...content) => el("section", { id, className: "card" }, el("h2", {}, title), ...content);

/** A button that waits for its work. @param {string} text @param {() => Promise<unknown>} work */
function action(text, work, className = "") {
  const control = button(
    text,
    async () => {
      if (control.ariaBusy) return;
      control.ariaBusy = "true";
      await work().catch(reportFailure);
      control.ariaBusy = null;
    },
    className,
  );
  return control;
}

/** @param {string} set @param {string} verb */
const putInUse = (set, verb) =>
  confirmWrite(say("use.title", set), verb, { action: "use", use: set }, () => announce(say("use.done", set)));

/** @param {Record<string, string>} params @param {ServerState} state */
function paramLines(params, state) {
  return Object.entries(params).map(([name, value]) => {
    const setting = state.settings?.find((each) => each.name === name);
    return el(
      "div",
      { className: "turn" },
      `${setting?.title ?? name} `,
      el("strong", {}, readable(value)),
      setting?.rule && el("small", {}, ` ${setting.rule}`),
    );
  });
}

/** @param {ServerState} state */
function inUseCard(state) {
  const config = state.config;
  return card(
    "in-use",
    say("in_use"),
    config && el("p", { className: "large" }, config.use),
    config && state.inForce && state.inForce !== config.use && el("p", {}, say("in_use.event", state.inForce)),
    !state.exists && el("p", {}, say("in_use.none")),
    config &&
      el("p", {}, say(config.use.includes("@") ? "in_use.release" : config.watch ? "in_use.live" : "in_use.files")),
    config && !config.watch && el("p", {}, say("in_use.reload")),
    config &&
      Object.keys(config.params).length &&
      el("div", {}, el("h3", {}, say("in_use.params")), ...paramLines(config.params, state)),
    config?.variant && el("p", {}, say("in_use.experiment", readable(config.percent ?? ""), config.variant)),
    config?.fallback && el("p", {}, say("in_use.fallback", config.fallback)),
    state.problems?.some((problem) => problem.severity === "error") &&
      el("p", { className: "bad" }, say(state.variables.length ? "refused_here" : "in_use.refused")),
    problemList(state.problems?.filter((problem) => problem.severity === "error")),
    config?.use !== here.set &&
      el(
        "p",
        {},
        action(say("use.files", here.set), () => putInUse(here.set, say("use"))),
      ),
    soft(state.file),
  );
}

/** @param {ServerState} state @param {string} note */
function releasesCard(state, note) {
  const text = el("input", { id: "release-note", value: note, autocomplete: "off" });
  const used = state.releases.findIndex((release) => release.name === state.config?.use);
  const release = async () => {
    const made = await ask("release", { note: text.value });
    text.value = "";
    await reloadAll();
    announce(
      say("release.done", made.release),
      action(say("use"), () => putInUse(made.release, say("use"))),
    );
  };
  return card(
    "releases",
    say("releases", here.set),
    soft(say("release.help")),
    state.unreleased && el("h3", {}, say(state.unreleased.length ? "release.pending" : "release.nothing")),
    state.unreleased && changeList(state.unreleased),
    state.staleVersions &&
      el(
        "p",
        { className: "remark" },
        `${say("release.stale")} `,
        action(say("release.raise"), () => sendEdit({ do: "raise-versions" }).then(save)),
      ),
    el("div", { className: "row" }, labelled(say("release.note"), text), action(say("release"), release, "main")),
    el(
      "ol",
      { id: "history" },
      ...state.releases.map((each, i) => {
        const verb = say(i > Math.max(used, 0) ? "roll_back" : "use");
        return el(
          "li",
          {},
          el(
            "div",
            { className: "row" },
            el(
              "div",
              {},
              el("strong", {}, each.name),
              " ",
              each.date && el("small", {}, each.date),
              each.note && el("div", {}, each.note),
            ),
            i === used
              ? badge(say("in_use"), "proved")
              : !each.problems && action(verb, () => putInUse(each.name, verb)),
          ),
          problemList(each.problems),
          each.changes?.length &&
            el(
              "details",
              {},
              el("summary", {}, counted("release.changes", each.changes.length)),
              changeList(each.changes),
            ),
        );
      }),
    ),
  );
}

/** @param {ServerState} state */
const zoneRemark = ({ config }) => soft(say(config?.namesZone ? "events.zone" : "events.no_zone", config?.zone ?? ""));

/** @param {ServerState} state */
function eventsCard(state) {
  const config = state.config;
  if (!config) return null;
  /** The times are the config's clock's, whatever this machine's zone. @param {string} time @param {boolean} [weekly] */
  const shown = (time, weekly) =>
    new Date(`${time}Z`).toLocaleString(language === "fr" ? "fr" : "en-GB", {
      timeZone: "UTC",
      weekday: "long",
      hour: "2-digit",
      minute: "2-digit",
      ...(!weekly && { day: "numeric", month: "long", year: "numeric" }),
    });
  /** @param {string} name */
  const remove = (name) =>
    confirmWrite(say("event.remove.title", name), say("remove"), { action: "remove-event", event: { name } }, () =>
      announce(say("event.removed", name)),
    );
  return card(
    "events",
    say("events"),
    config.events.length === 0 && soft(say("events.help")),
    el(
      "ul",
      {},
      ...config.events.map((event) =>
        el(
          "li",
          { className: "row" },
          el(
            "div",
            {},
            el("strong", {}, event.name),
            " ",
            badge(say(`event.${event.state}`), event.state === "on" ? "proved" : "inherited"),
            el(
              "div",
              {},
              say(
                event.weekly ? "event.span.weekly" : "event.span",
                shown(event.from, event.weekly),
                shown(event.until, event.weekly),
              ),
            ),
            event.use && el("div", {}, say("event.uses", event.use)),
            ...paramLines(event.params, state),
          ),
          action(say("remove"), () => remove(event.name), "plain"),
        ),
      ),
    ),
    config.events.length && zoneRemark(state),
    state.settings && button(say("event.add"), () => scheduleEvent(state)),
  );
}

/** @param {ServerState} state */
function deliveryCard(state) {
  const isUsed = state.config?.use.replace(/@\d+$/, "") === here.set;
  /** @param {string} route @param {string} [to] */
  const deliver = (route, to) => async () => {
    const made = await ask(route, { to });
    announce(
      say(`${route}.done`, made.set),
      el("code", {}, made.path),
      made.kept?.length && say("publish.kept", made.kept.join(", ")),
    );
  };
  return card(
    "deliveries",
    say("deliveries"),
    el("p", {}, isUsed ? say("deliveries.used", state.config?.use ?? "") : say("deliveries.saved", here.set)),
    el(
      "div",
      { className: "buttons" },
      action(say("publish"), deliver("publish")),
      action(say("export.php"), deliver("export", "php")),
      action(say("export.js"), deliver("export", "js")),
    ),
  );
}
