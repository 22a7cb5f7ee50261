package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.tree.Term;
import java.util.Optional;

/** Resolves {@code parent()} to the step that the merge kept for it. */
record ParentCallChecker(RuleChecker rule, SourcePosition at) {

  /** Nothing where this is a call to something else, such as a rule named {@code parent}. */
  Optional<Term> check(Syntax.Invocation call) {
    if (!call.name().equals(ParentCall.NAME)) {
      return Optional.empty();
    }
    RulePart.StepText step = rule.current();
    String target = ParentCall.target(step.name());
    String value =
        rule.per(target).isPresent() ? rule.currentName().substring(step.name().length()) : "";
    Optional<Term> replaced = rule.resolve(target + value, at);
    if (replaced.isEmpty() && rule.set().text().rules().containsKey(ParentCall.NAME)) {
      return Optional.empty();
    }
    if (replaced.isEmpty()) {
      refuseWithNothingReplaced(step);
    } else if (call.passesOn() || !call.arguments().isEmpty()) {
      rule.set()
          .problems()
          .error(
              at,
              "parent() takes no arguments: it uses this rule's own inputs and params",
              "write parent()");
    }
    return replaced.or(() -> Optional.of(RuleChecker.INVALID));
  }

  private void refuseWithNothingReplaced(RulePart.StepText step) {
    boolean isNewRule = step.origin().equals(rule.text().origins().get(0));
    String missing =
        step.name().equals(RulePart.StepText.RESULT)
            ? "formula"
            : step.kind() + " '" + step.writtenName() + "'";
    rule.set()
        .problems()
        .error(
            at,
            "parent() is the value of what an override replaces, but "
                + (isNewRule
                    ? "rule '" + rule.text().name() + "' is new here"
                    : "the parent has no " + missing),
            isNewRule
                ? "write the calculation itself; or, to change an inherited rule, use 'overrides:'"
                : "use parent() in a formula, step or result that the parent has too; read any other step by its name");
  }
}
