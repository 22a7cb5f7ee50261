package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.number.Num;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a change does over some points. Of two equal gaps, the earlier point counts. */
public final class ChangeTally {
  /** The outcome whose chance moves most, and the point where it does. */
  public record LargestShift(ComparedPoint point, ComparedPoint.Shift shift) {}

  private final PreciseSum sumA = new PreciseSum();
  private final PreciseSum sumB = new PreciseSum();
  private final PreciseSum sumGap = new PreciseSum();
  private double sumError;
  private long points;
  private long up;
  private long down;
  private long reshaped;
  private long failedInA;
  private long failedInB;
  private long failedInBoth;
  private Num largestSize = Num.ZERO;
  private @Nullable ComparedPoint largestGap;
  private @Nullable LargestShift largestShift;
  private @Nullable ComparedPoint firstFailure;

  void add(ComparedPoint point) {
    points++;
    if (point.failed()) {
      addFailure(point);
      return;
    }
    sumA.add(point.a().value());
    sumB.add(point.b().value());
    boolean shifted = point.a().odds() != null && addShifts(point);
    int direction =
        point.a().odds() == null || shifted
            ? ComparedPoint.order(point.b().value(), point.a().value())
            : 0;
    if (point.a().sample() != null) {
      sumError += point.meanError();
      boolean isNoise = point.gap().abs().compareTo(Num.ofHostDouble(point.gapError())) <= 0;
      direction = isNoise ? 0 : direction;
    }
    if (direction != 0 || shifted) {
      up += direction > 0 ? 1 : 0;
      down += direction < 0 ? 1 : 0;
      reshaped += direction == 0 ? 1 : 0;
      Num gap = point.gap();
      sumGap.add(gap);
      offerGap(point, gap.abs());
    }
  }

  /** Takes in the tally of the points that come next. */
  void add(ChangeTally next) {
    points += next.points;
    sumError += next.sumError;
    up += next.up;
    down += next.down;
    reshaped += next.reshaped;
    failedInA += next.failedInA;
    failedInB += next.failedInB;
    failedInBoth += next.failedInBoth;
    sumA.add(next.sumA);
    sumB.add(next.sumB);
    sumGap.add(next.sumGap);
    next.largestGap().ifPresent(point -> offerGap(point, next.largestSize));
    next.largestShift().ifPresent(this::offerShift);
    next.firstFailure().ifPresent(this::offerFailure);
  }

  private void addFailure(ComparedPoint point) {
    failedInBoth += point.a().failed() && point.b().failed() ? 1 : 0;
    failedInA += point.b().failed() ? 0 : 1;
    failedInB += point.a().failed() ? 0 : 1;
    offerFailure(point);
  }

  /** A point that only one side fails at says more of the change than one that both do. */
  private void offerFailure(ComparedPoint point) {
    if (firstFailure == null || (failsBoth(firstFailure) && !failsBoth(point))) {
      firstFailure = point;
    }
  }

  private static boolean failsBoth(ComparedPoint point) {
    return point.a().failed() && point.b().failed();
  }

  /**
   * Two outcomes move by as much as each other, and the higher, such as true, is the one to name.
   */
  private boolean addShifts(ComparedPoint point) {
    Optional<ComparedPoint.Shift> largest =
        point.shifts().stream()
            .filter(ComparedPoint.Shift::isReal)
            .reduce((best, next) -> next.size() >= best.size() * (1 - 1e-6) ? next : best);
    largest.ifPresent(shift -> offerShift(new LargestShift(point, shift)));
    return largest.isPresent();
  }

  private void offerGap(ComparedPoint point, Num size) {
    if (largestGap == null || ComparedPoint.order(size, largestSize) > 0) {
      largestGap = point;
      largestSize = size;
    }
  }

  private void offerShift(LargestShift offered) {
    if (largestShift == null || offered.shift().size() > largestShift.shift().size()) {
      largestShift = offered;
    }
  }

  public long points() {
    return points;
  }

  /** The points where the results or the odds differ, or where one side alone fails. */
  public long changed() {
    return up + down + reshaped + failedInA + failedInB;
  }

  public long up() {
    return up;
  }

  public long down() {
    return down;
  }

  /** The points where the odds differ and the mean does not, or not beyond its margin. */
  public long reshaped() {
    return reshaped;
  }

  /** The points where A fails and B does not. */
  public long failedInA() {
    return failedInA;
  }

  public long failedInB() {
    return failedInB;
  }

  public long failedInBoth() {
    return failedInBoth;
  }

  public long failed() {
    return failedInA + failedInB + failedInBoth;
  }

  /** The points that both sides answer, which the means are taken over. */
  public long answered() {
    return points - failed();
  }

  public Num meanA() {
    return sumA.mean(answered());
  }

  public Num meanB() {
    return sumB.mean(answered());
  }

  public Num meanGap() {
    return sumGap.mean(answered());
  }

  /** A margin that holds for each of the three means. Points share their seeds, so none cancels. */
  public double meanError() {
    return sumError / Math.max(answered(), 1);
  }

  public Optional<ComparedPoint> largestGap() {
    return Optional.ofNullable(largestGap);
  }

  public Optional<LargestShift> largestShift() {
    return Optional.ofNullable(largestShift);
  }

  public Optional<ComparedPoint> firstFailure() {
    return Optional.ofNullable(firstFailure);
  }
}
