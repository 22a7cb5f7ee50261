package dev.houserules.tools;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedExample;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A call on which a script is held to the engine. */
public record TrialCall(List<Value> inputs, long seed) {
  public Map<String, Value> named(CallableRule rule) {
    return IntStream.range(0, inputs.size())
        .boxed()
        .collect(Collectors.toMap(rule.checked().inputNames()::get, inputs::get));
  }

  private static final long[] EDGES = {
    Long.MAX_VALUE, Long.MIN_VALUE, 1L << 53, 1L << 31, 3_037_000_500L
  };

  /** The examples, then calls on typical values, then calls with wilder ones. */
  public static List<TrialCall> of(CallableRule rule, int typical, int inAll) {
    List<TrialCall> calls = new ArrayList<>();
    for (CheckedExample example : rule.definition().examples()) {
      calls.add(
          new TrialCall(
              List.of(rule.inputs(example.given())),
              Objects.requireNonNullElse(example.text().seed(), 0L)));
    }
    Random random = new Random(rule.checked().fingerprint().hashCode());
    for (int i = 0; i < inAll; i++) {
      boolean wild = i >= typical;
      calls.add(
          new TrialCall(
              IntStream.range(0, rule.checked().inputs().size())
                  .mapToObj(input -> value(rule, input, wild, random))
                  .toList(),
              random.nextLong()));
    }
    // An example of several results is there once for each.
    return calls.stream().distinct().toList();
  }

  private static Value value(CallableRule rule, int index, boolean wild, Random random) {
    Type type = rule.checked().inputs().get(index).type();
    List<Value> typical =
        type.isNumber() || type.is(Type.Kind.LIST)
            ? rule.definition().typical().get(index)
            : ValueSeries.all(type);
    boolean countable = type.is(Type.Kind.BOOL) || type.is(Type.Kind.CHOICE);
    if (!typical.isEmpty() && (countable || !wild || random.nextInt(4) > 0)) {
      return typical.get(random.nextInt(typical.size()));
    }
    if (type.is(Type.Kind.LIST)) {
      return new NumList(random.longs(random.nextInt(6), 1, 200).mapToObj(Num::of).toList());
    }
    Num whole =
        switch (wild ? random.nextInt(12) : 0) {
          case 0, 1, 2 -> Num.of(random.nextInt(6));
          case 3 -> Num.of(-random.nextInt(200));
          case 4 -> Num.of(new BigInteger(70, random));
          case 5 -> Num.of(random.nextLong() >> random.nextInt(40));
          case 6 -> Num.of(EDGES[random.nextInt(EDGES.length)] + random.nextInt(3) - 1);
          default -> Num.of(random.nextInt(1000));
        };
    // A random rule repeats n times, and its fractions grow with each round.
    if (rule.checked().name().equals("f") && rule.checked().inputNames().get(index).equals("n")) {
      return whole.min(whole.modulo(Num.of(6)));
    }
    return type.is(Type.Kind.WHOLE)
        ? whole
        : whole.over(Num.of(List.of(1, 3, 7, 10, 1000).get(random.nextInt(5))));
  }
}
