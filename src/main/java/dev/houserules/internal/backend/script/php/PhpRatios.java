package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.php.PhpWord.Risk;
import dev.houserules.internal.base.number.LongMath;
import dev.houserules.internal.tree.Builtin;
import java.math.BigInteger;
import java.util.List;

/** Exact arithmetic, on an int over an int. */
final class PhpRatios {
  /** A float holds every int up to this. */
  private static final long FLOAT_INTS = 1L << 53;

  /** Two values over one bottom. */
  private record CommonBottom(PhpWord first, PhpWord second, PhpWord bottom) {}

  private final PhpStatements code;

  PhpRatios(PhpStatements code) {
    this.code = code;
  }

  PhpValue plus(PhpValue a, String sign, PhpValue b) {
    CommonBottom both = common(a, b);
    if (both.second().is(PhpWord.of(0))) {
      return a;
    }
    return new PhpValue(
        new PhpWord(
            "(%s %s %s)".formatted(both.first(), sign, both.second()),
            Risk.OVERFLOW,
            sign.equals("+") && a.top().natural() && b.top().natural()),
        both.bottom());
  }

  PhpValue times(PhpValue a, PhpValue b) {
    PhpValue first = cancelled(a.top(), b.bottom());
    PhpValue second = cancelled(b.top(), a.bottom());
    return new PhpValue(
        product(first.top(), second.top()), product(first.bottom(), second.bottom()));
  }

  PhpValue inverse(PhpValue value) {
    PhpValue held = code.held(value);
    Long known = held.top().whole();
    if (known != null && known != 0) {
      return new PhpValue(
          product(PhpWord.of(Long.signum(known)), held.bottom()), PhpWord.of(Math.abs(known)));
    }
    code.leaveIf("%s === 0", held.top());
    return held.top().natural()
        ? new PhpValue(held.bottom().natural(true), held.top())
        : new PhpValue(
            PhpWord.sure("(%1$s < 0 ? -%2$s : %2$s)".formatted(held.top(), held.bottom())),
            abs(held).top());
  }

  PhpValue modulo(PhpValue value, PhpValue divisor) {
    CommonBottom both = common(value, divisor);
    PhpWord by = code.held(both.second());
    code.leaveIf("%s === 0", by);
    PhpWord rest = code.stored("%s %% %s", code.tested(both.first()), by);
    String signed = "(%1$s !== 0 && (%1$s ^ %2$s) < 0 ? %1$s + %2$s : %1$s)".formatted(rest, by);
    return new PhpValue(
        (both.first().natural() && by.natural() ? rest : PhpWord.sure(signed))
            .natural(by.natural()),
        both.bottom());
  }

  PhpValue power(PhpValue base, PhpValue exponent) {
    PhpWord times = code.held(exponent.top());
    Long known = times.whole();
    if (known != null && known < 0) {
      return power(inverse(base), new PhpValue(PhpWord.of(-known)));
    }
    if (!times.natural()) {
      code.leaveIf("%s < 0", times);
    }
    PhpValue held = code.held(base);
    return new PhpValue(raised(held.top(), times), raised(held.bottom(), times));
  }

  private PhpWord raised(PhpWord base, PhpWord times) {
    String power = "(%s ** %s)".formatted(base, times);
    return base.is(PhpWord.ONE)
        ? base
        : code.held(new PhpWord(power, Risk.OVERFLOW, base.natural()));
  }

  PhpValue negated(PhpValue value) {
    return new PhpValue(product(PhpWord.of(-1), value.top()), value.bottom());
  }

  PhpValue abs(PhpValue value) {
    if (value.top().natural()) {
      return value;
    }
    String size = "(%1$s < 0 ? -%1$s : %1$s)".formatted(code.held(value.top()));
    return new PhpValue(new PhpWord(size, Risk.OVERFLOW, true), value.bottom());
  }

  PhpValue picked(boolean larger, PhpValue a, PhpValue b) {
    CommonBottom both = common(a, b);
    return new PhpValue(picked(code, larger, both.first(), both.second()), both.bottom());
  }

  /** Of two ints, or of two floats. */
  static PhpWord picked(PhpStatements code, boolean larger, PhpWord a, PhpWord b) {
    if (b.code().matches("0(\\.0)?") && a.natural() && larger) {
      return a;
    }
    return new PhpWord(
        "(%1$s %3$s %2$s ? %1$s : %2$s)".formatted(code.held(a), code.held(b), larger ? ">" : "<"),
        Risk.NONE,
        larger ? a.natural() || b.natural() : a.natural() && b.natural());
  }

  PhpWord compared(PhpValue a, String relation, PhpValue b) {
    CommonBottom both = common(a, b);
    return PhpWord.sure(
        "(%s %s %s)".formatted(code.tested(both.first()), relation, code.tested(both.second())));
  }

  /** PHP's division gives an int where nothing remains, and is quicker than a call to intdiv. */
  PhpValue rounded(Builtin rounding, PhpValue value) {
    if (value.bottom().is(PhpWord.ONE)) {
      return new PhpValue(value.top());
    }
    PhpValue held = code.held(value);
    boolean natural = held.top().natural();
    boolean cuts = rounding == Builtin.TRUNC || (rounding == Builtin.FLOOR && natural);
    String rest = "%s %% %s".formatted(held.top(), held.bottom());
    String format;
    if (cuts) {
      format = "";
    } else if (rounding == Builtin.ROUND) {
      format = " + (%2$s >= %3$s - %2$s ? 1 : (-%2$s >= %3$s + %2$s ? -1 : 0))";
    } else {
      format = rounding == Builtin.FLOOR ? " - (%2$s < 0 ? 1 : 0)" : " + (%2$s > 0 ? 1 : 0)";
    }
    return new PhpValue(
        PhpWord.sure(
                ("((%1$s - %2$s) / %3$s" + format + ")")
                    .formatted(held.top(), cuts ? rest : code.stored("%s", rest), held.bottom()))
            .natural(natural));
  }

  /** An int where it is whole, and else the nearest float. */
  PhpWord quotient(PhpValue value) {
    if (value.bottom().is(PhpWord.ONE)) {
      return code.tested(value.top());
    }
    PhpValue held = code.held(value);
    for (PhpWord word : List.of(held.top(), held.bottom().natural(true))) {
      Long known = word.whole();
      if (known == null || Math.abs(known) > FLOAT_INTS) {
        code.leaveIf(word.natural() ? "%s > %s" : "%1$s > %2$s || %1$s < -%2$s", word, FLOAT_INTS);
      }
    }
    return PhpWord.sure("(%s / %s)".formatted(held.top(), held.bottom()))
        .natural(held.top().natural());
  }

  /** For a value that a loop carries, whose bottom would otherwise grow with each round. */
  PhpValue reduced(PhpValue value) {
    if (value.bottom().is(PhpWord.ONE)) {
      return value;
    }
    PhpValue held = code.held(value);
    PhpWord common = code.stored("Whole::gcd(%s, %s)", held.top(), held.bottom());
    return new PhpValue(
        code.stored("%s / %s", held.top(), common), code.stored("%s / %s", held.bottom(), common));
  }

  private CommonBottom common(PhpValue a, PhpValue b) {
    if (a.bottom().is(b.bottom())) {
      return new CommonBottom(a.top(), b.top(), a.bottom());
    }
    PhpWord first = code.held(a.bottom()).natural(true);
    PhpValue shares = cancelled(first, code.held(b.bottom()).natural(true));
    return new CommonBottom(
        product(a.top(), shares.bottom()),
        product(b.top(), shares.top()),
        product(first, shares.bottom()));
  }

  private static PhpValue cancelled(PhpWord top, PhpWord bottom) {
    Long above = top.whole();
    Long below = bottom.whole();
    if (above == null || below == null || below == 0) {
      return new PhpValue(top, bottom);
    }
    long common = LongMath.gcd(above, below);
    return new PhpValue(PhpWord.of(above / common), PhpWord.of(below / common));
  }

  private static PhpWord product(PhpWord a, PhpWord b) {
    Long first = a.whole();
    Long second = b.whole();
    if (first != null
        && second != null
        && BigInteger.valueOf(first).multiply(BigInteger.valueOf(second)).abs().bitLength() < 64) {
      return PhpWord.of(first * second);
    }
    if (a.is(PhpWord.ONE) || b.is(PhpWord.of(0))) {
      return b;
    }
    return b.is(PhpWord.ONE) || a.is(PhpWord.of(0))
        ? a
        : new PhpWord("(%s * %s)".formatted(a, b), Risk.OVERFLOW, a.natural() && b.natural());
  }
}
