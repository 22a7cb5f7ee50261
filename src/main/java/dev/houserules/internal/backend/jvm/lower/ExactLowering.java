package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Scaled;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Type;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Lowers exact arithmetic: on ratios, or on estimates where this tier has no room for a ratio. */
final class ExactLowering {
  /** Up to this, a ratio's power is multiplied out. */
  private static final int SMALL_POWER = 4;

  private final MethodBuilder code;
  private final LongArithmetic words;
  private final RatioArithmetic ratios;
  private final RoundedDivision divisions;
  private final EstimateArithmetic estimates;
  private final EstimateReading reading;
  private final BranchMerging merges;

  ExactLowering(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
    ratios = new RatioArithmetic(code);
    divisions = new RoundedDivision(code);
    estimates = new EstimateArithmetic(code);
    reading = new EstimateReading(code);
    merges = new BranchMerging(code);
  }

  /** A whole number stays an estimate only on its way into other arithmetic, such as a division. */
  static LoweredValue settled(LoweredValue value) {
    Supplier<Ratio> whole = value instanceof Estimate estimate ? estimate.whole() : null;
    return whole == null ? value : whole.get();
  }

  LoweredValue constant(Num value, Type type) {
    if (value.isSmall() || !EstimateArithmetic.reaches(value) || !code.estimatesLongValue()) {
      return ratios.constant(value);
    }
    return typed(EstimateArithmetic.constant(value), type, () -> ratios.constant(value));
  }

  LoweredValue plus(LoweredValue a, LoweredValue b, Type type) {
    return factored(a, b, type, ratios::plus)
        .orElseGet(() -> either(a, b, type, ratios::plus, estimates::plus));
  }

  LoweredValue minus(LoweredValue a, LoweredValue b, Type type) {
    return factored(a, b, type, ratios::minus)
        .orElseGet(
            () ->
                either(
                    a, b, type, ratios::minus, (x, y) -> estimates.plus(x, estimates.negated(y))));
  }

  /** Two multiples of one estimate, as in x + x * 0.05, make a third. */
  private Optional<LoweredValue> factored(
      LoweredValue a, LoweredValue b, Type type, BinaryOperator<Ratio> sum) {
    if (a instanceof Ratio || b instanceof Ratio || type.is(Type.Kind.WHOLE)) {
      return Optional.empty();
    }
    Scaled x = asScaled(a);
    Scaled y = asScaled(b);
    if (!x.estimate().equals(y.estimate())
        || code.mayOverflow(() -> sum.apply(x.factor(), y.factor()))) {
      return Optional.empty();
    }
    new GrainTracking(code).weigh(2 * GrainTracking.ARITHMETIC, x.estimate(), x.estimate());
    return Optional.of(new Scaled(x.estimate(), sum.apply(x.factor(), y.factor())));
  }

  private static Scaled asScaled(LoweredValue value) {
    return value instanceof Scaled scaled
        ? scaled
        : new Scaled((Estimate) value, Ratio.whole(Word.ONE));
  }

  LoweredValue times(LoweredValue a, LoweredValue b, Type type) {
    if (a instanceof Ratio && !(b instanceof Ratio)) {
      return times(b, a, type);
    }
    if (!(a instanceof Ratio) && b instanceof Ratio factor && !type.is(Type.Kind.WHOLE)) {
      return scaled(a, factor);
    }
    return either(a, b, type, ratios::times, estimates::times);
  }

  /** Factors gather while their product is sure to fit. Else the constants at least go on. */
  private Scaled scaled(LoweredValue a, Ratio factor) {
    Scaled before = asScaled(a);
    Ratio last = before.factor();
    Ratio constant = ratios.constant(last.scale());
    Scaled product;
    if (staysShort(last, factor)) {
      product = new Scaled(before.estimate(), ratios.times(last, factor));
    } else if (staysShort(constant, factor)) {
      Estimate varying =
          estimates.of(new Scaled(before.estimate(), Ratio.of(last.top(), last.bottom(), Num.ONE)));
      product = new Scaled(varying, ratios.times(constant, factor));
    } else {
      product = new Scaled(estimates.of(a), factor);
    }
    new GrainTracking(code).weighFactor(product.estimate());
    return product;
  }

  private boolean staysShort(Ratio a, Ratio b) {
    return !code.mayOverflow(() -> ratios.times(a, b));
  }

  LoweredValue over(LoweredValue a, LoweredValue b) {
    if (b instanceof Ratio divisor && divisor.isConstant() && !divisor.top().is(0)) {
      return times(a, ratios.inverse(divisor), Type.FRACTION);
    }
    return either(a, b, Type.FRACTION, ratios::over, estimates::over);
  }

  LoweredValue modulo(LoweredValue a, LoweredValue b, Type type) {
    if (type.is(Type.Kind.WHOLE)) {
      return ratios.modulo((Ratio) settled(a), (Ratio) settled(b));
    }
    return either(
        a,
        b,
        type,
        ratios::modulo,
        (x, y) -> {
          GrainTracking grains = new GrainTracking(code);
          grains.weigh(GrainTracking.REMAINDER, x, x);
          grains.weigh(GrainTracking.REMAINDER, y, y);
          Estimate count = estimates.of(Ratio.whole(reading.floor(estimates.over(x, y))));
          return estimates.plus(x, estimates.negated(estimates.times(count, y)));
        });
  }

  LoweredValue negated(LoweredValue a, Type type) {
    return either(
        a,
        a,
        type,
        (x, same) -> x.withTop(words.negated(x.top())),
        (x, same) -> estimates.negated(x));
  }

  LoweredValue abs(LoweredValue a, Type type) {
    return either(
        a, a, type, (x, same) -> x.withTop(words.abs(x.top())), (x, same) -> estimates.abs(x));
  }

  LoweredValue power(LoweredValue base, Word exponent, Type type) {
    if (type.is(Type.Kind.WHOLE)) {
      return raised(base, code.require(exponent, 0, Long.MAX_VALUE), type);
    }
    return merges.select(
        new Condition(exponent, Relation.AT_LEAST, Word.ZERO),
        () -> raised(base, exponent.within(0, Long.MAX_VALUE), type),
        () -> raised(over(Ratio.whole(Word.ONE), base), words.abs(exponent), type));
  }

  private LoweredValue raised(LoweredValue base, Word exponent, Type type) {
    UnaryOperator<Estimate> estimated = x -> new EstimatePowers(code).power(x, exponent);
    if (base instanceof Ratio ratio
        && !type.is(Type.Kind.WHOLE)
        && !(exponent.isConstant() && exponent.low() <= SMALL_POWER)
        && code.mayOverflow(() -> ratios.power(ratio, exponent))
        && code.estimatesLongValue()) {
      return estimated.apply(estimates.of(base));
    }
    return either(
        base, base, type, (x, same) -> ratios.power(x, exponent), (x, same) -> estimated.apply(x));
  }

  LoweredValue pick(LoweredValue first, boolean least, LoweredValue second, Type type) {
    LoweredValue a = type.is(Type.Kind.WHOLE) ? settled(first) : first;
    LoweredValue b = type.is(Type.Kind.WHOLE) ? settled(second) : second;
    if (a instanceof Ratio x
        && b instanceof Ratio y
        && ratios.alignSafely(x, y)
        && (type.is(Type.Kind.WHOLE) || !code.estimatesInPlaceOf(() -> ratios.aligned(x, y)))) {
      RatioArithmetic.Aligned both = ratios.aligned(x, y);
      return both.with(
          least ? words.min(both.left(), both.right()) : words.max(both.left(), both.right()));
    }
    return merges.select(
        compare(a, least ? Relation.AT_MOST : Relation.AT_LEAST, b), () -> a, () -> b);
  }

  Condition compare(LoweredValue a, Relation relation, LoweredValue b) {
    return a instanceof Ratio x
            && b instanceof Ratio y
            && !code.estimatesInPlaceOf(() -> ratios.compare(x, relation, y))
        ? ratios.compare(x, relation, y)
        : reading.compare(estimates.of(a), relation, estimates.of(b));
  }

  LoweredValue floor(LoweredValue a) {
    return rounded(a, divisions::floor, reading::floor);
  }

  LoweredValue ceil(LoweredValue a) {
    return rounded(a, divisions::ceil, reading::ceil);
  }

  LoweredValue trunc(LoweredValue a) {
    return rounded(a, divisions::trunc, reading::trunc);
  }

  LoweredValue round(LoweredValue a) {
    return rounded(a, divisions::round, reading::round);
  }

  private LoweredValue rounded(
      LoweredValue a, BinaryOperator<Word> division, Function<Estimate, Word> estimated) {
    if (a instanceof Ratio ratio) {
      if (ratio.bottom().is(1) && ratio.scale().isLong()) {
        return ratio;
      }
      Supplier<Word> exact = () -> division.apply(ratios.top(ratio), ratios.bottom(ratio));
      if (!code.estimatesInPlaceOf(exact)) {
        return Ratio.whole(exact.get());
      }
    }
    Estimate estimate = estimates.of(a);
    return estimate.whole() != null ? estimate : Ratio.whole(estimated.apply(estimate));
  }

  private LoweredValue either(
      LoweredValue a,
      LoweredValue b,
      Type type,
      BinaryOperator<Ratio> exact,
      BinaryOperator<Estimate> estimated) {
    if (a instanceof Ratio x
        && b instanceof Ratio y
        && !code.estimatesInPlaceOf(() -> exact.apply(x, y))) {
      return exact.apply(x, y);
    }
    Estimate first = estimates.of(a);
    return typed(
        estimated.apply(first, a.equals(b) ? first : estimates.of(b)),
        type,
        () -> {
          Ratio x = (Ratio) settled(a);
          return exact.apply(x, a.equals(b) ? x : (Ratio) settled(b));
        });
  }

  private static Estimate typed(Estimate value, Type type, Supplier<Ratio> exact) {
    return type.is(Type.Kind.WHOLE) ? value.wholeAs(exact) : value.with(value.high(), value.low());
  }
}
