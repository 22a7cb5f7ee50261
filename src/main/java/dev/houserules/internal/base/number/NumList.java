package dev.houserules.internal.base.number;

import java.util.List;

/** The value of a list input. */
public record NumList(List<Num> items) implements Value {
  public NumList {
    items = List.copyOf(items);
  }

  @Override
  public String toString() {
    return items.toString();
  }
}
