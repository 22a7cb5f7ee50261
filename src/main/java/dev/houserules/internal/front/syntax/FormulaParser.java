package dev.houserules.internal.front.syntax;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import dev.houserules.internal.front.syntax.Syntax.Argument;
import dev.houserules.internal.front.syntax.Syntax.DecimalComma;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one formula, by recursive descent. */
public final class FormulaParser {
  /** From the loosest to the tightest. Signs, then powers, bind tighter still. */
  static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  /** The ends of a range are sums, so that 1..n + 1 needs no brackets. */
  private static final int SUM_LEVEL = 4;

  private static final Map<String, String> WORDS = Map.of("and", "&&", "or", "||");
  private static final Map<String, String> CLOSERS = Map.of("(", ")", "⌊", "⌋", "⌈", "⌉", "[", "]");

  private static final Pattern DATE =
      Pattern.compile(
          "\\b(?:(?:19|20)\\d\\d([-/])[01]\\d\\1[0-3]\\d|[0-3]?\\d([-/])[0-3]?\\d\\2(?:19|20)\\d\\d)\\b");

  private final Scalar source;
  private final Problems problems;
  private final List<FormulaToken> tokens;
  private final FormulaSlips slips;
  private int next;
  private int nesting;

  private FormulaParser(Scalar source, Problems problems) {
    this.source = source;
    this.problems = problems;
    tokens = joined(FormulaText.of(source.text()).tokens());
    slips = new FormulaSlips(tokens);
  }

  /** The formula's tree; nothing where it has a mistake, as reported. */
  public static Optional<Syntax> parse(Scalar source, Problems problems) {
    String text = source.text().strip();
    if (text.codePointCount(0, text.length()) > Limits.FORMULA_CHARACTERS) {
      problems.error(
          source.position(),
          "this formula is over the limit of " + Limits.FORMULA_CHARACTERS + " characters",
          "move parts of it into steps");
      return Optional.empty();
    }
    try {
      return Optional.of(new FormulaParser(source, problems).formula());
    } catch (SyntaxMistake slip) {
      problems.error(
          source.positions().apply(slip.at), String.valueOf(slip.getMessage()), slip.fix);
      return Optional.empty();
    }
  }

  /** A formula that is one number and no more may have a decimal comma, as any other value may. */
  private static List<FormulaToken> joined(List<FormulaToken> tokens) {
    int first = tokens.get(0).is("-") ? 1 : 0;
    Optional<String> number =
        tokens.size() == first + 4
            ? new FormulaSlips(tokens)
                .decimalComma(first + 1)
                .filter(text -> !text.contains(" or "))
            : Optional.empty();
    if (number.isEmpty()) {
      return tokens;
    }
    List<FormulaToken> joined = new ArrayList<>(tokens.subList(0, first));
    joined.add(
        new FormulaToken(
            TokenKind.NUMBER,
            number.get(),
            tokens.get(first).start(),
            tokens.get(first + 2).end()));
    joined.add(tokens.get(first + 3));
    return joined;
  }

  private Syntax formula() {
    new PastedCode(new FormulaText(source.text(), tokens)).refuse();
    Syntax formula = conditional();
    if (peek().kind() != TokenKind.END) {
      throw slips.afterValue(next);
    }
    Matcher date = DATE.matcher(source.text());
    if (date.find()) {
      problems.warning(
          source.positions().apply(date.start()),
          "'" + date.group() + "' looks like a date, but it is calculated as numbers",
          "formulas have no dates: use a count of days, or put spaces around the signs to calculate");
    }
    return formula;
  }

  private Syntax conditional() {
    Syntax test = binary(0);
    if (!peek().is("?")) {
      return test;
    }
    int at = take().start();
    Syntax then = conditional();
    if (!accept(":")) {
      throw peek().kind() == TokenKind.END || peek().is(")")
          ? new SyntaxMistake(at, "this '?' has no ':'", "write if(test, then, else)")
          : slips.afterValue(next);
    }
    return new Syntax.Conditional(test, then, conditional(), at);
  }

  private Syntax binary(int level) {
    if (level == LEVELS.size()) {
      return signed();
    }
    Syntax left = binary(level + 1);
    while (LEVELS.get(level).contains(operator(peek()))) {
      slips.refusePercentSign(next);
      if (slips.mayBePercentSign(next)) {
        problems.warning(
            at(peek()),
            "this '%' is the remainder by a negative number, but it looks like a percentage",
            "write / 100 for a percentage, or put the negative number in brackets for the remainder");
      }
      FormulaToken operator = take();
      left = new Syntax.Binary(operator(operator), left, binary(level + 1), operator.start());
    }
    return left;
  }

  static String operator(FormulaToken token) {
    return switch (token.kind()) {
      case SYMBOL -> token.text();
      case NAME -> WORDS.getOrDefault(token.text(), "");
      default -> "";
    };
  }

  private Syntax signed() {
    if (peek().is("-") || peek().is("+") || peek().is("!")) {
      FormulaToken sign = take();
      return new Syntax.Unary(sign.text(), signed(), sign.start());
    }
    Syntax base = value();
    if (peek().kind() == TokenKind.EXPONENT) {
      FormulaToken raised = take();
      base = new Syntax.Binary("^", base, number(raised), raised.start());
    }
    if (peek().is("^")) {
      int at = take().start();
      return new Syntax.Binary("^", base, signed(), at);
    }
    return base;
  }

  private Syntax value() {
    FormulaToken token = take();
    if (token.kind() == TokenKind.NUMBER) {
      return number(token);
    }
    if (token.kind() == TokenKind.QUOTED) {
      return new Syntax.Quoted(token.text(), token.start());
    }
    if (token.kind() == TokenKind.NAME) {
      if (peek().is("(")) {
        return accessed(call(token));
      }
      String name = token.text() + dotted();
      return peek().is("[") ? accessed(index(name, token)) : new Syntax.Name(name, token.start());
    }
    if (token.is("√")) {
      return new Syntax.Unary("√", peek().is("-") ? signed() : value(), token.start());
    }
    if (token.is("(") || token.is("⌊") || token.is("⌈")) {
      open(token);
      Syntax inside = conditional();
      close(token);
      return token.is("(") ? inside : new Syntax.Unary(token.text(), inside, token.start());
    }
    throw slips.missingValue(next - 1);
  }

  private static Syntax number(FormulaToken token) {
    try {
      return new Syntax.Literal(NumberText.parse(token.text()), token.start());
    } catch (Fault fault) {
      throw new SyntaxMistake(token.start(), fault.reason(), "write a smaller number");
    }
  }

  private static Syntax.Name name(FormulaToken token) {
    return new Syntax.Name(token.text(), token.start());
  }

  /** Takes any {@code .name} that follow. */
  private String dotted() {
    StringBuilder names = new StringBuilder();
    while (peek().is(".") && tokens.get(next + 1).kind() == TokenKind.NAME) {
      names.append(take().text()).append(take().text());
    }
    return names.toString();
  }

  private Syntax accessed(Syntax owner) {
    int at = peek().start();
    String name = dotted();
    if (!name.isEmpty() && peek().is("[")) {
      throw new SyntaxMistake(
          peek().start(),
          "[ ] cannot follow a call's result",
          "put the call in a step, then write step" + name + "[...]");
    }
    return name.isEmpty() ? owner : new Syntax.Access(owner, name.substring(1), at);
  }

  private Syntax index(String table, FormulaToken start) {
    List<Syntax> keys = new ArrayList<>();
    while (peek().is("[")) {
      FormulaToken bracket = open(take());
      keys.add(conditional());
      close(bracket);
    }
    return new Syntax.Index(table, keys, start.start());
  }

  private Syntax call(FormulaToken function) {
    FormulaToken bracket = open(take());
    if (peek().kind() == TokenKind.NAME && tokens.get(next + 1).isWord("in")) {
      return each(function, null, bracket);
    }
    List<Argument> arguments = new ArrayList<>();
    List<Integer> commas = new ArrayList<>();
    boolean passesOn = false;
    boolean more = !peek().is(")");
    while (more) {
      if (accept("...")) {
        passesOn = true;
        break;
      }
      arguments.add(argument());
      if (arguments.size() == 1 && arguments.get(0).name() == null && peek().isWord("for")) {
        take();
        return each(function, arguments.get(0).value(), bracket);
      }
      more = accept(",");
      if (more) {
        commas.add(next - 1);
      }
    }
    if (passesOn && peek().is(",")) {
      throw new SyntaxMistake(peek().start(), "nothing can follow '...'", "put '...' last");
    }
    close(bracket);
    return new Syntax.Invocation(
        function.text(), arguments, passesOn, doubtCommas(commas).orElse(null), function.start());
  }

  /** Warns where a comma between digits is tighter than the commas or the product around it. */
  private Optional<DecimalComma> doubtCommas(List<Integer> commas) {
    boolean spaced = commas.stream().anyMatch(i -> !tokens.get(i).touches(tokens.get(i + 1)));
    DecimalComma first = null;
    for (int i = 0; i < commas.size(); i++) {
      int index = commas.get(i);
      String number = slips.decimalComma(index).orElse(null);
      if (number != null) {
        DecimalComma comma = new DecimalComma(tokens.get(index).start(), number, i);
        if (spaced
            || slips.endsLooseProduct(index)
            || tokens.get(index + 1).text().matches("0\\d+")) {
          problems.add(comma.warning(at(tokens.get(index))));
          return Optional.of(comma);
        }
        first = first == null ? comma : first;
      }
    }
    return Optional.ofNullable(first);
  }

  private Argument argument() {
    if (peek().kind() == TokenKind.NAME && tokens.get(next + 1).is("=")) {
      Syntax.Name name = name(take());
      take();
      return new Argument(name, conditional());
    }
    return new Argument(null, conditional());
  }

  private Syntax each(FormulaToken function, @Nullable Syntax value, FormulaToken bracket) {
    if (peek().kind() != TokenKind.NAME || !tokens.get(next + 1).isWord("in")) {
      throw new SyntaxMistake(
          peek().start(),
          "a name and 'in' must follow 'for'",
          "write sum(n * n for n in 1..level)");
    }
    Syntax.Name item = name(take());
    take();
    int at = peek().start();
    List<Syntax> source = new ArrayList<>();
    if (peek().kind() != TokenKind.END && !peek().is("[") && !peek().is(")")) {
      source.add(binary(SUM_LEVEL));
    }
    if (accept("..")) {
      source.add(binary(SUM_LEVEL));
    } else if (source.isEmpty() || !(source.get(0) instanceof Syntax.Name)) {
      throw new SyntaxMistake(
          at,
          "a list's name, a choice's name or a range must follow 'in'",
          "write count(each in levels if each > 1), or sum(n * n for n in 1..level)");
    }
    if (peek().isWord("for")) {
      throw new SyntaxMistake(
          peek().start(),
          "one total has one 'for'",
          "put one inside the other: sum(sum(a * b for b in 1..3) for a in 1..3)");
    }
    Syntax filter = null;
    if (peek().isWord("if")) {
      take();
      filter = conditional();
    }
    close(bracket);
    return new Syntax.Each(
        function.text(), value, item, List.copyOf(source), filter, function.start());
  }

  private FormulaToken open(FormulaToken bracket) {
    if (++nesting > Limits.FORMULA_NESTING) {
      throw new SyntaxMistake(
          bracket.start(),
          "this formula is nested past the limit of " + Limits.FORMULA_NESTING + " levels",
          "move parts of it into steps");
    }
    return bracket;
  }

  private void close(FormulaToken bracket) {
    String closer = CLOSERS.getOrDefault(bracket.text(), "");
    if (!accept(closer)) {
      throw peek().kind() == TokenKind.END || CLOSERS.containsValue(operator(peek()))
          ? new SyntaxMistake(
              bracket.start(),
              "this '" + bracket.text() + "' is never closed",
              "add its '" + closer + "'")
          : slips.afterValue(next);
    }
    nesting--;
  }

  private boolean accept(String symbol) {
    boolean found = peek().is(symbol);
    next += found ? 1 : 0;
    return found;
  }

  private SourcePosition at(FormulaToken token) {
    return source.positions().apply(token.start());
  }

  private FormulaToken peek() {
    return tokens.get(next);
  }

  private FormulaToken take() {
    return tokens.get(next++);
  }
}
