package dev.houserules.internal.analysis.notation;

import dev.houserules.internal.analysis.notation.Notation.Compound;
import dev.houserules.internal.analysis.notation.Notation.Medium;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.tree.Builtin;
import java.util.ArrayList;
import java.util.List;

/** The sign of each built-in, and the brackets that its operands need. */
public final class BuiltinNotation {
  private final boolean typeset;

  public BuiltinNotation(Medium medium) {
    typeset = medium == Medium.TYPESET;
  }

  public Notation of(Builtin builtin, List<Notation> x) {
    if (!typeset && builtin.isFunction()) {
      return function(builtin.spelling(), x);
    }
    return switch (builtin) {
      case PLUS -> chained(x, sign("+"), Tightness.SUM);
      case MINUS -> chained(x, sign(typeset ? "−" : "-"), Tightness.SUM);
      case TIMES -> chained(x, sign("×"), Tightness.PRODUCT);
      case OVER ->
          typeset
              ? new Compound(Shape.FRACTION, Tightness.FRACTION, x)
              : chained(x, sign("/"), Tightness.PRODUCT);
      case MODULO ->
          typeset
              ? between(x, Tightness.FRACTION, word("mod"), Tightness.COMPARISON)
              : chained(x, word("mod"), Tightness.PRODUCT);
      case POWER, WHOLE_POWER ->
          typeset
              ? raised(x.get(0), x.get(1))
              : between(x, Tightness.ATOM, sign("^"), Tightness.POWER);
      case NEGATE ->
          new Compound(Shape.NEGATED, Tightness.SUM, x.get(0).atLeast(Tightness.FRACTION));
      case NOT ->
          new Compound(
              Shape.PREFIXED,
              typeset ? Tightness.COMPARISON : Tightness.SUM,
              word("not"),
              x.get(0).atLeast(Tightness.ATOM));
      case LESS -> comparison(x, "<");
      case AT_MOST -> comparison(x, "≤");
      case GREATER -> comparison(x, ">");
      case AT_LEAST -> comparison(x, "≥");
      case SAME -> comparison(x, "=");
      case DIFFERENT -> comparison(x, "≠");
      case WIDEN, APPROX -> x.get(0);
      case EXP -> raised(new Token(Role.LETTER, "e"), x.get(0));
      case SQRT -> new Compound(Shape.ROOT, Tightness.POWER, x);
      case FLOOR -> new Compound(Shape.FLOOR, Tightness.ATOM, x);
      case CEIL -> new Compound(Shape.CEILING, Tightness.ATOM, x);
      case ABS -> new Compound(Shape.ABSOLUTE, Tightness.ATOM, x);
      case CLAMP ->
          // "a + 1 held between" could be read as a, plus what is held.
          infix(
              between(x, Tightness.FRACTION, word("math.held"), Tightness.PHRASE),
              word("and"),
              x.get(2).atLeast(Tightness.FRACTION),
              Tightness.PHRASE);
      case PI -> new Token(Role.LETTER, "π");
      case MIN,
          MAX,
          TRUNC,
          ROUND,
          ROUND_TO,
          CBRT,
          LN,
          LOG10,
          LOG,
          SIN,
          COS,
          FLOAT32,
          RANDOM,
          HAPPENS ->
          function(builtin.spelling(), x);
    };
  }

  Notation function(String name, List<Notation> arguments) {
    return applied(Shape.APPLIED, new Token(Role.FUNCTION, name), arguments);
  }

  /** Among several arguments, a phrase is bracketed so that its end can be seen. */
  Notation applied(Shape shape, Notation name, List<Notation> arguments) {
    List<Notation> parts = new ArrayList<>(List.of(name));
    arguments.forEach(each -> parts.add(arguments.size() == 1 ? each : each.atLeast(Tightness.OR)));
    return new Compound(
        shape, typeset && !arguments.isEmpty() ? Tightness.POWER : Tightness.ATOM, parts);
  }

  static Notation sign(String symbol) {
    return new Token(Role.SIGN, symbol);
  }

  static Notation word(String key) {
    return new Token(Role.WORD, key);
  }

  static Notation prefixed(Notation link, Notation next) {
    return new Compound(Shape.PREFIXED, Tightness.PHRASE, link, next);
  }

  static Notation infix(Notation left, Notation link, Notation right, Tightness level) {
    return new Compound(Shape.SEQUENCE, level, left, prefixed(link, right));
  }

  /** Read from the left: a − b − c needs no brackets, and a − (b − c) does. */
  private static Notation chained(List<Notation> x, Notation link, Tightness level) {
    Notation right = x.get(1).atLeast(x.get(1).tightness() == level ? Tightness.ATOM : level);
    return infix(x.get(0).atLeast(level), link, right, level);
  }

  private static Notation between(
      List<Notation> x, Tightness needed, Notation link, Tightness level) {
    return infix(x.get(0).atLeast(needed), link, x.get(1).atLeast(needed), level);
  }

  private static Notation comparison(List<Notation> x, String symbol) {
    return between(x, Tightness.SUM, sign(symbol), Tightness.COMPARISON);
  }

  private static Notation raised(Notation base, Notation exponent) {
    return new Compound(Shape.RAISED, Tightness.POWER, base.atLeast(Tightness.ATOM), exponent);
  }
}
