package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * An input of a rule. The bounds of a list hold for each of its items.
 *
 * @param above a lower bound that is itself left out
 * @param fallback its default
 * @param per present where this is NAME.VALUE, one of an input for each value of a choice
 */
public record RuleInput(
    String name,
    Type type,
    @Nullable Num min,
    @Nullable Num above,
    @Nullable Num max,
    int minItems,
    @Nullable Value fallback,
    @Nullable Choice per) {
  /** The name in the rule file, without a choice's value. */
  public String declaredName() {
    return per == null ? name : name.substring(0, name.indexOf('.'));
  }

  /** How many inputs its declared name stands for. */
  public int width() {
    return per == null ? 1 : per.values().size();
  }

  public RuleInput withDefault(@Nullable Value value) {
    return new RuleInput(name, type, min, above, max, minItems, value, per);
  }

  /** This input, when a caller hands it an approximate value. */
  public RuleInput approximate() {
    return new RuleInput(name, Type.APPROXIMATE, min, above, max, minItems, fallback, per);
  }

  /** Throws a fault where the value is out of range. */
  public void require(Value value) {
    if (value instanceof NumList list) {
      if (list.items().size() < minItems) {
        throw new Fault(
            name + " has " + list.items().size() + " items, and needs at least " + minItems,
            "give a longer list");
      }
      list.items().forEach(this::require);
    } else if (value instanceof Num number) {
      if (min != null && number.order(min) < 0) {
        throw outside(number, "at least", min, "min");
      }
      if (above != null && number.order(above) <= 0) {
        throw outside(number, "above", above, "above");
      }
      if (max != null && number.order(max) > 0) {
        throw outside(number, "at most", max, "max");
      }
    }
  }

  private Fault outside(Num value, String relation, Num bound, String key) {
    String is = type.is(Type.Kind.LIST) ? " holds " : " is ";
    return new Fault(
        name + is + value.typedText() + ", and must be " + relation + " " + bound.typedText(),
        "give a value in range, or change the input's '" + key + "'");
  }

  /** {@code name=value}, as the command line takes it. */
  public String assignment(Value value) {
    String text = type.typed(value);
    return name + "=" + (value instanceof NumList ? text.replaceAll("[\\[\\] ]", "") : text);
  }

  /** Some value in range, to stand for an input that the rule never reads. */
  public Value anyValue() {
    Num number = above == null ? Num.ZERO : above.floor().plus(Num.ONE);
    number = min == null ? number : number.max(min);
    number = max == null ? number : number.min(max);
    return type.is(Type.Kind.LIST) ? new NumList(Collections.nCopies(minItems, number)) : number;
  }

  /** The values that it, or each of its items, can have. */
  public ValueRange range() {
    Num low = above;
    if (above != null && (type.is(Type.Kind.WHOLE) || type.is(Type.Kind.LIST))) {
      low = above.floor().plus(Num.ONE);
    }
    ValueRange range =
        new ValueRange(low, null, above != null && above.signum() >= 0)
            .within(new ValueRange(min, max, false));
    return type.is(Type.Kind.APPROXIMATE) ? range.rising(Num::widened, true) : range;
  }

  /** Its type, range and default, in the words of a rule file. */
  public String limits() {
    return type.declared()
        + (min == null ? "" : ", min " + min)
        + (above == null ? "" : ", above " + above)
        + (max == null ? "" : ", max " + max)
        + (minItems == 0 ? "" : ", min_items " + minItems)
        + (fallback == null ? "" : ", default " + type.typed(fallback));
  }
}
