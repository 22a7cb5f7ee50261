package dev.houserules;

import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.tree.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * How one result came about: as a text for a player, and as data.
 *
 * <pre>{@code
 * Explanation why = set.explain("level_up_cost", Map.of("level", 12));
 * player.tell(why.text(Locale.FRENCH));
 * why.steps().forEach(step -> log.info(step.name() + " = " + step.text()));
 * }</pre>
 */
public final class Explanation {
  /** What one step of the rule came to. */
  public static final class Step {
    private final String name;
    private final RulePart written;
    private final Type type;
    private final Value value;

    private Step(String name, RulePart written, Type type, Value value) {
      this.name = name;
      this.written = written;
      this.type = type;
      this.value = value;
    }

    /** Its name in the rule file. */
    public String name() {
      return name;
    }

    /** Its title, or else its name. */
    public String title(Locale locale) {
      return written.title().in(locale.getLanguage(), name());
    }

    /** Its value, as {@link Result#text} prints one. */
    public String text() {
      return type.print(value);
    }

    /** Its value, as {@link Result#exact} gives one. */
    public String exact() {
      return type.exact(value);
    }

    @Override
    public String toString() {
      return name() + " = " + text();
    }
  }

  private final Fallback.Answered call;

  Explanation(Fallback.Answered call) {
    this.call = call;
  }

  /** What {@link RuleSet#evaluate} gives for the same inputs and seed. */
  public Result result() {
    return new Result(call);
  }

  /**
   * As {@code houserules eval --explain} prints it, in French or else in English. Titles are in the
   * locale's language wherever the rule file has them.
   */
  public String text(Locale locale) {
    return told(locale).text();
  }

  /**
   * The rule's own steps, in the order that they were worked out. One that this call did not need
   * is left out.
   */
  public List<Step> steps() {
    Map<String, Type> types = new HashMap<>();
    call.answer()
        .rule()
        .checked()
        .steps()
        .forEach(step -> types.put(step.name(), step.body().type()));
    RuleText text = call.answer().rule().definition().text();
    return told(Locale.ENGLISH).steps().entrySet().stream()
        .map(
            step ->
                new Step(
                    step.getKey(),
                    text.step(step.getKey()),
                    Objects.requireNonNull(types.get(step.getKey())),
                    step.getValue()))
        .toList();
  }

  /** The text in English. */
  @Override
  public String toString() {
    return text(Locale.ENGLISH);
  }

  private Explainer.Told told(Locale locale) {
    return RuleException.guard(() -> Explainer.of(call, locale.getLanguage()));
  }
}
