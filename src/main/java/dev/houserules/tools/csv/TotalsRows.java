package dev.houserules.tools.csv;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.RuleInput;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows in which a spreadsheet adds up those above. A row is left out only if labelled.
 */
final class TotalsRows {
  private static final Pattern LABEL =
      Pattern.compile("(?i)(?:(?:grand|sous|sub)[ -]?)?(?:totals?|totaux|sum|somme)(?:[ :(].*)?");
  private static final Pattern MEAN = Pattern.compile("(?i)(?:average|mean|moyenne)s? ?:?");
  private static final double TOLERANCE = 1e-4;

  private final List<String> inputs;
  private final Map<Integer, RuleInput> columns;
  private final Consumer<Problem> warnings;
  private final double[] sums;
  private final double[] sumsAtLastTotal;
  private long rows;
  private boolean warned;
  private @Nullable CaseRow unlabelled;

  TotalsRows(Map<Integer, RuleInput> columns, Consumer<Problem> warnings) {
    this.columns = columns;
    this.warnings = warnings;
    inputs =
        columns.values().stream()
            .filter(input -> input.type().isNumber())
            .map(RuleInput::name)
            .toList();
    sums = new double[inputs.size()];
    sumsAtLastTotal = new double[inputs.size()];
  }

  /** Takes each row in turn, once its values are read. */
  boolean leavesOut(CaseRow row) {
    int label = label(row, LABEL);
    if (label >= 0 && rows > 0 && (columns.containsKey(label) || addsUp(row))) {
      warnings.accept(
          Problem.warning(
              row.source().at(label),
              "this row of totals is left out",
              "delete it; if it is a case, give it another label"));
      System.arraycopy(sums, 0, sumsAtLastTotal, 0, sums.length);
      return true;
    }
    if (rows > 1
        && row.problems().isEmpty()
        && (label >= 0 || (holdsSums(row, rows) && label(row, MEAN) >= 0))) {
      doubt(row);
    }
    unlabelled =
        rows > 2
                && inputs.size() > 1
                && isNotZero()
                && holdsSums(row, 1)
                && row.values().keySet().containsAll(inputs)
            ? row
            : null;
    for (int i = 0; i < sums.length; i++) {
      sums[i] += value(row, i, 0);
    }
    rows++;
    return false;
  }

  /** Sums with no label are only suspect in the last row. */
  void finish() {
    if (unlabelled != null) {
      doubt(unlabelled);
    }
  }

  private void doubt(CaseRow row) {
    if (!warned) {
      warnings.accept(
          Problem.warning(
              row.source().at(0),
              "this row looks like a summary of those above, but counts as a case",
              "delete it if it is one"));
    }
    warned = true;
  }

  /** The first column that holds such a label, or -1. */
  private int label(CaseRow row, Pattern labels) {
    for (int i = 0; i < row.source().cells().size(); i++) {
      String cell = NameMatching.stripped(row.source().cells().get(i));
      RuleInput input = columns.get(i);
      boolean isValue = input != null && row.values().containsKey(input.name());
      if (!isValue
          && !cell.isEmpty()
          && Character.isLetter(cell.charAt(0))
          && labels.matcher(cell).matches()) {
        return i;
      }
    }
    return -1;
  }

  private boolean addsUp(CaseRow row) {
    return inputs.stream().anyMatch(row.values()::containsKey)
        ? holdsSums(row, 1) || holdsSubtotals(row)
        : row.values().isEmpty();
  }

  private boolean isNotZero() {
    return sums[0] != 0 || sums[1] != 0;
  }

  private boolean holdsSums(CaseRow row, long divisor) {
    for (int i = 0; i < sums.length; i++) {
      if (differs(row, i, sums[i] / divisor)) {
        return false;
      }
    }
    return true;
  }

  private boolean holdsSubtotals(CaseRow row) {
    for (int i = 0; i < sums.length; i++) {
      if (differs(row, i, sums[i] - sumsAtLastTotal[i])) {
        return false;
      }
    }
    return true;
  }

  /** A blank cell differs from nothing. */
  private boolean differs(CaseRow row, int input, double expected) {
    return Math.abs(value(row, input, expected) - expected) > TOLERANCE * Math.abs(expected);
  }

  private double value(CaseRow row, int input, double otherwise) {
    return row.values().get(inputs.get(input)) instanceof Num number && number.isSmall()
        ? number.toDouble()
        : otherwise;
  }
}
