package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.declare.WarningText;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lays one set over its parent: {@code rules} adds, {@code overrides} changes by name. */
public final class Overlay {
  private final MergedSet parent;
  private final ReplacedSteps replaced;
  private final Problems problems;

  private Overlay(MergedSet parent, ReplacedSteps replaced, Problems problems) {
    this.replaced = replaced;
    this.parent = parent;
    this.problems = problems;
  }

  public static MergedSet merge(SetText child, MergedSet parent, Problems problems) {
    return merge(child, parent, ReplacedSteps.of(child, parent), problems);
  }

  static MergedSet merge(
      SetText child, MergedSet parent, ReplacedSteps replaced, Problems problems) {
    Overlay overlay = new Overlay(parent, replaced, problems);
    Map<String, ChoiceText> choices = new LinkedHashMap<>(parent.choices());
    child.choices().forEach((name, choice) -> choices.merge(name, choice, overlay::choice));
    Map<String, RuleText> rules = new LinkedHashMap<>(parent.rules());
    child.overrides().values().forEach(override -> overlay.change(rules, override));
    rules.replaceAll(
        (name, rule) -> child.overrides().containsKey(name) ? rule : overlay.credited(rule, child));
    child.rules().values().forEach(rule -> overlay.add(rules, rule));
    if (parent.complete() && child.complete()) {
      child.site().checkTopics(rules.values(), problems);
      child.site().checkSheets(rules.keySet(), problems);
    }
    return new MergedSet(
        concat(parent.lineage(), List.of(child.name())),
        child.title(),
        child.description(),
        child.site().over(parent.site()),
        choices,
        inputs(parent.inputs(), child.inputs()),
        parent.shared().under(child.shared(), overlay::part),
        rules,
        parent.complete() && child.complete());
  }

  /** A set that changes a rule through a shared input answers for it, as with an empty override. */
  private RuleText credited(RuleText rule, SetText child) {
    for (InputText input : rule.inputs().values()) {
      InputText shared = child.inputs().get(input.name());
      if (shared == null) {
        continue;
      }
      InputText before = parent.describe(input);
      if (!OwnTextHash.hash(input.over(shared.over(before))).equals(OwnTextHash.hash(before))) {
        RuleLayer layer =
            new RuleLayer(
                new RuleOrigin(child.name(), 1), shared.position(), OwnTextHash.ofNothing());
        return new RuleText(
            rule.name(),
            rule.position(),
            concat(rule.layers(), List.of(layer)),
            rule.prose(),
            rule.returns(),
            rule.inputs(),
            rule.parts(),
            rule.examples(),
            rule.guarantees());
      }
    }
    return rule;
  }

  private void add(Map<String, RuleText> rules, RuleText rule) {
    RuleText inherited = rules.putIfAbsent(rule.name(), rule);
    if (inherited != null) {
      problems.error(
          rule.position(),
          parent.name() + " already has a rule '" + rule.name() + "', at " + inherited.position(),
          "move it under 'overrides:' to change that rule, or give it another name");
    }
  }

  private void change(Map<String, RuleText> rules, RuleText override) {
    RuleText inherited = parent.rules().get(override.name());
    if (inherited != null) {
      rules.put(override.name(), rule(withChangedTables(inherited, override), override));
    } else if (parent.lineage().isEmpty()) {
      problems.error(
          override.position(),
          "there is no '" + override.name() + "' to override: this set extends no other",
          "add 'extends:' to set.yaml, or move the rule under 'rules:'");
    } else if (parent.complete()) {
      boolean misspelt = NameMatching.close(override.name(), parent.rules().keySet()).isPresent();
      problems.error(
          override.position(),
          parent.name() + " has no rule '" + override.name() + "' to override",
          (misspelt ? "" : "put a new rule under 'rules:'; ")
              + NameMatching.suggest(override.name(), parent.rules().keySet(), "rules"));
    }
  }

  /** An override changes cells of a set-wide table that its rule reads, and keeps the others. */
  private RuleText withChangedTables(RuleText inherited, RuleText override) {
    List<RulePart> tables =
        override.all(RulePart.TableText.class).stream()
            .map(RulePart::name)
            .filter(name -> !inherited.parts().containsKey(name) && reads(inherited, name))
            .flatMap(name -> Stream.ofNullable(parent.shared().parts().get(name)))
            .filter(RulePart.TableText.class::isInstance)
            .toList();
    return tables.isEmpty()
        ? inherited
        : parent.shared().joinedTo(inherited, tables, parent.lineage());
  }

  private static boolean reads(RuleText rule, String name) {
    return rule.parts().values().stream()
        .anyMatch(
            part ->
                part instanceof RulePart.StepText step
                    && step.body().names().anyMatch(name::equals));
  }

  private RuleText rule(RuleText inherited, RuleText override) {
    Map<String, RulePart> parts = new LinkedHashMap<>(inherited.parts());
    override.parts().forEach((name, part) -> parts.merge(name, part, this::part));
    replaced.keep(inherited, override, parts);
    checkWithdrawals(inherited, override);
    return new RuleText(
        override.name(),
        override.position(),
        concat(inherited.layers(), override.layers()),
        override.prose().over(inherited.prose()),
        override.returns() == null ? inherited.returns() : override.returns(),
        inputs(inherited.inputs(), override.inputs()),
        parts,
        concat(inherited.examples(), override.examples()),
        guarantees(inherited, override));
  }

  private Map<String, GuaranteeText> guarantees(RuleText inherited, RuleText override) {
    Map<String, GuaranteeText> all = new LinkedHashMap<>(inherited.guarantees());
    for (GuaranteeText own : override.guarantees().values()) {
      if (all.put(own.name(), own) == null && own.isWaived()) {
        problems.warning(
            own.position(),
            "rule '" + inherited.name() + "' has no guarantee '" + own.name() + "' to waive",
            NameMatching.suggest(own.name(), inherited.guarantees().keySet(), "guarantees"));
      }
    }
    return all;
  }

  private void checkWithdrawals(RuleText inherited, RuleText override) {
    Set<String> names = inherited.prose().warnings().keySet();
    for (WarningText own : override.prose().warnings().values()) {
      if (own.text().isEmpty() && own.when() == null && !names.contains(own.name())) {
        problems.warning(
            own.position(),
            "rule '" + inherited.name() + "' has no warning '" + own.name() + "' to withdraw",
            NameMatching.suggest(own.name(), names, "warnings"));
      }
    }
  }

  private RulePart part(RulePart inherited, RulePart part) {
    Translations title = part.title().over(inherited.title());
    if (part instanceof RulePart.ParamText param && inherited instanceof RulePart.ParamText base) {
      boolean isBool =
          param.isBool()
              || (base.isBool()
                  && (param.value().equals(Num.ONE) || param.value().equals(Num.ZERO)));
      return new RulePart.ParamText(
          part.name(), part.position(), part.origin(), title, param.value(), isBool);
    }
    if (part instanceof RulePart.StepText step && inherited instanceof RulePart.StepText base) {
      Scalar per = base.traits().per();
      Scalar other = step.traits().per();
      if (per != null && other != null && !per.text().equals(other.text())) {
        problems.error(
            other.position(),
            "'" + part.name() + "' is per " + per.text() + " in the parent",
            "remove this 'per', or give the " + step.kind() + " another name");
        return inherited;
      }
      return new RulePart.StepText(
          part.name(),
          part.position(),
          part.origin(),
          title,
          step.body(),
          step.traits().over(base.traits()));
    }
    if (part instanceof RulePart.TableText table && inherited instanceof RulePart.TableText base) {
      return new RulePart.TableText(
          part.name(),
          part.position(),
          part.origin(),
          title,
          table.otherwise() == null ? base.otherwise() : table.otherwise(),
          RulePart.TableText.joined(base.cells(), table.cells()),
          base.misread() || table.misread());
    }
    problems.error(
        part.position(),
        "'"
            + part.name()
            + "' is a "
            + inherited.kind()
            + " in the parent, at "
            + inherited.position(),
        "move it under '" + inherited.kind() + "s:', or give it another name");
    return inherited;
  }

  private ChoiceText choice(ChoiceText inherited, ChoiceText choice) {
    Set<String> kept = Set.copyOf(choice.values());
    List<String> dropped =
        inherited.values().stream().filter(value -> !kept.contains(value)).toList();
    if (!dropped.isEmpty()) {
      problems.error(
          choice.position(),
          "choice '"
              + choice.name()
              + "' leaves out values of its parent: "
              + NameMatching.list(dropped),
          "list them too: whatever calls the parent must be able to call this set");
    }
    List<String> values = concat(inherited.values(), choice.values()).stream().distinct().toList();
    Map<String, Translations> titles = new LinkedHashMap<>(inherited.titles());
    choice
        .titles()
        .forEach((value, title) -> titles.merge(value, title, (first, last) -> last.over(first)));
    // Where two mods each add a value, a size past what they share could mean either.
    List<Integer> earlierSizes =
        concat(inherited.earlierSizes(), List.of(inherited.values().size())).stream()
            .filter(size -> size < values.size() && kept.containsAll(values.subList(0, size)))
            .toList();
    return new ChoiceText(choice.name(), choice.position(), values, titles, earlierSizes);
  }

  private static Map<String, InputText> inputs(
      Map<String, InputText> inherited, Map<String, InputText> own) {
    Map<String, InputText> inputs = new LinkedHashMap<>(inherited);
    own.forEach((name, input) -> inputs.merge(name, input, (first, last) -> last.over(first)));
    return inputs;
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
