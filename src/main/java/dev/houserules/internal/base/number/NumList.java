package dev.houserules.internal.base.number;

import java.util.List;
import java.util.stream.Stream;

/** The value of a list input, or of a group. */
public record NumList(List<Num> items) implements Value {
  public NumList {
    items = List.copyOf(items);
  }

  public NumList with(Num last) {
    return new NumList(Stream.concat(items.stream(), Stream.of(last)).toList());
  }

  @Override
  public NumList plain() {
    return new NumList(items.stream().map(Num::plain).toList());
  }

  @Override
  public String toString() {
    return items.toString();
  }
}
