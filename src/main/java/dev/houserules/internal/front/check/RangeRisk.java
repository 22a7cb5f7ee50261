package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.EdgeMath;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A term that may have no answer, or a wrong one, for some inputs within their declared ranges. */
record RangeRisk(Term term, String message, String fix) {
  private static final double LARGEST_LN = Math.log(Double.MAX_VALUE);

  /** A smaller logarithm magnifies the rounding of its operand past the allowance on an edge. */
  private static final double LEAST_SAFE_LN = 0x1p-53 / EdgeMath.NEAR;

  static Optional<RangeRisk> of(Term.Apply apply, List<ValueRange> operands) {
    Builtin builtin = apply.builtin();
    if (builtin == Builtin.OVER || builtin == Builtin.MODULO) {
      return zero(apply, operands.get(1)).or(() -> changeOfBase(apply, operands.get(1)));
    }
    if (builtin == Builtin.EXP) {
      return overflow(apply, top(operands.get(0).high()));
    }
    if (builtin.typing() != Builtin.Typing.POWER) {
      return Optional.empty();
    }
    ValueRange base = operands.get(0);
    ValueRange exponent = operands.get(1);
    if (exponent.negated().isPositive() && base.canBeZero()) {
      return zero(apply, base);
    }
    return apply.type().is(Type.Kind.APPROXIMATE)
        ? overflow(apply, top(exponent.high()) * Math.log(Math.max(top(base.high()), 1)))
        : growth(
            apply,
            bits(base),
            Math.max(top(exponent.high()), top(exponent.negated().high())),
            "this power",
            "an exponent of %d",
            "work on approx(...) of its base, or give the exponent's input a lower max");
  }

  /** Compound growth written round by round. The function gives the bounds of a factor. */
  static Optional<RangeRisk> of(
      Term.Repeat repeat, ValueRange count, Function<Term, ValueRange> ranges) {
    return repeat.type().is(Type.Kind.APPROXIMATE)
        ? Optional.empty()
        : growth(
            repeat,
            gained(repeat.next(), repeat.soFar(), ranges),
            top(count.high()),
            "this repeat",
            "%d rounds",
            "round in each round, start from approx(...), or give the count's input a lower max");
  }

  static Optional<RangeRisk> ofRounds(Term.Fold fold, ValueRange size) {
    return top(size.high()) > Limits.STEPS
        ? Optional.of(
            new RangeRisk(
                fold,
                "within the declared ranges, this can go through more items than the limit of "
                    + Limits.STEPS
                    + " steps",
                "narrow the range, or give its input a lower max"))
        : Optional.empty();
  }

  private static Optional<RangeRisk> zero(Term term, ValueRange divisor) {
    return divisor.canBeZero()
        ? Optional.of(
            new RangeRisk(
                term,
                "this divisor can be zero",
                "guard it, as in max(x, 1) or if(x == 0, 0, ...), or give its input a min"))
        : Optional.empty();
  }

  /** As in ln(x) / ln(1.01), the usual inverse of compound growth. */
  private static Optional<RangeRisk> changeOfBase(Term.Apply division, ValueRange divisor) {
    Term above = division.operands().get(0);
    Term below = division.operands().get(1);
    boolean isOfLogarithms =
        isLogarithm(below)
            && isWidenedFraction(below.operands().get(0))
            && (isLogarithm(above) || above.operands().stream().anyMatch(RangeRisk::isLogarithm));
    boolean canBeSmall = Math.max(top(divisor.low()), -top(divisor.high())) < LEAST_SAFE_LN;
    return isOfLogarithms && canBeSmall
        ? Optional.of(
            new RangeRisk(
                division,
                "dividing by the logarithm of a number near 1 loses digits, so a rounded result can be one off",
                "write log(x, base) in place of ln(x) / ln(base); or, to copy a server's own arithmetic, ln(approx(base))"))
        : Optional.empty();
  }

  private static boolean isWidenedFraction(Term term) {
    return term.as(Term.Apply.class)
        .filter(apply -> apply.builtin() == Builtin.WIDEN)
        .filter(apply -> apply.operands().get(0).type().equals(Type.FRACTION))
        .isPresent();
  }

  private static boolean isLogarithm(Term term) {
    return term.as(Term.Apply.class)
        .filter(apply -> apply.builtin() == Builtin.LN || apply.builtin() == Builtin.LOG10)
        .isPresent();
  }

  private static Optional<RangeRisk> overflow(Term term, double ln) {
    return ln > LARGEST_LN
        ? Optional.of(
            new RangeRisk(
                term,
                "within the declared ranges, this can grow past the largest approximate value, about 1.8e308",
                "cap the exponent with min, or give its input a lower max"))
        : Optional.empty();
  }

  private static Optional<RangeRisk> growth(
      Term term, double bitsEach, double times, String what, String count, String fix) {
    if (!(bitsEach * times > Limits.NUMBER_BITS)) {
      return Optional.empty();
    }
    String from = count.replace("%d", Long.toString((long) (Limits.NUMBER_BITS / bitsEach) + 1));
    return Optional.of(
        new RangeRisk(
            term,
            "from about "
                + from
                + ", which the declared ranges allow, "
                + what
                + " outgrows the limit of "
                + Limits.NUMBER_BITS
                + " bits on exact numbers",
            fix));
  }

  /** The bits that a term adds to the value so far; negative where it does not build on it. */
  private static double gained(Term term, Term.LocalRef soFar, Function<Term, ValueRange> ranges) {
    if (term.equals(soFar)) {
      return 0;
    }
    if (term.is(Term.Clause.class)) {
      return gained(term.operands().get(0), soFar, ranges);
    }
    Builtin builtin = term.as(Term.Apply.class).map(Term.Apply::builtin).orElse(null);
    boolean scales = builtin == Builtin.TIMES || builtin == Builtin.OVER;
    if (!scales && builtin != Builtin.PLUS && builtin != Builtin.MINUS) {
      return -1;
    }
    double left = gained(term.operands().get(0), soFar, ranges);
    double right = gained(term.operands().get(1), soFar, ranges);
    if (!scales || Math.max(left, right) < 0) {
      return Math.max(left, right);
    }
    // A factor and a divisor fill the top and the bottom of the fraction, so they do not add up.
    return Math.max(
        Math.max(left, right), bits(ranges.apply(term.operands().get(left < 0 ? 0 : 1))));
  }

  /** Of the longer end, as a fraction. An absent bound tells nothing. */
  private static double bits(ValueRange range) {
    return Stream.of(range.low(), range.high())
        .filter(bound -> bound != null && !bound.isApproximate())
        .mapToDouble(
            bound ->
                bound.isSmall()
                    ? Math.log(
                            Math.max(
                                Math.abs((double) bound.numerator()), (double) bound.denominator()))
                        / Math.log(2)
                    : bound.bits())
        .max()
        .orElse(0);
  }

  private static double top(@Nullable Num bound) {
    return bound == null ? 0 : bound.toDouble();
  }
}
