package dev.houserules.internal.analysis.odds;

import java.util.Arrays;

/**
 * How far a mean from some calls may be from the true one. It holds the calls' sums in groups, so
 * that two samples on the same seeds also tell the error of their gap.
 */
public final class SampleSpread {
  private static final int MOST_GROUPS = 4096;
  private static final double NORMAL_95 = 1.959964;

  private final int calls;
  private final double[] sums;

  SampleSpread(int calls) {
    this.calls = calls;
    sums = new double[Math.min(calls, MOST_GROUPS)];
  }

  void add(int call, double value) {
    sums[call % sums.length] += value / calls;
  }

  public int calls() {
    return calls;
  }

  /** That of this sample's results less the other's, call by call. */
  public SampleSpread minus(SampleSpread other) {
    SampleSpread gaps = new SampleSpread(calls);
    Arrays.setAll(gaps.sums, i -> sums[i] - other.sums[i]);
    return gaps;
  }

  /** Half the 95 % interval of the mean. */
  public double meanError() {
    double mean = Arrays.stream(sums).sum();
    double deviation = 0;
    for (int i = 0; i < sums.length; i++) {
      int size = calls / sums.length + (i < calls % sums.length ? 1 : 0);
      deviation = StrictMath.hypot(deviation, sums[i] - mean / calls * size);
    }
    // Student's t as a series in 1 / degrees of freedom, which matters for a few calls only.
    double x = 1.0 / (sums.length - 1);
    double t = NORMAL_95 + x * (2.372 + x * (2.823 + x * (2.556 + x * 3)));
    return t * deviation * Math.sqrt(1 + x);
  }

  /** Half the 95 % interval of an even chance, which is the least sure. */
  public static double chanceError(int calls) {
    return NORMAL_95 / 2 / Math.sqrt(calls);
  }
}
