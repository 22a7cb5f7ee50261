package dev.houserules.internal.analysis.solve;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.live.GivenParams;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a search varies: an input of the rule, or a param of its set. */
public sealed interface SearchedName {
  /** A rule and its inputs, at one value of the search. */
  @SuppressWarnings("ArrayRecordComponent") // The engines take an array.
  record SearchCall(CallableRule rule, Value[] inputs) {}

  String name();

  Type type();

  /** Throws a Fault where the value is outside the input's range. */
  default void require(Value value) {}

  /** Throws a Refusal where the set does not take the value. */
  SearchCall at(Value value);

  /** Throws a Refusal where the value suits the rule, but breaks another of its set. */
  default void confirm(Value value) {}

  /** The inputs are those of every call, but for the one at that index. */
  record SearchedInput(CallableRule rule, List<Value> inputs, int index) implements SearchedName {
    @Override
    public String name() {
      return rule.checked().inputs().get(index).name();
    }

    @Override
    public Type type() {
      return rule.checked().inputs().get(index).type();
    }

    @Override
    public void require(Value value) {
      rule.checked().inputs().get(index).require(value);
    }

    @Override
    public SearchCall at(Value value) {
      Value[] all = inputs.toArray(Value[]::new);
      all[index] = value;
      return new SearchCall(rule, all);
    }
  }

  /**
   * The given inputs are read again at each value, since a default may name the param. Each takes a
   * check of the rules, so only of the part that the call needs.
   */
  record SearchedParam(
      String name,
      Type type,
      LoadedSet set,
      LoadedSet part,
      String ruleName,
      Map<String, String> given)
      implements SearchedName {
    @Override
    public SearchCall at(Value value) {
      CallableRule changed = over(part, value).rule(ruleName);
      return new SearchCall(changed, changed.inputs(given));
    }

    @Override
    public void confirm(Value value) {
      over(set, value);
    }

    private LoadedSet over(LoadedSet rules, Value value) {
      return GivenParams.over(rules, "--for", Map.of(name, type.typed(value)));
    }
  }

  /**
   * A name with no rule before it means what it does in the rule's formulas. Throws a Refusal where
   * it is unknown, or where the given inputs are wrong.
   */
  static SearchedName of(
      String typed, LoadedSet set, CallableRule rule, Map<String, String> given) {
    Map<String, @Nullable Object> inputs = rule.spelt(given);
    List<RuleInput> declared = rule.checked().inputs();
    boolean isByChoice =
        declared.stream()
            .anyMatch(input -> input.per() != null && typed.startsWith(input.declaredName() + "."));
    String name = isByChoice ? rule.spelt(Map.of(typed, "0")).keySet().iterator().next() : typed;
    int index = rule.checked().indexOf(name);
    if (index >= 0) {
      if (inputs.put(name, declared.get(index).anyValue()) != null) {
        throw Refusal.ofCall(
            "'" + name + "' has a value, and is in --for too", "keep one of the two");
      }
      return new SearchedInput(rule, List.of(rule.inputs(inputs)), index);
    }
    Map<String, RulePart.ParamText> params = params(set);
    String own = rule.owner().checked().name() + "." + name;
    String fullName = params.containsKey(own) ? own : name;
    RulePart.ParamText param = params.get(declaredAs(fullName, set));
    if (param == null) {
      throw Refusal.ofCall(
          "'" + name + "' is neither an input of rule '" + rule.checked().name() + "' nor a param",
          NameMatching.suggest(
              name,
              Stream.concat(rule.checked().inputNames().stream(), params.keySet().stream())
                  .toList(),
              "names"));
    }
    LoadedSet part = set.around(rule.owner().checked().name());
    if (!params(part).containsKey(declaredAs(fullName, part))) {
      throw Refusal.ofCall(
          "rule '" + rule.checked().name() + "' does not depend on " + fullName,
          "'houserules show SET RULE' lists a rule's params, and the rules that it calls");
    }
    rule.inputs(given);
    return new SearchedParam(
        fullName,
        param.isBool() ? Type.BOOL : Type.FRACTION,
        set,
        part,
        rule.checked().name(),
        given);
  }

  /** As in a config, RULE.NAME may also name a set-wide param, for that rule alone. */
  private static String declaredAs(String name, LoadedSet set) {
    String[] path = name.split("\\.", 2);
    CallableRule rule = path.length == 2 ? set.rules().get(path[0]) : null;
    return rule != null
            && rule.definition().whole().reaches(path[1])
            && rule.checked().indexOf(path[1]) < 0
            && !params(set).containsKey(name)
        ? path[1]
        : name;
  }

  /** By RULE.NAME, or by NAME for a set-wide one. */
  private static Map<String, RulePart.ParamText> params(LoadedSet set) {
    Map<String, RulePart> parts = new LinkedHashMap<>(set.text().shared().parts());
    set.text()
        .rules()
        .forEach(
            (rule, text) ->
                text.parts().forEach((name, part) -> parts.put(rule + "." + name, part)));
    Map<String, RulePart.ParamText> params = new LinkedHashMap<>();
    parts.forEach(
        (name, part) -> {
          if (part instanceof RulePart.ParamText param) {
            params.put(name, param);
          }
        });
    return params;
  }
}
