package dev.houserules.tools.cli;

import dev.houserules.internal.base.csv.CsvWriter;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.csv.CaseFile;
import dev.houserules.tools.csv.CaseRow;
import dev.houserules.tools.csv.WantedInputs;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.TextColumns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    Map<String, @Nullable Object> spelt = rule.spelt(given);
    Map<String, @Nullable Object> trial = new HashMap<>(spelt);
    for (RuleInput input : rule.checked().inputs()) {
      trial.putIfAbsent(input.name(), input.anyValue());
    }
    Value[] values = rule.inputs(trial);
    spelt.keySet().forEach(name -> fixed.put(name, values[rule.checked().indexOf(name)]));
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
    Type type = rule.checked().type();
    List<String> names = type.is(Type.Kind.GROUP) ? resultNames(type) : List.of("result");
    List<String> columns = names.stream().map(name -> unused(name, cases.header())).toList();
    int width = cases.header().size();
    writer.header(withResults(cases.header(), width, columns));
    for (Optional<CaseRow> row = cases.next(); row.isPresent(); row = cases.next()) {
      List<String> results =
          evaluate(row.get())
              .map(answer -> printed(answer.value(), type).stream().map(writer::number).toList())
              .orElse(Collections.nCopies(columns.size(), ""));
      writer.row(withResults(row.get().source().cells(), width, results));
      // A reader that has gone, such as head, is no reason to work through the rest.
      if (rows % ROWS_BETWEEN_CHECKS == 0 && top.terminal().out().checkError()) {
        return;
      }
    }
  }

  /** As they are named after the rule, so that no column has only a choice's value for a name. */
  private List<String> resultNames(Type group) {
    String[] path = rule.checked().name().split("\\.", 2);
    return group.memberNames().stream()
        .map(name -> path.length == 1 ? name : path[1] + "." + name)
        .toList();
  }

  private static String unused(String name, List<String> header) {
    String column = name;
    for (int copy = 2; header.contains(column); copy++) {
      column = name + "_" + copy;
    }
    return column;
  }

  private static List<String> printed(Value value, Type type) {
    return value instanceof NumList group
        ? IntStream.range(0, group.items().size())
            .mapToObj(i -> type.members().get(i).type().print(group.items().get(i)))
            .toList()
        : List.of(type.print(value));
  }

  /** The results stay under their headers even where the row is too short or too long. */
  private static List<String> withResults(List<String> cells, int width, List<String> results) {
    List<String> row = new ArrayList<>(cells);
    while (row.size() < width) {
      row.add("");
    }
    row.addAll(width, results);
    while (row.size() > width + results.size() && row.get(row.size() - 1).isBlank()) {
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
                .map(this::json)
                .iterator();
    ResultJson.rule(set, rule)
        .with("columns", cases.header())
        .with("rows", results)
        .print(top.terminal().out());
  }

  private JsonObject json(CaseRow row) {
    JsonObject json =
        new JsonObject().with("line", row.source().line()).with("cells", row.source().cells());
    return evaluate(row)
        .map(
            answer ->
                ResultJson.withResults(
                    json.with("value", JsonObject.value(answer.value(), rule.checked().type())),
                    answer))
        .orElseGet(() -> json.with("value", null));
  }

  private Optional<CallAnswer> evaluate(CaseRow row) {
    rows++;
    long seed = seeds.next();
    if (!row.problems().isEmpty()) {
      return bad(row.problems(), Main.CALL_WRONG);
    }
    try {
      row.values().putAll(fixed);
      Value[] inputs = rule.inputs(row.values());
      return Optional.of(new CallAnswer(rule, inputs, rule.value(inputs, seed, mode), seed, mode));
    } catch (Refusal refusal) {
      return bad(refusal.problems().stream().map(row::placed).toList(), Main.status(refusal));
    }
  }

  private Optional<CallAnswer> bad(List<Problem> problems, int rowStatus) {
    top.terminal().report(problems);
    status = Math.max(status, rowStatus);
    badRows++;
    return Optional.empty();
  }
}
