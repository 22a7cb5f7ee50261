package dev.houserules.tools.site;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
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
record SampleCall(
    Translations title, Map<String, Value> given, Value[] inputs, long seed, Num result) {
  /** One of the rule's examples, or else its typical values. Nothing where none has a result. */
  static Optional<SampleCall> of(CallableRule rule) {
    RuleText text = rule.definition().text();
    return rule.definition().examples().stream()
        .sorted(Comparator.comparing(example -> -text.origins().indexOf(example.text().origin())))
        .flatMap(
            example ->
                run(
                    rule,
                    example.text().title(),
                    example.given(),
                    Objects.requireNonNullElse(example.text().seed(), 0L),
                    example))
        .min(Comparator.comparing(sample -> sample.result().signum() == 0))
        .or(() -> run(rule, Translations.NONE, typical(rule.definition()), 0, null).findFirst());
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
      Num result =
          rule.walking(
                  inputs,
                  () -> (Num) walk.evaluate(rule.checked().formula(), new EvaluationState(seed)))
              .plain();
      return Stream.of(
          new SampleCall(
              example != null && example.accepts(result) ? title : Translations.NONE,
              given,
              inputs,
              seed,
              result));
    } catch (Refusal noResult) {
      return Stream.empty();
    }
  }
}
