package dev.houserules;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a rule takes and gives, and which set wrote it. Values are texts that {@link
 * RuleSet#evaluate} takes back, with no digit lost.
 *
 * <pre>{@code
 * RuleDescription cost = set.describe("level_up_cost");
 * for (var input : cost.inputs()) {
 *   form.addField(input.name(), input.title(locale), input.defaultValue().orElse(""));
 * }
 * }</pre>
 */
public final class RuleDescription {
  /** One input of the rule. */
  public static final class DescribedInput {
    private final RuleInput input;
    private final InputText text;

    private DescribedInput(RuleInput input, InputText text) {
      this.input = input;
      this.text = text;
    }

    /** Its name in the rule file. */
    public String name() {
      return input.name();
    }

    /** Its title, or else its name. */
    public String title(Locale locale) {
      return text.title().in(locale.getLanguage(), name());
    }

    /** Empty where it has none. */
    public String description(Locale locale) {
      return text.description().in(locale.getLanguage());
    }

    /** Empty where it has none. */
    public String unit(Locale locale) {
      return text.unit().in(locale.getLanguage());
    }

    /** {@code int}, {@code decimal}, {@code bool}, {@code list}, or a choice's name. */
    public String type() {
      return input.type().declared();
    }

    /** A choice's values, in order; empty for any other type. */
    public List<String> values() {
      return input.type().is(Type.Kind.CHOICE) ? input.type().values().values() : List.of();
    }

    /** Empty where a call must give it. */
    public Optional<String> defaultValue() {
      return Optional.ofNullable(input.fallback()).map(input.type()::typed);
    }

    /** The least that it may be. */
    public Optional<String> min() {
      return Optional.ofNullable(input.min()).map(Num::typedText);
    }

    /** A number that it must be above. */
    public Optional<String> above() {
      return Optional.ofNullable(input.above()).map(Num::typedText);
    }

    /** The most that it may be. */
    public Optional<String> max() {
      return Optional.ofNullable(input.max()).map(Num::typedText);
    }

    @Override
    public String toString() {
      return name() + ": " + input.limits();
    }
  }

  /** One param of the rule, which {@link RuleSet#withParams} can change. */
  public static final class DescribedParam {
    private final RulePart.ParamText param;

    private DescribedParam(RulePart.ParamText param) {
      this.param = param;
    }

    /** Its name in the rule file. */
    public String name() {
      return param.name();
    }

    /** Its title, or else its name. */
    public String title(Locale locale) {
      return param.title().in(locale.getLanguage(), name());
    }

    /** A number, {@code true} or {@code false}. */
    public String value() {
      return param.valueText();
    }

    /** The set that gave it this value. */
    public String definedIn() {
      return param.origin().set();
    }

    @Override
    public String toString() {
      return name() + ": " + value();
    }
  }

  /** One thing that a call gives. */
  public static final class DescribedResult {
    private final RuleDefinition rule;

    private DescribedResult(RuleDefinition rule) {
      this.rule = rule;
    }

    /** The name to evaluate it by. */
    public String name() {
      return rule.name();
    }

    /** Its title, or else its name. */
    public String title(Locale locale) {
      return rule.text().prose().title().in(locale.getLanguage(), name());
    }

    /** {@code int}, {@code decimal} or {@code bool}. */
    public String type() {
      return rule.checked().type().declared();
    }

    /** Empty where it has none. */
    public String unit(Locale locale) {
      return rule.text().prose().unit().in(locale.getLanguage());
    }

    @Override
    public String toString() {
      return name() + ": " + type();
    }
  }

  private final RuleDefinition rule;
  private final CallableRule owner;

  RuleDescription(CallableRule callable) {
    rule = callable.definition();
    owner = callable.owner();
  }

  /** The rule's name. */
  public String name() {
    return rule.name();
  }

  /** Its title in the locale's language, or else in English, or else in any; or else its name. */
  public String title(Locale locale) {
    return rule.text().prose().title().in(locale.getLanguage(), name());
  }

  /** Empty where it has none. */
  public String description(Locale locale) {
    return rule.text().prose().description().in(locale.getLanguage());
  }

  /** In the order of the rule file. */
  public List<DescribedInput> inputs() {
    return IntStream.range(0, rule.inputs().size())
        .mapToObj(i -> new DescribedInput(rule.checked().inputs().get(i), rule.inputs().get(i)))
        .toList();
  }

  /** With the values that they have in this set. */
  public List<DescribedParam> params() {
    return rule.text().all(RulePart.ParamText.class).stream().map(DescribedParam::new).toList();
  }

  /**
   * What a call gives. That of the rule's formula has the rule's name, and the others are
   * RULE.RESULT.
   */
  public List<DescribedResult> results() {
    Type whole = rule.whole().type();
    String prefix = rule.name().substring(owner.checked().name().length());
    return (whole.is(Type.Kind.GROUP) ? whole.memberNames() : List.of(""))
        .stream()
            .map(
                name ->
                    name.isEmpty()
                        ? rule
                        : owner.result((prefix + "." + name).substring(1)).definition())
            .map(DescribedResult::new)
            .toList();
  }

  /** Whether a call needs a seed or a generator. */
  public boolean rollsDice() {
    return rule.whole().rollsDice();
  }

  /** The set that added the rule or last overrode it. */
  public String definedIn() {
    return rule.text().origin().set();
  }

  /** The version that {@link #definedIn} gives the rule. */
  public int version() {
    return rule.text().origin().version();
  }

  @Override
  public String toString() {
    return "%s (%s): inputs %s, params %s, results %s"
        .formatted(name(), rule.text().origin().label(), inputs(), params(), results());
  }
}
