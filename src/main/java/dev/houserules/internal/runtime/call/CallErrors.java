package dev.houserules.internal.runtime.call;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Words the errors of a call to one rule: what went wrong, in which formula, on which inputs. */
public final class CallErrors {
  private static final int LONGEST_VALUE = 60;

  private final RuleDefinition rule;
  private final Map<String, RuleDefinition> set;

  CallErrors(RuleDefinition rule, Map<String, RuleDefinition> set) {
    this.rule = rule;
    this.set = set;
  }

  Refusal of(LocatedFault failure, Value[] inputs) {
    CheckedRule failing = failure.rule();
    FormulaId site = failure.site();
    String step =
        site.step().equals(RulePart.StepText.RESULT) ? "" : "step '" + site.step() + "' of ";
    String message = failure.fault().reason() + ", in " + step + call(failing, failure.inputs());
    if (!failing.name().equals(rule.name())) {
      message += ", called for " + call(rule.checked(), List.of(inputs));
    }
    SourcePosition position =
        Objects.requireNonNull(set.get(failing.name().split("\\.", 2)[0])).position(site);
    return Refusal.ofRules(Problem.error(position, message, failure.fault().fix()));
  }

  /** The result is right, but the Java type asked for cannot hold it. */
  public Refusal ofResult(Value result, String reason, String fix, Value[] inputs) {
    String message =
        "the result, " + shortened(rule.checked().type().print(result)) + ", " + reason;
    return new Refusal(
        Refusal.Blame.CALL,
        List.of(
            Problem.error(
                rule.position(new FormulaId(RulePart.StepText.RESULT, 0)),
                message + ", in " + call(rule.checked(), List.of(inputs)),
                fix)));
  }

  /** A warning at one of the rule's formulas, which names the inputs that show it. */
  public Problem warning(FormulaId site, String message, String fix, Value[] inputs) {
    return Problem.warning(
        rule.position(site), message + ", as in " + call(rule.checked(), List.of(inputs)), fix);
  }

  /** Everything that is wrong with the given inputs. */
  public Refusal ofInputs(Map<String, ? extends @Nullable Object> given) {
    List<Problem> problems = new ArrayList<>();
    List<String> names = rule.checked().inputNames();
    List<String> missing = new ArrayList<>();
    List<String> shown = new ArrayList<>();
    names.stream()
        .filter(given::containsKey)
        .forEach(name -> shown.add(name + "=" + shown(name, given.get(name))));
    for (int i = 0; i < names.size(); i++) {
      RuleInput input = rule.checked().inputs().get(i);
      if (given.containsKey(input.name())) {
        problems.addAll(ofValue(i, given.get(input.name()), String.join(", ", shown)));
      } else if (input.fallback() == null) {
        missing.add(input.name());
      }
    }
    for (String name : new TreeSet<>(given.keySet())) {
      if (!names.contains(name)) {
        problems.add(unknownInput(name));
        NameMatching.close(name, missing).ifPresent(missing::remove);
      }
    }
    if (!missing.isEmpty()) {
      problems.add(
          Problem.error(
              null,
              "rule '" + rule.name() + "' needs a value for " + NameMatching.list(missing),
              "give "
                  + (missing.size() == 1 ? "it" : "them")
                  + ", as in "
                  + sample(missing.get(0))));
    }
    return new Refusal(Refusal.Blame.CALL, problems);
  }

  public Problem unknownInput(String name) {
    return Problem.error(
        null,
        "rule '" + rule.name() + "' has no input '" + name + "'",
        rule.text().parts().get(name) instanceof RulePart.ParamText
            ? "'" + name + "' is a param: change it in an override"
            : NameMatching.suggest(name, rule.checked().inputNames(), "inputs"));
  }

  private List<Problem> ofValue(int index, @Nullable Object given, String all) {
    RuleInput input = rule.checked().inputs().get(index);
    Value value;
    try {
      value = InputValues.of(input.type(), given);
    } catch (Fault fault) {
      String message =
          "input '" + input.name() + "' of rule '" + rule.name() + "': " + fault.reason();
      return List.of(Problem.error(null, message, fault.fix()));
    }
    try {
      input.require(value);
      return List.of();
    } catch (Fault fault) {
      String message = fault.reason() + ", in rule '" + rule.name() + "' with " + all;
      return List.of(Problem.error(rule.inputs().get(index).position(), message, fault.fix()));
    }
  }

  private String sample(String name) {
    int index = rule.checked().indexOf(name);
    List<Value> typical = rule.typical().get(index);
    RuleInput input = rule.checked().inputs().get(index);
    return input.assignment(typical.isEmpty() ? input.anyValue() : typical.get(typical.size() / 2));
  }

  private static String call(CheckedRule rule, List<Value> values) {
    List<String> inputs = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      RuleInput input = rule.inputs().get(i);
      // An army would otherwise list every unit that is not in it.
      if (rule.reads(i) && (input.per() == null || !values.get(i).equals(input.fallback()))) {
        inputs.add(input.name() + "=" + shortened(input.type().typed(values.get(i))));
      }
    }
    return "rule '"
        + rule.name()
        + "'"
        + (inputs.isEmpty() ? "" : " with " + String.join(", ", inputs));
  }

  private String shown(String input, @Nullable Object given) {
    if (given instanceof Value value) {
      return shortened(
          rule.checked().inputs().get(rule.checked().indexOf(input)).type().typed(value));
    }
    String text = Arrays.deepToString(new @Nullable Object[] {given});
    return shortened(text.substring(1, text.length() - 1));
  }

  private static String shortened(String value) {
    return value.length() <= LONGEST_VALUE
        ? value
        : value.substring(0, LONGEST_VALUE / 2) + "... (" + value.length() + " characters)";
  }
}
