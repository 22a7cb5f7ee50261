package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.ExampleText;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.WarningText;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks every rule of a set, each after the rules that it calls. */
public final class SetChecker {
  /** A rule, as typed when these of its decimal inputs are handed approximate values. */
  private record Variant(String rule, Set<Integer> approximate) {}

  private static final int MOST_VARIANTS = 100_000;

  private final MergedSet set;
  private final Problems problems;
  private final InputChecker inputChecker;
  private final SharedPartChecker shared;
  private final TableChecker tables;
  private final Map<String, List<RuleInput>> inputs = new HashMap<>();
  private final Map<Variant, RuleMeaning> checked = new HashMap<>();
  private final Set<String> underWay = new LinkedHashSet<>();
  private int depth;

  private SetChecker(MergedSet set, Problems problems) {
    this.set = set;
    this.problems = problems;
    inputChecker = new InputChecker(set, problems);
    shared = new SharedPartChecker(set, problems);
    tables = new TableChecker(problems);
  }

  /**
   * The set's rules by name. They can run only if no error was reported.
   *
   * @param parent the rules of the set that this one extends
   */
  public static Map<String, RuleDefinition> check(
      MergedSet set, Map<String, RuleDefinition> parent, Problems problems) {
    SetChecker checker = new SetChecker(set, problems);
    set.inputs().values().stream()
        .filter(input -> input.settings().containsKey("type"))
        .map(ParamDefaults::withoutName)
        .flatMap(input -> checker.inputChecker.spread(input).stream())
        .forEach(checker.inputChecker::check);
    checker.refuseStrayInputs();
    if (set.complete()) {
      new InputTiesChecker(set, problems).check();
    }
    Map<String, RuleDefinition> rules = new LinkedHashMap<>();
    try {
      set.rules().forEach((name, text) -> rules.put(name, checker.define(text)));
      checker.tables.checkStrayColumns();
      checker.shared.checkUnread();
      checker.tables.checkAddedColumns(set.name());
    } catch (Refusal pastLimit) {
      problems.addAll(pastLimit.problems());
    }
    for (RuleDefinition rule : rules.values()) {
      RuleDefinition inherited = parent.get(rule.name());
      if (inherited != null) {
        new OverrideChecker(inherited, rule, problems).check();
      }
    }
    return rules;
  }

  /** A misspelt name in an overlay's inputs would change nothing, in silence. */
  private void refuseStrayInputs() {
    Set<String> named = new LinkedHashSet<>();
    set.rules().values().forEach(rule -> named.addAll(rule.inputs().keySet()));
    for (InputText input : set.inputs().values()) {
      if (named.contains(input.name()) || !set.complete()) {
        continue;
      }
      String message = "no rule has an input '" + input.name() + "'";
      if (!input.settings().containsKey("type")) {
        problems.error(
            input.position(),
            message + ", so this changes nothing",
            NameMatching.suggest(input.name(), named, "inputs"));
      } else if (NameMatching.close(input.name(), named).isPresent()) {
        problems.warning(
            input.position(), message, NameMatching.suggest(input.name(), named, "inputs"));
      }
    }
  }

  private RuleDefinition define(RuleText text) {
    RuleMeaning meaning = variant(text, Set.of(), text.position()).orElseThrow();
    CheckedRule rule = meaning.rule();
    List<InputText> described = described(text);
    List<ValueSeries> typical = new ArrayList<>();
    for (int i = 0; i < described.size(); i++) {
      typical.add(inputChecker.typical(described.get(i), rule.inputs().get(i)));
    }
    List<CheckedExample> examples = new ArrayList<>();
    for (ExampleText example : text.examples()) {
      boolean isOwn = example.origin().set().equals(set.name());
      new ExampleChecker(meaning, problems).check(example, isOwn).ifPresent(examples::add);
    }
    List<CheckedGuarantee> guarantees =
        text.guarantees().values().stream()
            .filter(guarantee -> !guarantee.isWaived())
            .map(guarantee -> new GuaranteeChecker(this, text, meaning, guarantee).check())
            .toList();
    guarantees.forEach(guarantee -> shared.noteReads(text, guarantee.test()));
    return new RuleDefinition(
        shared.joined(text, meaning.whole()),
        rule,
        described,
        typical,
        examples,
        guarantees,
        text.prose().warnings().values().stream()
            .filter(warning -> !warning.text().isEmpty())
            .map(warning -> warning(text, meaning, warning))
            .toList(),
        text.parts().keySet(),
        meaning.results());
  }

  /** Its test reads what a guarantee can. */
  private CheckedWarning warning(RuleText rule, RuleMeaning meaning, WarningText warning) {
    BodyText.Formula when = warning.when();
    if (when == null) {
      return new CheckedWarning(warning, null);
    }
    GuaranteeText claim = new GuaranteeText(warning.name(), warning.position(), "", when, null);
    CheckedRule test = new GuaranteeChecker(this, rule, meaning, claim).check("'when'").test();
    shared.noteReads(rule, test);
    return new CheckedWarning(warning, test);
  }

  private List<InputText> described(RuleText rule) {
    return rule.inputs().values().stream()
        .map(set::describe)
        .flatMap(input -> inputChecker.spread(input).stream())
        .toList();
  }

  Optional<Choice> choice(YamlNode.Scalar name) {
    return inputChecker.choice(name);
  }

  MergedSet text() {
    return set;
  }

  Problems problems() {
    return problems;
  }

  TableChecker tables() {
    return tables;
  }

  List<Type> choices() {
    return inputChecker.choices();
  }

  List<RuleInput> inputs(RuleText rule) {
    return inputs.computeIfAbsent(
        rule.name(),
        name ->
            described(rule).stream()
                .map(input -> new ParamDefaults(set, rule).filled(input, problems))
                .map(inputChecker::check)
                .toList());
  }

  /** The rule, checked; nothing where this call closes a cycle. */
  Optional<RuleMeaning> variant(RuleText text, Set<Integer> approximate, SourcePosition call) {
    Variant variant = new Variant(text.name(), approximate);
    if (checked.containsKey(variant)) {
      return Optional.of(checked.get(variant));
    }
    if (!underWay.add(text.name())) {
      boolean hides = CallChecker.builtinNames().contains(text.name());
      problems.error(
          call,
          "rules call each other in a circle: " + NameMatching.cycle(underWay, text.name()),
          hides
              ? "rename the rule: it hides the built-in of that name"
              : "remove one of these calls; in an override, parent() is the value of the formula that it replaces");
      return Optional.empty();
    }
    List<RuleInput> typed = new ArrayList<>(inputs(text));
    approximate.forEach(index -> typed.set(index, typed.get(index).approximate()));
    RuleMeaning rule = new RuleChecker(this, text, typed).check();
    underWay.remove(text.name());
    checked.put(variant, rule);
    if (rule.whole().depth() > Limits.DEPTH
        || checked.size() > set.rules().size() + MOST_VARIANTS) {
      throw tooDeep(text.position());
    }
    return Optional.of(rule);
  }

  /** Guards the checker's own recursion, through formulas, steps and calls. */
  void descend(int levels, SourcePosition at) {
    depth += levels;
    if (depth > Limits.DEPTH) {
      throw tooDeep(at);
    }
  }

  private static Refusal tooDeep(SourcePosition at) {
    return Refusal.ofRules(
        Problem.error(
            at,
            "steps and calls build on each other past the limit of " + Limits.DEPTH + " levels",
            "shorten the chain, or use a repeat"));
  }
}
