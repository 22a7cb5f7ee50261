package dev.houserules.internal.front.syntax;

import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import dev.houserules.internal.tree.Builtin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Says what to write for another tool's function, constant or cast, with the writer's arguments.
 */
public final class PastedAdvice {
  static final String DIVISION =
      "here / is exact, so write trunc(a / b) where Java divided whole numbers";

  private final FormulaText formula;

  PastedAdvice(FormulaText formula) {
    this.formula = formula;
  }

  /** Whether another tool has a function of this name, which is then no slip for one of ours. */
  public static boolean knows(String name) {
    return !OtherSpelling.named(name).isEmpty();
  }

  /** The fix for the name or the call that starts at this offset of a formula. */
  public static Optional<String> at(String text, int offset) {
    FormulaText formula = FormulaText.of(text);
    int index = (int) formula.tokens().stream().takeWhile(token -> token.start() < offset).count();
    return new PastedAdvice(formula).forName(index);
  }

  private Optional<String> forName(int index) {
    String name = formula.at(index).text();
    List<OtherSpelling> rows = OtherSpelling.named(name);
    if (formula.at(index + 1).is("(")) {
      return forCall(rows, formula.arguments(index + 1), index, formula.skip(index + 1));
    }
    Optional<String> power =
        formula.at(index + 1).is("^") ? forPrefix(name + "^", index, index + 2) : Optional.empty();
    List<OtherSpelling> constants = rows.stream().filter(OtherSpelling::isConstant).toList();
    return power.or(() -> advice(constants, List.of(), index, index + 1));
  }

  /** The fix for what is written before a value, as a cast is. */
  Optional<String> forPrefix(String name, int from, int value) {
    int to = formula.skipValue(value);
    boolean bracketed =
        formula.at(value).is("(") && formula.skip(value) == to && formula.at(to - 1).is(")");
    String operand = bracketed ? formula.between(value + 1, to - 1) : formula.between(value, to);
    return forCall(OtherSpelling.named(name), List.of(operand), from, to);
  }

  private Optional<String> forCall(List<OtherSpelling> rows, List<String> given, int from, int to) {
    return advice(
        rows.stream().filter(row -> row.takes(given) && !given.contains("...")).toList(),
        given,
        from,
        to);
  }

  private Optional<String> advice(List<OtherSpelling> rows, List<String> given, int from, int to) {
    Map<String, List<String>> readings = new LinkedHashMap<>();
    Set<String> tools = new HashSet<>();
    Set<String> notes = new LinkedHashSet<>();
    for (OtherSpelling row : rows) {
      if (!tools.contains("any") && tools.addAll(row.tools())) {
        String ours = formula.fitted(written(row, given, notes), from, to);
        readings.computeIfAbsent(ours, first -> new ArrayList<>()).addAll(row.tools());
        notes.add(row.note());
      }
    }
    if (readings.isEmpty()) {
      return Optional.empty();
    }
    notes.addAll(
        operatorNotes(formula.between(from, to).matches("(?s)\\(.*|[\\w.]*Math\\w?\\..*")));
    notes.remove("");
    return Optional.of(
        "replace "
            + formula.between(from, to)
            + readings.entrySet().stream()
                .map(
                    reading ->
                        " with "
                            + reading.getKey()
                            + (readings.size() == 1
                                ? ""
                                : " if it comes from " + String.join(" or ", reading.getValue())))
                .collect(Collectors.joining(", or"))
            + notes.stream().map(note -> "; " + note).collect(Collectors.joining()));
  }

  /** The row's formula, with the given arguments in place of its own. */
  private static String written(OtherSpelling row, List<String> given, Set<String> notes) {
    String named = row.ours();
    List<String> names = new ArrayList<>(row.arguments());
    if (names.remove(OtherSpelling.MORE)) {
      String separator = named.replaceFirst(".*\\w(\\W+)\\.\\.\\..*", "$1");
      StringBuilder more = new StringBuilder();
      while (names.size() < given.size()) {
        names.add("more" + names.size());
        more.append(separator).append(names.get(names.size() - 1));
      }
      named = named.replace(separator + OtherSpelling.MORE, more).replace("#", "" + given.size());
    }
    FormulaText pattern = FormulaText.of(named);
    StringBuilder text = new StringBuilder();
    Set<Integer> used = new HashSet<>();
    for (int i = 0; i < pattern.size(); i++) {
      FormulaToken token = pattern.at(i);
      int place = token.kind() == TokenKind.NAME ? names.indexOf(token.text()) : -1;
      text.append(place < 0 ? token.text() : pattern.fitted(given.get(place), i, i + 1));
      text.append(named, /* start= */ token.end(), /* end= */ pattern.at(i + 1).start());
      if (place >= 0 && !used.add(place) && mayRollDice(given.get(place))) {
        notes.add("if " + given.get(place) + " rolls dice, make it a step, so that it rolls once");
      }
    }
    return text.toString().replaceAll("(?<![\\p{L}\\d_.])abs\\(([\\d.]+)\\)", "$1");
  }

  private static boolean mayRollDice(String argument) {
    FormulaText text = FormulaText.of(argument);
    return IntStream.range(0, text.size())
        .filter(i -> text.at(i).kind() == TokenKind.NAME && text.at(i + 1).is("("))
        .anyMatch(i -> Builtin.function(text.at(i).text(), 1).map(Builtin::rollsDice).orElse(true));
  }

  /** Operators of the formula that read well here, and meant something else where it comes from. */
  List<String> operatorNotes(boolean fromCode) {
    List<String> notes = new ArrayList<>();
    for (int i = 0; i < formula.size(); i++) {
      FormulaToken token = formula.at(i);
      if (token.is("/") && fromCode) {
        notes.add(DIVISION);
      } else if (token.is("%") && (formula.endsValue(i + 1) || isOpen(i + 1))) {
        notes.add(
            "where a or b can be negative, the a % b of Java, JavaScript and PHP is"
                + " a - b * trunc(a / b)");
      } else if (!fromCode && (token.is("^") || (token.is("-") && !formula.endsValue(i - 1)))) {
        int next = formula.skip(i + 1);
        if (formula.at(isOpen(next) ? formula.skip(next) : next).is("^")) {
          notes.add("a spreadsheet's -a ^ b is (-a) ^ b here, and its a ^ b ^ c is (a ^ b) ^ c");
        }
      }
    }
    return notes.stream().distinct().toList();
  }

  private boolean isOpen(int index) {
    return formula.at(index).is("(");
  }
}
