// What else an edit does: its mistakes, the rules that it reaches, the examples and guarantees that it breaks.

/** @param {Preview} answer */
function showEffects(answer) {
  const problems = answer.problems ?? [];
  const examples = answer.examples ?? [];
  const refuted = (answer.guarantees ?? []).filter((each) => each.verdict === "refuted");
  const others = (answer.reach ?? []).filter((change) => change.rule !== here.rule);
  const errors = answer.loads ? [] : problems.filter((problem) => problem.severity === "error");
  // Failing examples and guarantees have lists of their own.
  const warnings = problems.filter(
    (problem) => problem.severity === "warning" && !(refuted.length && / breaks its guarantee /.test(problem.message)),
  );
  const failing = examples.filter((example) => example.own).length;
  const verdict = byId("verdict");
  verdict.className = errors.length || failing || refuted.length ? "bad" : "";
  fill(
    verdict,
    [
      errors.length && counted("verdict.errors", errors.length),
      answer.loads &&
        hasDrafts() &&
        (answer.reach?.length
          ? counted("verdict.reach", answer.reach.length)
          : say(answer.mends ? "verdict.mends" : "verdict.same")),
      failing && counted("verdict.examples", failing),
      refuted.length && counted("verdict.guarantees", refuted.length),
      warnings.length && counted("verdict.warnings", warnings.length),
      settledPreview && answer.loads && !(answer.examples && answer.guarantees) && say("verdict.unchecked"),
    ]
      .filter(Boolean)
      .join(" ") || say("verdict.saved"),
  );
  fill(
    byId("problems"),
    caseThatChanges(answer),
    problemList(errors),
    failing && exampleList(examples.filter((each) => each.own)),
    ...refuted.map(guaranteeLine),
  );
  const changed = examples.filter((example) => !example.own);
  const proofs = (answer.guarantees ?? []).filter((each) => each.verdict !== "refuted");
  fill(
    byId("effects"),
    others.length && el("section", { id: "reach" }, el("h3", {}, say("reach")), changeList(others, true)),
    changed.length &&
      el(
        "section",
        {},
        el("h3", {}, say("examples.changed")),
        soft(say("examples.changed.help")),
        ...changed.map(turnLine),
      ),
    proofs.length && el("section", { id: "proofs" }, el("h3", {}, say("guarantees")), ...proofs.map(guaranteeLine)),
    answer.reach?.length && !settledPreview && soft(say("proving")),
    problemList(answer.unproved),
    warnings.length && el("section", {}, el("h3", {}, say("warnings")), problemList(warnings)),
  );
}

/** @param {NonNullable<Effects["examples"]>} examples */
function exampleList(examples) {
  return el(
    "div",
    { className: "problem error", id: "failing" },
    el("strong", {}, say("examples.failing")),
    ...examples.flatMap((example) => [turnLine(example), placeLink(example.at)]),
    examples.some((example) => example.acceptable) &&
      el(
        "p",
        {},
        button(say("examples.accept"), () => queueEdit("examples", { do: "accept-examples" })),
      ),
  );
}

/** @param {Verdict} guarantee */
function guaranteeLine(guarantee) {
  return el(
    "div",
    { className: guarantee.verdict === "refuted" ? "problem error" : "guarantee" },
    badge(say(`guarantee.${guarantee.verdict}`), guarantee.verdict),
    ` ${guarantee.title} `,
    el("code", {}, guarantee.text),
    ...guarantee.details.map((line) => el("div", { className: "fix" }, line)),
  );
}

/** Offered where the admin's own figures show nothing of the edit. @param {Preview} answer */
function caseThatChanges(answer) {
  const figures = answer.reach?.find((change) => change.rule === here.rule)?.sample?.figures;
  const [saved, edited] = ["saved", "edited"].map((name) => answer.trial?.sides?.find((side) => side.side === name));
  if (!figures || !edited || JSON.stringify(saved?.values) !== JSON.stringify(edited.values)) return null;
  return el(
    "p",
    { className: "remark" },
    `${say("same_here")} `,
    button(say("same_here.try"), () => changeTrial({ figures }), "plain"),
  );
}
