package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Doubles;
import dev.houserules.internal.number.Longs;
import dev.houserules.internal.number.Num;
import java.util.Optional;
import org.objectweb.asm.Opcodes;

/**
 * Exact arithmetic on pairs of words. Nothing is divided until a rounding asks for it, and a
 * constant bottom stays constant, so that the JIT can turn that one division into a multiplication.
 */
final class Ratios {
  private final Code code;
  private final Words words;

  Ratios(Code code) {
    this.code = code;
    words = new Words(code);
  }

  Ratio constant(Num value) {
    if (!value.isSmall()) {
      code.require(Test.NEVER);
      return Ratio.whole(Word.ONE);
    }
    return new Ratio(Word.of(value.numerator()), Word.of(value.denominator()));
  }

  Ratio plus(Ratio a, Ratio b) {
    Word bottom = sharedBottom(a, b).orElse(null);
    return bottom == null
        ? new Ratio(words.plus(cross(a, b), cross(b, a)), words.times(a.bottom(), b.bottom()))
        : new Ratio(words.plus(topOver(a, bottom), topOver(b, bottom)), bottom);
  }

  Ratio minus(Ratio a, Ratio b) {
    Word bottom = sharedBottom(a, b).orElse(null);
    return bottom == null
        ? new Ratio(words.minus(cross(a, b), cross(b, a)), words.times(a.bottom(), b.bottom()))
        : new Ratio(words.minus(topOver(a, bottom), topOver(b, bottom)), bottom);
  }

  Ratio times(Ratio a, Ratio b) {
    Ratio first = cancelled(a.top(), b.bottom());
    Ratio second = cancelled(b.top(), a.bottom());
    return new Ratio(
        words.times(first.top(), second.top()), words.times(first.bottom(), second.bottom()));
  }

  Ratio inverse(Ratio a) {
    Word top = a.top();
    code.require(Test.isSet(top));
    if (top.low() >= 0) {
      return new Ratio(a.bottom(), top.within(1, Long.MAX_VALUE));
    }
    Word sign =
        top.high() <= 0 ? Word.of(-1) : code.word(Op.call(Support.class, "sign"), -1, 1, top);
    return new Ratio(words.times(a.bottom(), sign), words.abs(top).within(1, Long.MAX_VALUE));
  }

  Ratio modulo(Ratio a, Ratio b) {
    return new Ratio(words.modulo(cross(a, b), cross(b, a)), words.times(a.bottom(), b.bottom()));
  }

  /** The exponent is not negative. */
  Ratio power(Ratio base, Word exponent) {
    Ratio small = exponent.high() <= 2 ? base : reduced(base);
    return new Ratio(words.power(small.top(), exponent), words.power(small.bottom(), exponent));
  }

  Ratio reduced(Ratio a) {
    if (a.bottom().is(1) || (a.top().isConstant() && a.bottom().isConstant())) {
      return cancelled(a.top(), a.bottom());
    }
    Word common = code.word(Op.call(Longs.class, "gcd"), 1, a.bottom().high(), a.top(), a.bottom());
    return new Ratio(
        words.truncDiv(a.top(), common),
        words.truncDiv(a.bottom(), common).within(1, Long.MAX_VALUE));
  }

  Test compare(Ratio a, Relation relation, Ratio b) {
    if (a.bottom().isSameAs(b.bottom())) {
      return new Test(a.top(), relation, b.top());
    }
    if (Words.productFits(a.top(), b.bottom()) && Words.productFits(b.top(), a.bottom())) {
      return new Test(cross(a, b), relation, cross(b, a));
    }
    Op wide = Op.call(Support.class, "compareProducts");
    return new Test(
        code.anyWord(wide, a.top(), b.bottom(), b.top(), a.bottom()), relation, Word.ZERO);
  }

  Real toReal(Ratio a) {
    Word top = a.top();
    Word bottom = a.bottom();
    if (top.isConstant() && bottom.isConstant()) {
      return Real.of(Num.fraction(top.low(), bottom.low()).toDouble());
    }
    if (bottom.is(1)) {
      return code.real(Op.of(Opcodes.L2D), top);
    }
    boolean exact =
        Doubles.holds(top.low()) && Doubles.holds(top.high()) && Doubles.holds(bottom.high());
    return code.real(Op.call(Support.class, exact ? "quotient" : "nearest"), top, bottom);
  }

  /** A bottom that both can be put over without multiplying two variables. */
  static Optional<Word> sharedBottom(Ratio a, Ratio b) {
    if (a.bottom().isSameAs(b.bottom())) {
      return Optional.of(a.bottom());
    }
    if (!a.bottom().isConstant() || !b.bottom().isConstant()) {
      return Optional.empty();
    }
    long factor = a.bottom().low() / Longs.gcd(a.bottom().low(), b.bottom().low());
    return Longs.productFits(factor, b.bottom().low())
        ? Optional.of(Word.of(factor * b.bottom().low()))
        : Optional.empty();
  }

  /** The top of a ratio, once put over a bottom that {@link #sharedBottom} gave. */
  Word topOver(Ratio a, Word bottom) {
    return a.bottom().isSameAs(bottom)
        ? a.top()
        : words.times(a.top(), Word.of(bottom.low() / a.bottom().low()));
  }

  private Word cross(Ratio a, Ratio b) {
    return words.times(a.top(), b.bottom());
  }

  private static Ratio cancelled(Word top, Word bottom) {
    if (top.isConstant() && bottom.isConstant()) {
      long common = Longs.gcd(top.low(), bottom.low());
      return new Ratio(Word.of(top.low() / common), Word.of(bottom.low() / common));
    }
    return top.isSameAs(bottom) ? Ratio.whole(Word.ONE) : new Ratio(top, bottom);
  }
}
