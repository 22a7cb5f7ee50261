package dev.houserules.tools.prove;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Z3Exception;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for inputs with some property: among likely ones, then with the solver. */
final class ExampleSearch<T> {
  /** Rounds and items written out: few at first, since that is enough for most rules. */
  private static final List<Integer> DEPTHS = List.of(6, 32);

  private static final int MOST_SEEDS = 2_000;
  private static final int FEW_SEEDS = 300;
  private static final int MOST_SHRINKS = 2_000;

  /** For each of the stages that run the rule, whose calls may be long. */
  private static final long MOST_NANOSECONDS = 2_000_000_000L;

  /** An example; or why there may be one; or neither, where it is proved that there is none. */
  record Found<T>(@Nullable T example, @Nullable OpenReason open) {}

  /** Runs inputs on MVEL, with each of those seeds. Nothing where they are no example. */
  interface Replay<T> {
    Optional<T> of(Value[] inputs, LongStream seeds);
  }

  private final List<RuleInput> inputs;
  private final boolean rollsDice;
  private final Function<Z3Question, BoolExpr> property;
  private final Replay<T> replay;
  private long started;

  ExampleSearch(
      List<RuleInput> inputs,
      boolean rollsDice,
      Function<Z3Question, BoolExpr> property,
      Replay<T> replay) {
    this.inputs = inputs;
    this.rollsDice = rollsDice;
    this.property = property;
    this.replay = replay;
  }

  Found<T> run(List<Value[]> likely) {
    started = System.nanoTime();
    for (Value[] point : likely) {
      Optional<T> example = replayed(point, LongStream.range(0, FEW_SEEDS));
      if (example.isPresent()) {
        return shrunk(point, example.get());
      }
    }
    for (int depth : DEPTHS) {
      Z3Question.Reply reply = ask(depth);
      Value[] point = reply.inputs();
      if (point != null) {
        started = System.nanoTime();
        return replayed(
                point,
                LongStream.concat(LongStream.range(0, MOST_SEEDS), AimedSeeds.at(reply.draws())))
            .map(example -> shrunk(point, example))
            .orElse(
                new Found<>(
                    null, Objects.requireNonNullElse(reply.open(), OpenReason.UNCONFIRMED)));
      }
      if (reply.open() != OpenReason.TOO_LONG) {
        return new Found<>(null, reply.open());
      }
    }
    return new Found<>(null, OpenReason.TOO_LONG);
  }

  private Z3Question.Reply ask(int depth) {
    try (Z3Question question = new Z3Question(depth)) {
      return question.find(property.apply(question));
    } catch (SymbolicCall.TooLargeToProve | Fault pastALimit) {
      return new Z3Question.Reply(OpenReason.TOO_LONG);
    } catch (Z3Exception gaveUp) {
      return new Z3Question.Reply(OpenReason.OUT_OF_TIME);
    }
  }

  private Optional<T> replayed(Value[] point, LongStream seeds) {
    return replay.of(
        point,
        (rollsDice ? seeds : LongStream.of(0))
            .takeWhile(seed -> System.nanoTime() - started < MOST_NANOSECONDS));
  }

  /** Moves each input towards its default or 0, for as long as the example stays one. */
  private Found<T> shrunk(Value[] start, T found) {
    started = System.nanoTime();
    Value[] point = start;
    T example = found;
    int tries = 0;
    for (boolean moved = true; moved && tries < MOST_SHRINKS; ) {
      moved = false;
      for (int i = 0; i < point.length; i++) {
        for (Value simpler : simpler(inputs.get(i), point[i])) {
          Value[] other = point.clone();
          other[i] = simpler;
          Optional<T> still = replayed(other, LongStream.range(0, FEW_SEEDS));
          tries++;
          if (still.isPresent()) {
            point = other;
            example = still.get();
            moved = true;
            break;
          }
        }
      }
    }
    return new Found<>(example, null);
  }

  private static List<Value> simpler(RuleInput input, @Nullable Value value) {
    if (value == null || value.equals(input.fallback())) {
      return List.of();
    }
    List<Value> simpler = new ArrayList<>(Stream.ofNullable(input.fallback()).toList());
    if (value instanceof Num number) {
      simpler.addAll(nearerZero(number));
    } else if (value instanceof NumList list && !list.items().isEmpty()) {
      simpler.add(new NumList(list.items().subList(1, list.items().size())));
    }
    return simpler;
  }

  private static List<Num> nearerZero(Num number) {
    List<Num> nearer = new ArrayList<>(List.of(Num.ZERO, Num.ONE));
    if (number.isWhole()) {
      for (Num step = number.over(Num.of(2)).trunc();
          step.signum() != 0;
          step = step.over(Num.of(2)).trunc()) {
        nearer.add(number.minus(step));
      }
      nearer.removeIf(other -> other.abs().compareTo(number.abs()) >= 0);
    } else {
      nearer.addAll(List.of(number.floor(), number.ceil()));
    }
    return nearer;
  }
}
