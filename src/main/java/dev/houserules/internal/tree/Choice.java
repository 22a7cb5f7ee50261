package dev.houserules.internal.tree;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Fault;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named list of values. A value is known by its position. */
public final class Choice {
  private final String name;
  private final List<String> values;
  private final List<Integer> earlierSizes;
  private final Map<String, Integer> positions = new HashMap<>();

  public Choice(String name, List<String> values) {
    this(name, values, List.of());
  }

  public Choice(String name, List<String> values, List<Integer> earlierSizes) {
    this.earlierSizes = List.copyOf(earlierSizes);
    this.name = name;
    this.values = List.copyOf(values);
    for (int i = 0; i < values.size(); i++) {
      positions.put(values.get(i), i);
      positions.putIfAbsent(NameMatching.folded(values.get(i)), i);
      // As an enum spells it, which spares most calls the folding.
      positions.putIfAbsent(values.get(i).toUpperCase(Locale.ROOT).intern(), i);
    }
  }

  public String name() {
    return name;
  }

  public List<String> values() {
    return values;
  }

  /** How many values it had before each overlay that added some. No part of its meaning. */
  public List<Integer> earlierSizes() {
    return earlierSizes;
  }

  /** The value's position, whatever its case and accents; -1 where there is no such value. */
  public int find(String value) {
    Integer position = positions.get(value);
    return position != null ? position : positions.getOrDefault(NameMatching.folded(value), -1);
  }

  public int positionOf(String value) {
    int position = find(value);
    if (position < 0) {
      throw new Fault(
          "'" + value + "' is not a value of " + name,
          NameMatching.suggest(value, values, "values"));
    }
    return position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Choice that && name.equals(that.name) && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
