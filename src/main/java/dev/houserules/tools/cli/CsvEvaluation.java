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
  private final @Nullable ExpectedResults expected;
  private int status = Main.DONE;
  private long rows;
  private long badRows;

  /**
   * The given inputs hold for every row. Each row's seed is the next output from this seed. Where
   * results are expected, only the rows that differ go out.
   */
  CsvEvaluation(
      Houserules top,
      LoadedSet set,
      CallableRule rule,
      Map<String, String> given,
      EngineChoice mode,
      long seed,
      @Nullable ExpectedResults expected) {
    this.expected = expected;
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
        new WantedInputs(
            rule.checked().inputs(),
            rule.definition().inputs(),
            fixed.keySet(),
            expected == null ? Map.of() : expected.types()),
        warning -> top.terminal().report(List.of(warning)),
        this::print);
  }

  private int print(CaseFile cases) {
    if (top.json()) {
      printJson(cases);
    } else if (expected != null) {
      printDiffering(cases, expected);
    } else {
      printCsv(cases);
    }
    if (badRows > 0) {
      top.terminal()
          .remark(badRows + " of " + TextColumns.counted(rows, "row") + " gave no result");
    }
    return expected == null ? status : Math.max(status, expected.finish(top.terminal()));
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

  private void printDiffering(CaseFile cases, ExpectedResults wanted) {
    CsvWriter writer = new CsvWriter(top.terminal().out(), cases.dialect());
    List<String> header = new ArrayList<>(cases.header());
    int width = header.size();
    wanted.labels().forEach(label -> header.add(unused(label, header)));
    header.add(unused("line", header));
    writer.header(header);
    for (CaseRow row; (row = cases.next().orElse(null)) != null; ) {
      CallAnswer answer = evaluate(row).orElse(null);
      if (!wanted.differences(row, answer).isEmpty()) {
        List<String> added =
            new ArrayList<>(
                answer == null
                    ? Collections.nCopies(wanted.labels().size(), "")
                    : wanted.printed(answer));
        added.replaceAll(writer::number);
        added.add(String.valueOf(row.source().line()));
        writer.row(withResults(row.source().cells(), width, added));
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
                .flatMap(row -> json(row).stream())
                .iterator();
    JsonObject json =
        ResultJson.rule(set, rule).with("columns", cases.header()).with("rows", results);
    (expected == null ? json : expected.withCounts(json)).print(top.terminal().out());
  }

  private Optional<JsonObject> json(CaseRow row) {
    Optional<CallAnswer> answer = evaluate(row);
    if (expected == null) {
      return Optional.of(json(row, answer));
    }
    List<String> columns = expected.differences(row, answer.orElse(null));
    return columns.isEmpty()
        ? Optional.empty()
        : Optional.of(json(row, answer).with("differs_from", columns));
  }

  private JsonObject json(CaseRow row, Optional<CallAnswer> found) {
    JsonObject json =
        new JsonObject().with("line", row.source().line()).with("cells", row.source().cells());
    return found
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
      CallAnswer answer = new CallAnswer(rule, inputs, rule.value(inputs, seed, mode), seed, mode);
      if (expected != null) {
        expected.requireResults(answer);
      }
      return Optional.of(answer);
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
