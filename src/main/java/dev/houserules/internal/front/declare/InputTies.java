package dev.houserules.internal.front.declare;

import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What ties an input to others on the players' site. None of it changes a result.
 *
 * @param group the heading that its field stands under
 * @param sameAs an input that means the same: one of the set's, or RULE.INPUT
 * @param resultOf the rules, or RULE.RESULT, that work its value out
 */
public record InputTies(Translations group, @Nullable Scalar sameAs, List<Scalar> resultOf) {
  static final InputTies NONE = new InputTies(Translations.NONE, null, List.of());

  InputTies over(InputTies earlier) {
    return new InputTies(
        group.over(earlier.group),
        sameAs == null ? earlier.sameAs : sameAs,
        resultOf.isEmpty() ? earlier.resultOf : resultOf);
  }
}
