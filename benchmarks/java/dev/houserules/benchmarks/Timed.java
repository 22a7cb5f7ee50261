package dev.houserules.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that the benchmarks share. Short iterations let some escape a busy neighbour. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 2,
    jvmArgsAppend = {"-Xms384m", "-Xmx384m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 4, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 12, time = 50, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Timed {
  private static final int ROUND_BITS = Integer.numberOfTrailingZeros(Subject.CALLS);

  private int position;

  /** All ones, or 0 for one fixed order. */
  int shuffle = -1;

  /**
   * Goes round a subject's calls, by another odd stride at each round. In one fixed order the
   * processor would learn every branch by heart, as it never can in a game.
   */
  final int next() {
    int count = position++;
    return (count * (((count >>> (ROUND_BITS - 1)) & shuffle) | 1)) & (Subject.CALLS - 1);
  }
}
