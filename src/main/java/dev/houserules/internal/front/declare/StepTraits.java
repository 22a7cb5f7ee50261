package dev.houserules.internal.front.declare;

import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step may say of itself besides its title and its body.
 *
 * @param isResult whether callers get its value
 * @param per the choice for each of whose values it is worked out
 * @param group the heading that a sheet shows the result under
 */
public record StepTraits(
    boolean isResult,
    @Nullable Scalar per,
    @Nullable Scalar returns,
    Translations unit,
    Translations description,
    Translations group) {
  public static final StepTraits NONE = bare(false, null);

  static StepTraits bare(boolean isResult, @Nullable Scalar per) {
    return new StepTraits(
        isResult, per, null, Translations.NONE, Translations.NONE, Translations.NONE);
  }

  /** These, completed by those of the step that is replaced. */
  public StepTraits over(StepTraits earlier) {
    return new StepTraits(
        isResult || earlier.isResult,
        per == null ? earlier.per : per,
        returns == null ? earlier.returns : returns,
        unit.over(earlier.unit),
        description.over(earlier.description),
        group.over(earlier.group));
  }

  /** Those that bear on its meaning; none for a plain step. */
  List<String> outline() {
    return isResult || per != null
        ? List.of(
            "result " + isResult,
            per == null ? "" : per.text(),
            returns == null ? "" : returns.text())
        : List.of();
  }
}
