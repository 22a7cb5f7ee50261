package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole numbers from low to high, both included. An absent end is open. */
public record KeySpan(@Nullable Num low, @Nullable Num high) {
  public static KeySpan of(Num key) {
    return new KeySpan(key, key);
  }

  /** Whether a key is written as a span, rightly or not. */
  public static boolean isWritten(String key) {
    return key.contains("..");
  }

  /**
   * Reads {@code 5}, {@code ..9}, {@code 10..19} or {@code 20..}. Throws a fault where it cannot.
   */
  public static KeySpan parse(String key) {
    if (!isWritten(key)) {
      return of(whole(key));
    }
    String[] ends = key.split("\\.\\.", 2);
    if (key.contains("...") || (ends[0].isBlank() && ends[1].isBlank())) {
      throw new Fault("'" + key + "' is not a span", "write a span as ..9, 10..19 or 20..");
    }
    Num low = ends[0].isBlank() ? null : whole(ends[0].strip());
    Num high = ends[1].isBlank() ? null : whole(ends[1].strip());
    if (low != null && high != null && low.compareTo(high) > 0) {
      throw new Fault(
          "the span '" + key + "' runs backwards", "write " + new KeySpan(high, low).text());
    }
    return new KeySpan(low, high);
  }

  private static Num whole(String text) {
    Num number = NumberText.parseWhole(text, '.');
    if (!number.isWhole()) {
      throw new Fault(number.typedText() + " is not a whole number", "write a whole number");
    }
    return number;
  }

  public boolean isOneKey() {
    return low != null && low.equals(high);
  }

  public boolean holds(Num key) {
    return (low == null || low.compareTo(key) <= 0) && (high == null || key.compareTo(high) <= 0);
  }

  /** One of its keys. */
  public Num any() {
    return low != null ? low : Objects.requireNonNullElse(high, Num.ZERO);
  }

  /** As a rule file writes it. */
  public String text() {
    return isOneKey()
        ? any().typedText()
        : (low == null ? "" : low.typedText()) + ".." + (high == null ? "" : high.typedText());
  }
}
