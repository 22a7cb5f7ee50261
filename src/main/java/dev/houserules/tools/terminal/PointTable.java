package dev.houserules.tools.terminal;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.base.number.Value;
import dev.houserules.tools.report.ResultScale;
import dev.houserules.tools.report.SummaryFigures;
import java.util.ArrayList;
import java.util.List;

/** Prints every point of a small grid in which at most two inputs vary. */
record PointTable(Terminal terminal, RulePair pair, PointGrid grid) {
  private static final int MOST_ROWS = 1000;
  private static final int MOST_COLUMNS = 30;

  void print() {
    List<Integer> varying = new ArrayList<>(grid.varying());
    if (varying.size() > 2) {
      return;
    }
    varying.sort((x, y) -> Integer.compare(axis(y).size(), axis(x).size()));
    terminal.out().println();
    if (varying.isEmpty()) {
      one(point(0));
    } else if (axis(varying.get(0)).size() > MOST_ROWS
        || (varying.size() == 2 && axis(varying.get(1)).size() > MOST_COLUMNS)) {
      terminal.out().println("  Too many points for a table; --format csv prints them all.");
    } else if (varying.size() == 1) {
      list(varying.get(0));
    } else {
      cross(varying.get(0), varying.get(1));
    }
  }

  private void one(ComparedPoint point) {
    TextColumns table =
        new TextColumns("rrr").row(point.shifts().isEmpty() ? "" : "result", "A", "B");
    point.shifts().stream()
        .limit(MOST_ROWS)
        .forEach(
            shift ->
                table.row(
                    pair.outcomeType().print(shift.outcome()),
                    SummaryFigures.chance(shift.a()),
                    SummaryFigures.chance(shift.b())));
    if (point.shifts().size() > MOST_ROWS) {
      table.row("... and " + (point.shifts().size() - MOST_ROWS) + " more results");
    }
    if (scale() != ResultScale.CHANCE || point.failed()) {
      table.row(pair.rollsDice() ? "mean" : "", full(point.a()), full(point.b()));
    }
    table.print(terminal.out(), "  ");
  }

  private void list(int input) {
    String mean = scale() == ResultScale.CHANCE ? "true in " : pair.rollsDice() ? "mean " : "";
    TextColumns table =
        new TextColumns("rrrr").row(pair.inputs().get(input).name(), mean + "A", mean + "B", "gap");
    for (int row = 0; row < axis(input).size(); row++) {
      ComparedPoint point = point(row);
      String gap =
          point.failed() || point.gap().signum() == 0
              ? ""
              : scale() == ResultScale.NUMBER
                  ? (point.gap().signum() > 0 ? "+" : "") + point.gap()
                  : ComparisonText.gap(scale(), point.gap());
      table.row(label(input, row), full(point.a()), full(point.b()), terminal.accent(gap));
    }
    table.print(terminal.out(), "  ");
  }

  private void cross(int down, int across) {
    List<String> header =
        new ArrayList<>(
            List.of(pair.inputs().get(down).name() + " \\ " + pair.inputs().get(across).name()));
    for (int column = 0; column < axis(across).size(); column++) {
      header.add(label(across, column));
    }
    TextColumns table = new TextColumns("r".repeat(header.size())).row(header);
    for (int row = 0; row < axis(down).size(); row++) {
      List<String> cells = new ArrayList<>(List.of(label(down, row)));
      for (int column = 0; column < axis(across).size(); column++) {
        ComparedPoint point =
            point(
                down < across
                    ? (long) row * axis(across).size() + column
                    : (long) column * axis(down).size() + row);
        String a = brief(point.a(), point.b());
        String b = brief(point.b(), point.a());
        cells.add(a.equals(b) ? terminal.faint(a + " / " + b) : a + " / " + terminal.accent(b));
      }
      table.row(cells);
    }
    terminal
        .out()
        .println(
            scale() == ResultScale.CHANCE
                ? "  Chances of true, as A / B"
                : pair.rollsDice() ? "  Means, as A / B" : "  A / B");
    table.print(terminal.out(), "  ");
  }

  private String full(SideAnswer side) {
    return side.failed()
        ? terminal.bad("fails")
        : scale() == ResultScale.CHANCE
            ? ComparisonText.amount(scale(), side.value(), side.value())
            : pair.print(side);
  }

  private String brief(SideAnswer side, SideAnswer other) {
    return side.failed() ? full(side) : ComparisonText.amount(scale(), side.value(), other.value());
  }

  private ResultScale scale() {
    return ResultScale.of(pair);
  }

  private String label(int input, int index) {
    Value value = axis(input).get(index);
    return value == null ? "default" : pair.inputs().get(input).type().print(value);
  }

  private ComparedPoint point(long position) {
    return pair.at(grid.batch(position, 1).get(0));
  }

  private InputAxis axis(int input) {
    return grid.axes().get(input);
  }
}
