package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways to make one number of several. A total is null until an item has been kept. */
public enum ListFolding {
  COUNT,
  SUM,
  PRODUCT,
  MIN,
  MAX;

  public static Optional<ListFolding> named(String name) {
    return Arrays.stream(values()).filter(each -> each.spelling().equals(name)).findFirst();
  }

  public String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What joins the total and one more item; a count adds 1 for each. */
  public Builtin joining() {
    return switch (this) {
      case COUNT, SUM -> Builtin.PLUS;
      case PRODUCT -> Builtin.TIMES;
      case MIN -> Builtin.MIN;
      case MAX -> Builtin.MAX;
    };
  }

  /** The budget is absent where large numbers are not being weighed. */
  public Num add(@Nullable Num total, Num item, @Nullable LargeNumberBudget weight) {
    Num added = this == COUNT ? Num.ONE : item;
    if (total == null) {
      return added;
    }
    Num[] both = {total, added};
    return weight == null
        ? joining().apply(both, new Dice(0))
        : weight.apply(joining(), both, new Dice(0));
  }

  /** The total of no item, where there is one. */
  public Num empty() {
    return this == PRODUCT ? Num.ONE : Num.ZERO;
  }

  public Num finish(@Nullable Num total, Type type) {
    if (total == null && needsAnItem()) {
      throw new Fault(
          spelling() + " has no item to pick from",
          "test count(...) > 0 first, or give the list a min_items");
    }
    return total != null ? total : type.is(Type.Kind.APPROXIMATE) ? empty().widened() : empty();
  }

  public boolean needsAnItem() {
    return this == MIN || this == MAX;
  }
}
