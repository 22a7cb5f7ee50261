package dev.houserules.tools.site;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedExample;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.RuleInput;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The call that a rule's page works through, and that its calculator starts on.
 *
 * @param given the inputs that were not left at their defaults
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SampleCall(
    Translations title, Map<String, Value> given, Value[] inputs, long seed, Value result) {
  /** One of the rule's examples, or else its typical values. Nothing where none has a result. */
  public static Optional<SampleCall> of(CallableRule named) {
    CallableRule rule = named.whole();
    RuleText text = rule.definition().text();
    return named.definition().examples().stream()
        .sorted(Comparator.comparing(example -> -text.origins().indexOf(example.text().origin())))
        .flatMap(
            example ->
                run(
                    rule,
                    example.text().title(),
                    example.given(),
                    Objects.requireNonNullElse(example.text().seed(), 0L),
                    example))
        .min(Comparator.comparing(SampleCall::givesNothing))
        .or(() -> run(rule, Translations.NONE, typical(rule.definition()), 0, null).findFirst());
  }

  private boolean givesNothing() {
    return (result instanceof NumList all ? all.items() : List.of((Num) result))
        .stream().allMatch(each -> each.signum() == 0);
  }

  /** For each input with no default, a value that a player might well have. */
  static Map<String, Value> typical(RuleDefinition rule) {
    Map<String, Value> given = new LinkedHashMap<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      RuleInput input = rule.checked().inputs().get(i);
      List<Value> typical = rule.typical().get(i);
      if (input.fallback() == null) {
        given.put(
            input.name(), typical.isEmpty() ? input.anyValue() : typical.get(typical.size() / 2));
      }
    }
    return given;
  }

  /** An example whose result an overlay has changed loses its title, which may name the old one. */
  private static Stream<SampleCall> run(
      CallableRule rule,
      Translations title,
      Map<String, Value> given,
      long seed,
      @Nullable CheckedExample example) {
    try {
      Value[] inputs = rule.inputs(given);
      // For one call, a walk of the tree costs far less than compiling every rule under it.
      Interpreter walk = new Interpreter(rule.checked(), inputs, CallObserver.NONE);
      Value result =
          rule.walking(
                  inputs, () -> walk.evaluate(rule.checked().formula(), new EvaluationState(seed)))
              .plain();
      return Stream.of(
          new SampleCall(
              example != null && holds(example, rule, result) ? title : Translations.NONE,
              given,
              inputs,
              seed,
              result));
    } catch (Refusal noResult) {
      return Stream.empty();
    }
  }

  private static boolean holds(CheckedExample example, CallableRule rule, Value result) {
    if (!(result instanceof NumList all)) {
      return example.accepts((Num) result);
    }
    String name = example.text().result();
    String spelt =
        name.isEmpty()
            ? ""
            : rule.result(name).checked().name().substring(rule.checked().name().length() + 1);
    return example.accepts(all.items().get(rule.checked().type().memberNames().indexOf(spelt)));
  }
}
