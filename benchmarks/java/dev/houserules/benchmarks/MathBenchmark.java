package dev.houserules.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;

/** The hand-written critical rate on {@link Math}, whose logarithm is quicker than StrictMath's. */
public class MathBenchmark extends Timed {
  private final Hit[] hits = Hit.draw();
  private final HandWritten java = new HandWritten();

  @Benchmark
  public int criticalRate() {
    Hit hit = hits[next()];
    return java.criticalRateOnMath(hit.criticalBase, hit.fixed, hit.stat);
  }
}
