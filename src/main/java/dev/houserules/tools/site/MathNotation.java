package dev.houserules.tools.site;

import dev.houserules.internal.tree.Builtin;
import dev.houserules.tools.site.MathRow.Tightness;
import java.util.List;
import java.util.Optional;

/** How each built-in is written in mathematics. One with no sign of its own goes by its name. */
final class MathNotation {
  /** A sign that not every player knows, and what it does. */
  record Legend(String math, String meaning) {}

  private final SiteWording words;

  MathNotation(SiteWording words) {
    this.words = words;
  }

  MathRow apply(Builtin builtin, List<MathRow> operands) {
    MathRow first = operands.get(0);
    MathRow last = operands.get(operands.size() - 1);
    return switch (builtin) {
      case PLUS -> infix(first, "+", last, Tightness.SUM);
      case MINUS -> infix(first, "−", last, Tightness.SUM);
      case TIMES -> infix(first, "×", last, Tightness.PRODUCT);
      case MODULO ->
          first
              .atLeast(Tightness.FRACTION)
              .then(MathRow.word("mod"), last.atLeast(Tightness.FRACTION))
              .with(Tightness.COMPARISON);
      case OVER -> MathRow.element("mfrac", first, last).with(Tightness.FRACTION);
      case POWER ->
          MathRow.element("msup", first.atLeast(Tightness.ATOM), last).with(Tightness.POWER);
      case EXP ->
          MathRow.element("msup", MathRow.token("mi", "", "e"), first).with(Tightness.POWER);
      case SQRT -> MathRow.element("msqrt", first).with(Tightness.POWER);
      case NEGATE ->
          MathRow.token("mo", "form=\"prefix\"", "−")
              .gluedTo(first.atLeast(Tightness.FRACTION))
              .with(Tightness.SUM);
      case NOT ->
          MathRow.word(words.say("not"))
              .gluedTo(first.atLeast(Tightness.ATOM))
              .with(Tightness.COMPARISON);
      case LESS -> comparison(first, "<", last);
      case AT_MOST -> comparison(first, "≤", last);
      case GREATER -> comparison(first, ">", last);
      case AT_LEAST -> comparison(first, "≥", last);
      case SAME -> comparison(first, "=", last);
      case DIFFERENT -> comparison(first, "≠", last);
      case FLOOR -> first.fenced("floor", "⌊", "⌋");
      case CEIL -> first.fenced("ceil", "⌈", "⌉");
      case ABS -> first.fenced("abs", "|", "|");
      case CLAMP ->
          limit(first)
              .then(MathRow.word(words.say("math.held")), limit(operands.get(1)))
              .then(MathRow.word(words.say("and")), limit(last))
              .with(Tightness.PHRASE);
      case APPROX -> first;
      default -> function(builtin.spelling(), operands);
    };
  }

  MathRow function(String name, List<MathRow> operands) {
    return MathRow.name("function", words.wording().function(name))
        .gluedTo(arguments(operands))
        .with(Tightness.POWER);
  }

  /** A rule or a table. Its title may be long, so the line can break after it. */
  MathRow titled(MathRow title, List<MathRow> operands) {
    return operands.isEmpty() ? title : title.then(arguments(operands)).with(Tightness.POWER);
  }

  private MathRow arguments(List<MathRow> operands) {
    List<MathRow> items =
        operands.size() == 1
            ? operands
            : operands.stream().map(each -> each.atLeast(Tightness.OR)).toList();
    return MathRow.list(items, words.say("separator").strip()).bracketed();
  }

  Optional<Legend> legend(Builtin builtin) {
    List<String> letters = builtin.arity() == 1 ? List.of("x") : List.of("a", "b");
    return Optional.ofNullable(words.wording().section("legend.").get(builtin.method()))
        .map(
            meaning ->
                new Legend(
                    apply(
                            builtin,
                            letters.stream()
                                .map(letter -> MathRow.token("mi", "", letter))
                                .toList())
                        .math(),
                    meaning));
  }

  private static MathRow infix(MathRow left, String symbol, MathRow right, Tightness level) {
    return left.atLeast(level).then(MathRow.infix(symbol), right.tighterThan(level)).with(level);
  }

  private static MathRow comparison(MathRow left, String symbol, MathRow right) {
    return infix(left.atLeast(Tightness.SUM), symbol, right, Tightness.COMPARISON);
  }

  /** "a + 1 held between" could be read as a, plus what is held. */
  private static MathRow limit(MathRow operand) {
    return operand.atLeast(Tightness.FRACTION);
  }
}
