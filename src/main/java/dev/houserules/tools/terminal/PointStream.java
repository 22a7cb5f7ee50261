package dev.houserules.tools.terminal;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvWriter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.tools.report.ParamTrial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** {@code compare --format csv}: one row for each point, as it comes. */
public final class PointStream {
  /** What the rows are of, which decides their columns. */
  public enum RowsOf {
    /** Several rules, whose inputs share one column. */
    RULES,
    /** The results of one rule: a column names the result, and each input has its own. */
    RESULTS,
    /** One result, with a column for each input. */
    ONE_RESULT,
    /** As one result, for a rule's formula. The results beside it have no rows. */
    FORMULA
  }

  private static final int ROWS_BETWEEN_CHECKS = 65_536;

  private final PrintWriter out;
  private final RowsOf layout;
  private long rows;

  public PointStream(PrintWriter out, RowsOf layout) {
    this.out = out;
    this.layout = layout;
  }

  public boolean takes(RulePair pair) {
    return layout != RowsOf.FORMULA || !pair.isResult();
  }

  public Consumer<ComparedPoint> of(RulePair pair, ParamTrial trial, CsvDialect dialect) {
    CsvWriter writer = new CsvWriter(out, dialect);
    boolean named = layout == RowsOf.RULES || layout == RowsOf.RESULTS;
    List<String> columns =
        new ArrayList<>(
            layout == RowsOf.RULES
                ? List.of("inputs")
                : pair.inputs().stream().map(RuleInput::name).toList());
    if (named) {
      columns.add(0, columns.contains("rule") ? "result_rule" : "rule");
    }
    start(writer, trial, columns);
    return point -> {
      List<String> cells = new ArrayList<>();
      trial.params().values().forEach(value -> cells.add(writer.number(value)));
      if (named) {
        cells.add(pair.name());
      }
      cells.addAll(
          layout == RowsOf.RULES ? List.of(pair.assignments(point)) : inputs(pair, point, writer));
      for (SideAnswer side : List.of(point.a(), point.b())) {
        cells.add(side.failed() ? "" : writer.number(pair.print(side)));
      }
      cells.add(point.failed() ? "" : writer.number(point.gap().toString()));
      cells.add(Objects.toString(point.a().error(), ""));
      cells.add(Objects.toString(point.b().error(), ""));
      writer.row(cells);
      if (++rows % ROWS_BETWEEN_CHECKS == 0 && out.checkError()) {
        throw Refusal.ofCall(
            "the output was closed before the last point", "send it to a file to keep them all");
      }
    };
  }

  /** Even a comparison with no point has a header. */
  public void finish(ParamTrial trial) {
    start(new CsvWriter(out, CsvDialect.PLAIN), trial, List.of("rule", "inputs"));
  }

  private void start(CsvWriter writer, ParamTrial trial, List<String> inputs) {
    if (rows > 0) {
      return;
    }
    List<String> header = new ArrayList<>(trial.params().keySet());
    header.addAll(inputs);
    List<String> results = List.of("a", "b", "gap", "error_a", "error_b");
    String prefix = results.stream().anyMatch(inputs::contains) ? "result_" : "";
    results.forEach(name -> header.add(prefix + name));
    writer.header(header);
    rows++;
  }

  private static List<String> inputs(RulePair pair, ComparedPoint point, CsvWriter writer) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < point.inputs().length; i++) {
      RuleInput input = pair.inputs().get(i);
      Value value = point.inputs()[i];
      String text = value == null ? "" : input.type().typed(value);
      cells.add(input.type().isNumber() ? writer.number(text) : text);
    }
    return cells;
  }
}
