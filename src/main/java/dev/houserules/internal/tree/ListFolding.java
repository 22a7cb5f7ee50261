package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways to make one number of a list. A total is null until an item has been kept. */
public enum ListFolding {
  COUNT,
  SUM,
  MIN,
  MAX;

  public static Optional<ListFolding> named(String name) {
    return Arrays.stream(values()).filter(each -> each.spelling().equals(name)).findFirst();
  }

  public String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Num add(@Nullable Num total, Num item) {
    if (total == null) {
      return this == COUNT ? Num.ONE : item;
    }
    return switch (this) {
      case COUNT -> total.plus(Num.ONE);
      case SUM -> total.plus(item);
      case MIN -> total.min(item);
      case MAX -> total.max(item);
    };
  }

  public Num finish(@Nullable Num total) {
    if (total == null && needsAnItem()) {
      throw new Fault(
          spelling() + " has no item to pick from",
          "test count(...) > 0 first, or give the list a min_items");
    }
    return total == null ? Num.ZERO : total;
  }

  public boolean needsAnItem() {
    return this == MIN || this == MAX;
  }
}
