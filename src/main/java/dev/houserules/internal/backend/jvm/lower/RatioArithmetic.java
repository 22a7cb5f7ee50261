package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.LongMath;
import dev.houserules.internal.base.number.Num;

/**
 * Exact arithmetic. Nothing is divided until a rounding asks for it, and constants gather in a
 * ratio's scale, where they cancel before any code is written for them.
 */
public final class RatioArithmetic {
  private static final int MOST_MULTIPLIED_OUT = 4;

  /** The tops of two ratios, over one bottom and one scale. */
  record Aligned(Word left, Word right, Word bottom, Num scale) {
    Ratio with(Word top) {
      return Ratio.of(top, bottom, scale);
    }
  }

  /** What each of two words is left with, once what they are known to share is taken out. */
  private record Rest(Word first, Word second) {}

  private final MethodBuilder code;
  private final LongArithmetic words;

  public RatioArithmetic(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
  }

  Ratio constant(Num value) {
    return scaled(Word.of(value.signum()), Word.ONE, value.signum() == 0 ? Num.ONE : value.abs());
  }

  /** The value of a ratio whose type is whole, or a choice. */
  Word whole(LoweredValue value) {
    return top((Ratio) value);
  }

  /** The top, with its share of the scale multiplied in. */
  public Word top(Ratio a) {

    return words.times(a.top(), Word.of(a.scale().numerator()));
  }

  /** The bottom, with its share of the scale multiplied in. */
  public Word bottom(Ratio a) {
    return words.times(a.bottom(), Word.of(a.scale().denominator()));
  }

  Ratio plus(Ratio a, Ratio b) {
    Aligned both = aligned(a, b);
    return both.with(words.plus(both.left(), both.right()));
  }

  Ratio minus(Ratio a, Ratio b) {
    Aligned both = aligned(a, b);
    return both.with(words.minus(both.left(), both.right()));
  }

  Ratio times(Ratio a, Ratio b) {
    Rest first = cancelled(a.top(), b.bottom());
    Rest second = cancelled(b.top(), a.bottom());
    return scaled(
        words.times(first.first(), second.first()),
        words.times(first.second(), second.second()),
        a.scale().times(b.scale()));
  }

  Ratio over(Ratio a, Ratio b) {
    Rest bottoms = bottoms(a, b);
    return times(
        Ratio.of(a.top(), bottoms.first(), a.scale()),
        inverse(Ratio.of(b.top(), bottoms.second(), b.scale())));
  }

  Ratio inverse(Ratio a) {
    Word top = a.top();
    Num scale = Num.ONE.over(a.scale());
    code.require(Condition.isSet(top));
    if (top.low() >= 0) {
      return scaled(a.bottom(), top.within(1, Long.MAX_VALUE), scale);
    }
    Word sign =
        top.high() <= 0
            ? Word.of(-1)
            : code.word(StackOperation.call(BranchlessMath.class, "sign").plain(3), -1, 1, top);
    return scaled(words.times(a.bottom(), sign), words.abs(top).within(1, Long.MAX_VALUE), scale);
  }

  Ratio modulo(Ratio a, Ratio b) {
    Aligned both = aligned(a, b);
    return both.with(new RoundedDivision(code).modulo(both.left(), both.right()));
  }

  /** The exponent is not negative. */
  Ratio power(Ratio base, Word exponent) {
    if (exponent.isConstant() && base.isConstant() && exponent.low() < Long.SIZE) {
      return constant(base.constant().power(Num.of(exponent.low())));
    }
    if (exponent.isConstant() && exponent.low() <= MOST_MULTIPLIED_OUT) {
      Ratio factor = exponent.low() <= 2 || base.bottom().is(1) ? base : reduced(base);
      Ratio power = Ratio.whole(Word.ONE);
      for (int i = 0; i < exponent.low(); i++) {
        power = times(power, factor);
      }
      return power;
    }
    Ratio small = exponent.high() <= 2 ? base : reduced(base);
    return Ratio.of(
        words.power(top(small), exponent), words.power(bottom(small), exponent), Num.ONE);
  }

  /** In lowest terms. */
  Ratio reduced(Ratio a) {
    if (a.isConstant() || (a.bottom().is(1) && a.scale().isLong())) {
      return a;
    }
    Word top = top(a);
    Word bottom = bottom(a);
    Word common =
        code.word(
            StackOperation.call(LongMath.class, "gcd").bounded(40), 1, bottom.high(), top, bottom);
    RoundedDivision divisions = new RoundedDivision(code);
    return Ratio.of(
        divisions.trunc(top, common),
        divisions.trunc(bottom, common).within(1, Long.MAX_VALUE),
        Num.ONE);
  }

  Condition compare(Ratio a, Relation relation, Ratio b) {
    Rest by = multipliers(a, b);
    if (LongArithmetic.productFits(a.top(), by.first())
        && LongArithmetic.productFits(b.top(), by.second())) {
      return new Condition(
          words.times(a.top(), by.first()), relation, words.times(b.top(), by.second()));
    }
    StackOperation wide =
        StackOperation.call(BytecodeIntrinsics.class, "compareProducts").plain(12);
    return new Condition(
        code.word(wide, -1, 1, a.top(), by.first(), b.top(), by.second()), relation, Word.ZERO);
  }

  /** Whether {@link #aligned} leaves the bottoms as they are, or is sure not to overflow. */
  boolean alignSafely(Ratio a, Ratio b) {
    if (a.bottom().isSameAs(b.bottom())) {
      return true;
    }
    return (a.bottom().is(1) || b.bottom().is(1)) && !code.mayOverflow(() -> aligned(a, b));
  }

  Aligned aligned(Ratio a, Ratio b) {
    if (a.top().is(0) || b.top().is(0)) {
      Ratio other = a.top().is(0) ? b : a;
      return new Aligned(a.top(), b.top(), other.bottom(), other.scale());
    }
    Num scale = sharedScale(a, b);
    Rest bottoms = bottoms(a, b);
    return new Aligned(
        words.times(topAt(a, scale), bottoms.second()),
        words.times(topAt(b, scale), bottoms.first()),
        words.times(a.bottom(), bottoms.second()),
        scale);
  }

  /** The largest scale of which both ratios' own are multiples; or 1, where that is too fine. */
  Num sharedScale(Ratio a, Ratio b) {
    if (a.top().is(0) || b.top().is(0)) {
      return a.top().is(0) ? b.scale() : a.scale();
    }
    Num shared = greatestCommon(a.scale(), b.scale());
    if (!shared.isSmall()) {
      code.overflow();
      return Num.ONE;
    }
    return shared;
  }

  /** The top of a ratio, once put at a scale that {@link #sharedScale} gave. */
  Word topAt(Ratio a, Num scale) {
    return a.top().is(0) ? Word.ZERO : words.times(a.top(), word(a.scale().over(scale)));
  }

  /** What the tops must be multiplied by to compare them. */
  private Rest multipliers(Ratio a, Ratio b) {
    if (a.top().is(0) || b.top().is(0)) {
      return new Rest(Word.ONE, Word.ONE);
    }
    Num scale = greatestCommon(a.scale(), b.scale());
    Rest bottoms = cancelled(a.bottom(), b.bottom());
    return new Rest(
        words.times(bottoms.second(), word(a.scale().over(scale))),
        words.times(bottoms.first(), word(b.scale().over(scale))));
  }

  static Num greatestCommon(Num a, Num b) {
    long bottoms = LongMath.gcd(a.denominator(), b.denominator());
    return Num.fraction(LongMath.gcd(a.numerator(), b.numerator()), a.denominator() / bottoms)
        .over(Num.of(b.denominator()));
  }

  private Word word(Num whole) {
    if (!whole.isLong()) {
      code.overflow();
      return Word.ONE;
    }
    return Word.of(whole.numerator());
  }

  private Ratio scaled(Word top, Word bottom, Num scale) {
    if (!scale.isSmall()) {
      code.overflow();
      return Ratio.whole(Word.ONE);
    }
    return Ratio.of(top, bottom, scale);
  }

  /** The second is positive. */
  private static Rest cancelled(Word a, Word b) {
    return a.isSameAs(b) ? new Rest(Word.ONE, Word.ONE) : new Rest(a, b);
  }

  /** Bottoms that may be of any size, as those of a call by name, cancel where they are large. */
  private Rest bottoms(Ratio a, Ratio b) {
    Rest rest = cancelled(a.bottom(), b.bottom());
    if (Math.min(rest.first().high(), rest.second().high()) < Long.MAX_VALUE) {
      return rest;
    }
    Word shared =
        code.word(
            StackOperation.call(BytecodeIntrinsics.class, "shared").bounded(4),
            1,
            Long.MAX_VALUE,
            rest.first(),
            rest.second());
    StackOperation without = StackOperation.call(BytecodeIntrinsics.class, "without").bounded(2);
    return new Rest(
        code.word(without, 1, Long.MAX_VALUE, rest.first(), shared),
        code.word(without, 1, Long.MAX_VALUE, rest.second(), shared));
  }
}
