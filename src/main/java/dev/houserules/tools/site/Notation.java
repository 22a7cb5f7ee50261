package dev.houserules.tools.site;

import dev.houserules.internal.tree.Builtin;
import dev.houserules.tools.site.Row.Tightness;
import java.util.List;
import java.util.Optional;

/** How each built-in is written in mathematics. One with no sign of its own goes by its name. */
final class Notation {
  /** A sign that not every player knows, and what it does. */
  record Legend(String math, String meaning) {}

  private final Words words;

  Notation(Words words) {
    this.words = words;
  }

  Row apply(Builtin builtin, List<Row> operands) {
    Row first = operands.get(0);
    Row last = operands.get(operands.size() - 1);
    return switch (builtin) {
      case PLUS -> infix(first, "+", last, Tightness.SUM);
      case MINUS -> infix(first, "−", last, Tightness.SUM);
      case TIMES -> infix(first, "×", last, Tightness.PRODUCT);
      case MODULO ->
          first
              .atLeast(Tightness.FRACTION)
              .then(Row.word("mod"), last.atLeast(Tightness.FRACTION))
              .with(Tightness.COMPARISON);
      case OVER -> Row.element("mfrac", first, last).with(Tightness.FRACTION);
      case POWER -> Row.element("msup", first.atLeast(Tightness.ATOM), last).with(Tightness.POWER);
      case EXP -> Row.element("msup", Row.token("mi", "", "e"), first).with(Tightness.POWER);
      case SQRT -> Row.element("msqrt", first).with(Tightness.POWER);
      case NEGATE ->
          Row.token("mo", "form=\"prefix\"", "−")
              .gluedTo(first.atLeast(Tightness.FRACTION))
              .with(Tightness.SUM);
      case NOT ->
          Row.word(words.say("not"))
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
              .then(Row.word(words.say("math.held")), limit(operands.get(1)))
              .then(Row.word(words.say("and")), limit(last))
              .with(Tightness.PHRASE);
      case APPROX -> first;
      default -> function(builtin.spelling(), operands);
    };
  }

  Row function(String name, List<Row> operands) {
    return Row.name("function", words.wording().function(name))
        .gluedTo(arguments(operands))
        .with(Tightness.POWER);
  }

  /** A rule or a table. Its title may be long, so the line can break after it. */
  Row titled(Row title, List<Row> operands) {
    return operands.isEmpty() ? title : title.then(arguments(operands)).with(Tightness.POWER);
  }

  private Row arguments(List<Row> operands) {
    List<Row> items =
        operands.size() == 1
            ? operands
            : operands.stream().map(each -> each.atLeast(Tightness.OR)).toList();
    return Row.list(items, words.say("separator").strip()).bracketed();
  }

  Optional<Legend> legend(Builtin builtin) {
    List<String> letters = builtin.arity() == 1 ? List.of("x") : List.of("a", "b");
    return Optional.ofNullable(words.wording().section("legend.").get(builtin.method()))
        .map(
            meaning ->
                new Legend(
                    apply(
                            builtin,
                            letters.stream().map(letter -> Row.token("mi", "", letter)).toList())
                        .math(),
                    meaning));
  }

  private static Row infix(Row left, String symbol, Row right, Tightness level) {
    return left.atLeast(level).then(Row.infix(symbol), right.tighterThan(level)).with(level);
  }

  private static Row comparison(Row left, String symbol, Row right) {
    return infix(left.atLeast(Tightness.SUM), symbol, right, Tightness.COMPARISON);
  }

  /** "a + 1 held between" could be read as a, plus what is held. */
  private static Row limit(Row operand) {
    return operand.atLeast(Tightness.FRACTION);
  }
}
