package dev.houserules.tools.cli;

import dev.houserules.internal.base.csv.CsvWriter;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.tools.csv.CaseFile;
import dev.houserules.tools.csv.CaseRow;
import dev.houserules.tools.csv.WantedInputs;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.TextColumns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code eval --csv}: each row goes out as soon as it is worked out, a bad one with no result. */
final class CsvEvaluation {
  private static final int ROWS_BETWEEN_CHECKS = 4096;

  private final Houserules top;
  private final LoadedSet set;
  private final CallableRule rule;
  private final Map<String, Value> fixed = new HashMap<>();
  private final EngineChoice mode;
  private final Dice seeds;
  private int status = Main.DONE;
  private long rows;
  private long badRows;

  /** The given inputs hold for every row. Each row's seed is the next output from this seed. */
  CsvEvaluation(
      Houserules top,
      LoadedSet set,
      CallableRule rule,
      Map<String, String> given,
      EngineChoice mode,
      long seed) {
    this.top = top;
    this.set = set;
    this.rule = rule;
    this.mode = mode;
    seeds = new Dice(seed);
    Map<String, Object> trial = new HashMap<>(given);
    for (RuleInput input : rule.checked().inputs()) {
      trial.putIfAbsent(input.name(), input.anyValue());
    }
    Value[] values = rule.inputs(trial);
    given.keySet().forEach(name -> fixed.put(name, values[rule.checked().indexOf(name)]));
  }

  int run(String file) {
    return CaseFiles.read(
        file,
        top.terminal(),
        new WantedInputs(rule.checked().inputs(), rule.definition().inputs(), fixed.keySet()),
        warning -> top.terminal().report(List.of(warning)),
        this::print);
  }

  private int print(CaseFile cases) {
    if (top.json()) {
      printJson(cases);
    } else {
      printCsv(cases);
    }
    if (badRows > 0) {
      top.terminal()
          .remark(badRows + " of " + TextColumns.counted(rows, "row") + " gave no result");
    }
    return status;
  }

  private void printCsv(CaseFile cases) {
    CsvWriter writer = new CsvWriter(top.terminal().out(), cases.dialect());
    String column = "result";
    for (int copy = 2; cases.header().contains(column); copy++) {
      column = "result_" + copy;
    }
    int width = cases.header().size();
    writer.header(withResult(cases.header(), width, column));
    for (Optional<CaseRow> row = cases.next(); row.isPresent(); row = cases.next()) {
      String result = evaluate(row.get()).map(rule.checked().type()::print).orElse("");
      writer.row(withResult(row.get().source().cells(), width, writer.number(result)));
      // A reader that has gone, such as head, is no reason to work through the rest.
      if (rows % ROWS_BETWEEN_CHECKS == 0 && top.terminal().out().checkError()) {
        return;
      }
    }
  }

  /** The result stays under its header even where the row is too short or too long. */
  private static List<String> withResult(List<String> cells, int width, String result) {
    List<String> row = new ArrayList<>(cells);
    while (row.size() < width) {
      row.add("");
    }
    row.add(width, result);
    while (row.size() > width + 1 && row.get(row.size() - 1).isBlank()) {
      row.remove(row.size() - 1);
    }
    return row;
  }

  private void printJson(CaseFile cases) {
    Iterable<JsonObject> results =
        () ->
            Stream.generate(cases::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .map(
                    row ->
                        new JsonObject()
                            .with("line", row.source().line())
                            .with("cells", row.source().cells())
                            .with(
                                "value",
                                evaluate(row)
                                    .map(value -> JsonObject.value(value, rule.checked().type()))
                                    .orElse(null)))
                .iterator();
    ResultJson.rule(set, rule)
        .with("columns", cases.header())
        .with("rows", results)
        .print(top.terminal().out());
  }

  private Optional<Num> evaluate(CaseRow row) {
    rows++;
    long seed = seeds.next();
    if (!row.problems().isEmpty()) {
      return bad(row.problems(), Main.CALL_WRONG);
    }
    try {
      row.values().putAll(fixed);
      return Optional.of(rule.call(rule.inputs(row.values()), seed, mode));
    } catch (Refusal refusal) {
      return bad(refusal.problems().stream().map(row::placed).toList(), Main.status(refusal));
    }
  }

  private Optional<Num> bad(List<Problem> problems, int rowStatus) {
    top.terminal().report(problems);
    status = Math.max(status, rowStatus);
    badRows++;
    return Optional.empty();
  }
}
