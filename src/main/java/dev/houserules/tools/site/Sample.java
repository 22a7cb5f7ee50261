package dev.houserules.tools.site;

import dev.houserules.internal.check.Example;
import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.RuleText;
import dev.houserules.internal.read.Text;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.Mode;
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
record Sample(Text title, Map<String, Value> given, Value[] inputs, long seed, Num result) {
  /** One of the rule's examples, or else its typical values. Nothing where none has a result. */
  static Optional<Sample> of(CallableRule rule) {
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
        .or(() -> run(rule, Text.NONE, typical(rule.definition()), 0, null).findFirst());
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
  private static Stream<Sample> run(
      CallableRule rule,
      Text title,
      Map<String, Value> given,
      long seed,
      @Nullable Example example) {
    try {
      Value[] inputs = rule.inputs(given);
      Num result = rule.call(inputs, seed, Mode.AUTOMATIC);
      return Stream.of(
          new Sample(
              example != null && example.accepts(result) ? title : Text.NONE,
              given,
              inputs,
              seed,
              result));
    } catch (Refusal noResult) {
      return Stream.empty();
    }
  }
}
