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
  private static final int ROWS_BETWEEN_CHECKS = 65_536;

  private final PrintWriter out;
  private final boolean oneRule;
  private long rows;

  /** With one rule each input has a column. Several rules share one column for their inputs. */
  public PointStream(PrintWriter out, boolean oneRule) {
    this.out = out;
    this.oneRule = oneRule;
  }

  public Consumer<ComparedPoint> of(RulePair pair, ParamTrial trial, CsvDialect dialect) {
    CsvWriter writer = new CsvWriter(out, dialect);
    start(
        writer,
        trial,
        oneRule ? pair.inputs().stream().map(RuleInput::name).toList() : List.of("rule", "inputs"));
    return point -> {
      List<String> cells = new ArrayList<>();
      trial.params().values().forEach(value -> cells.add(writer.number(value)));
      cells.addAll(
          oneRule ? inputs(pair, point, writer) : List.of(pair.name(), pair.assignments(point)));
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
