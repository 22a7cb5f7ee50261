// The dialog, and the forms in it that make something new.

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let dialogsOpened = 0;

/**
 * The dialog closes once an action is done, unless that opened another. A refusal is shown in it.
 * @param {string} title @param {Child[]} body @param {Record<string, () => unknown>} actions by their buttons' texts
 * @param {boolean} hasMain whether Enter takes the first
 */
function openDialog(title, body, actions, hasMain = true) {
  notice("done");
  const own = ++dialogsOpened;
  const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);
  const buttons = Object.keys(actions).map((text, i) =>
    el("button", { className: i === 0 && hasMain ? "main" : "", value: text }, text),
  );
  const cancel = button(say(buttons.length ? "cancel" : "close"), () => dialog.close(), "plain");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await actions[/** @type {HTMLButtonElement} */ (event.submitter).value]();
      if (own === dialogsOpened) dialog.close();
    } catch (failure) {
      fill(byId("dialog-problems"), problemList(problemsOf(failure)));
    } finally {
      form.ariaBusy = null;
    }
  };
  fill(byId("dialog-title"), title);
  fill(byId("dialog-body"), ...body);
  fill(byId("dialog-problems"));
  fill(byId("dialog-buttons"), ...buttons, cancel);
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("input, select, .main") ?? cancel).focus();
}

/**
 * Holds the page still while an answer comes. Gives nothing where that is refused, or the admin has stopped waiting.
 * @template T @param {string} title @param {Promise<T>} answer
 */
async function awaitInDialog(title, answer) {
  openDialog(title, [soft(say("working"))], {});
  const own = dialogsOpened;
  const isAwaited = () => dialog.open && own === dialogsOpened;
  try {
    const value = await answer;
    return isAwaited() ? value : undefined;
  } catch (failure) {
    if (isAwaited()) openDialog(title, [problemList(problemsOf(failure))], {});
  }
}

/** A title's field, and a name's that follows it until it is typed in. */
function titleAndName() {
  const title = el("input", { name: "title", required: true, autocomplete: "off" });
  const name = el("input", { name: "name", required: true, autocomplete: "off", pattern: "[\\p{L}_][\\p{L}\\d_\\-]*" });
  title.oninput = () => {
    name.value = folded(title.value)
      .replace(/[^\p{L}\d]+/gu, "_")
      .replace(/^[_\d]+|_$/g, "");
  };
  name.oninput = () => {
    title.oninput = null;
  };
  return { title, name };
}

function startSet() {
  const { title, name } = titleAndName();
  const sets = [...new Set([...folder.sets, ...folder.games])].sort();
  const parent = chooser(
    sets.map((set) => [set, set]),
    here.set || sets.find((set) => set.endsWith("/official")),
  );
  parent.name = "parent";
  openDialog(
    say("start.title"),
    [
      el("p", {}, say("start.help")),
      labelled(say("start.parent"), parent),
      labelled(say("start.server"), title),
      labelled(say("start.name"), name),
      !folder.hasConfig && soft(say("start.config")),
    ],
    {
      [say("start")]: async () => {
        const made = await ask("start", { parent: parent.value, title: title.value, name: name.value });
        history.pushState(null, "", addressOf({ set: made.set, view: "rules", rule: "", file: "" }));
        await reloadAll();
        announce(say("start.done", made.set));
      },
    },
  );
}

/** Rows that the admin can add to. @template T @param {string} more @param {() => [HTMLElement[], T]} make */
function growingRows(more, make) {
  const host = el("div");
  /** @type {T[]} */
  const rows = [];
  const add = () => {
    const [controls, row] = make();
    rows.push(row);
    host.append(el("div", { className: "row" }, ...controls));
    return controls[0];
  };
  add();
  return {
    rows,
    element: el(
      "div",
      {},
      host,
      button(more, () => add().focus(), "plain"),
    ),
  };
}

function addRule() {
  const { title, name } = titleAndName();
  const formula = el("input", {
    name: "formula",
    required: true,
    autocomplete: "off",
    placeholder: "floor(100 * level ^ 2)",
  });
  const inputs = growingRows(say("rule.more_inputs"), () => {
    const input = el("input", { name: "input", autocomplete: "off", placeholder: "level" });
    const type = chooser(["int", "decimal", "bool"].map((each) => [each, say(`type.${each}`)]));
    return [[labelled(say("rule.input"), input), labelled(say("rule.type"), type)], { input, type }];
  });
  openDialog(
    say("add_rule"),
    [
      labelled(say("rule.title"), title),
      labelled(say("rule.name"), name),
      inputs.element,
      labelled(say("rule.formula"), formula),
    ],
    {
      [say("add")]: async () => {
        await editsDone();
        const named = inputs.rows
          .filter((row) => row.input.value.trim())
          .map((row) => [row.input.value.trim(), row.type.value]);
        await sendEdit({
          do: "add-rule",
          name: name.value,
          title: title.value,
          formula: formula.value,
          inputs: Object.fromEntries(named),
        });
        history.pushState(null, "", addressOf({ rule: name.value.normalize() }));
        await followAddress();
      },
    },
  );
}

function addExample() {
  const title = el("input", { name: "title", autocomplete: "off" });
  openDialog(say("example.add"), [el("p", {}, say("example.help")), labelled(say("example.title"), title)], {
    [say("add")]: async () => {
      await editsDone();
      const figures =
        trials[trialKey()]?.figures ??
        Object.fromEntries((preview?.trial?.inputs ?? []).map((input) => [input.name, input.value]));
      await sendEdit({ do: "add-example", title: title.value }, { figures });
      announce(say("example.done"));
      refresh();
    },
  });
}

/** @param {ServerState} state */
function scheduleEvent(state) {
  const settings = state.settings ?? [];
  const name = el("input", { name: "name", required: true, autocomplete: "off" });
  const kind = chooser([
    ["weekly", say("event.weekly")],
    ["once", say("event.once")],
  ]);
  const ends = [eventEnd("from", 4, "18:00"), eventEnd("until", 0, "06:00")];
  kind.onchange = () => {
    for (const end of ends) end.setWeekly(kind.value === "weekly");
  };
  const params = growingRows(say("event.more_params"), () => {
    const param = el("select", { name: "param" }, el("option"));
    for (const [label, own] of Map.groupBy(settings, (setting) => setting.rule || say("shared"))) {
      param.append(
        el(
          "optgroup",
          { label },
          ...own.map((setting) => el("option", { value: setting.name }, `${setting.title} (${setting.value})`)),
        ),
      );
    }
    const value = el("input", { name: "value", autocomplete: "off" });
    param.onchange = () => {
      value.required = param.value !== "";
    };
    return [[labelled(say("event.param"), param), labelled(say("event.value"), value)], { param, value }];
  });
  const sets = [...folder.sets, ...state.releases.map((release) => release.name)];
  const use = chooser([
    ["", say("event.same_set")],
    ...sets.map((set) => /** @type {[string, string]} */ ([set, set])),
  ]);
  const body = [
    el("div", { className: "row" }, labelled(say("event.name"), name), labelled(say("event.when"), kind)),
    ...ends.map((end) => end.element),
    zoneRemark(state),
    params.element,
    labelled(say("event.set"), use),
  ];
  openDialog(say("event.add"), body, {
    [say("next")]: async () => {
      const event = {
        name: name.value.trim().replace(/\s+/g, "_"),
        from: ends[0].read(),
        until: ends[1].read(),
        use: use.value,
        params: Object.fromEntries(
          params.rows.filter((row) => row.param.value).map((row) => [row.param.value, row.value.value]),
        ),
      };
      const write = { action: "add-event", event };
      // A mistake is shown while the form can still be mended.
      /** @type {Plan} */
      const plan = await ask("plan", write);
      if (plan.blocking.length)
        throw new Refused(
          plan.blocking.map((problem) => ({ ...problem, file: undefined })),
          422,
        );
      await confirmWrite(say("event.add"), say("event.schedule"), write, () => announce(say("event.done", event.name)));
    },
  });
}

/** One end of an event: a day of the week or a date, and a time. @param {string} key @param {number} day @param {string} hour */
function eventEnd(key, day, hour) {
  /** @param {number} index @param {string} locale */
  const dayName = (index, locale) => new Date(2024, 0, 1 + index).toLocaleString(locale, { weekday: "long" });
  const days = chooser(
    [0, 1, 2, 3, 4, 5, 6].map((i) => [dayName(i, "en"), dayName(i, language)]),
    dayName(day, "en"),
  );
  const date = el("input", { type: "date", name: key });
  const time = el("input", { type: "time", value: hour, required: true });
  const label = labelled(say(`event.${key}`), days);
  return {
    element: el("div", { className: "row" }, label, labelled(say("event.time"), time)),
    /** @param {boolean} weekly */
    setWeekly(weekly) {
      date.required = !weekly;
      label.lastChild?.replaceWith(weekly ? days : date);
    },
    read: () => `${date.required ? date.value : days.value.toLowerCase()} ${time.value}`,
  };
}
