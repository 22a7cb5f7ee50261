package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads one table. A wrong shape repeats in every row, so only the first is reported. */
final class TableReader {
  private static final List<String> KEYS = List.of("title", "default", "file", "rows");
  private static final int MOST_SHOWN = 6;

  private final Entry table;
  private final Function<String, RuleOrigin> origins;
  private final TableFiles files;
  private final Problems problems;
  private final List<RulePart.CellText> cells = new ArrayList<>();
  private boolean misshapen;
  private boolean unread;

  TableReader(
      Entry table, Function<String, RuleOrigin> origins, TableFiles files, Problems problems) {
    this.files = files;
    this.table = table;
    this.origins = origins;
    this.problems = problems;
  }

  RulePart.TableText read() {
    int errorsBefore = problems.errorsReported();
    Translations title = Translations.NONE;
    Num otherwise = null;
    if (table.value() instanceof Sequence list) {
      refuseList(table, "rows", list);
    } else if (table.value() instanceof Scalar path && path.text().matches("(?i).+\\.[ct]sv")) {
      refuse(table, "names a file with no 'file:'", "write {file: " + path.text() + "}");
    } else if (YamlFields.hasNoneOf(table.value(), KEYS)) {
      refuse(table, "has its rows outside 'rows:'", "add a line 'rows:', and indent them under it");
    } else {
      YamlFields fields = new YamlFields(table.value(), table.position(), owner(), KEYS, problems);
      fields.entry("rows").ifPresent(rows -> readUnder(rows, List.of()));
      fields.scalar("file").ifPresent(this::readFile);
      title = fields.text("title");
      otherwise = fields.number("default").orElse(null);
    }
    return new RulePart.TableText(
        table.name(),
        table.position(),
        origins.apply(table.name()),
        title,
        otherwise,
        cells,
        unread || problems.errorsReported() > errorsBefore);
  }

  /** Any rows of the table's own go after the file's. */
  private void readFile(Scalar path) {
    List<RulePart.CellText> own = List.copyOf(cells);
    List<RulePart.CellText> read = new ArrayList<>();
    files
        .open(path)
        .ifPresent(
            file ->
                CsvTable.read(file, files, problems, (keys, value) -> read.add(cell(keys, value))));
    unread = read.isEmpty();
    cells.clear();
    cells.addAll(RulePart.TableText.joined(read, own));
  }

  private RulePart.CellText cell(List<Scalar> keys, Num value) {
    return new RulePart.CellText(keys, value, origins.apply(Provenance.label(table.name(), keys)));
  }

  /** The keys are those that lead to this entry's value. */
  private void readUnder(Entry entry, List<Scalar> keys) {
    if (entry.value() instanceof Sequence list && keys.size() < 2) {
      refuseList(entry, entry.name(), list);
    } else if (entry.value() instanceof Mapping && keys.size() == 2) {
      refuse(
          entry,
          "has a third key here, and two is the most",
          "make one table for each value of the first key, and choose between them with cases");
    } else if (entry.value() instanceof Mapping || keys.isEmpty()) {
      for (Entry child : YamlFields.children(entry, problems)) {
        readUnder(child, Stream.concat(keys.stream(), Stream.of(child.key())).toList());
      }
    } else {

      YamlFields.number(entry, problems).ifPresent(value -> cells.add(cell(keys, value)));
    }
  }

  private void refuseList(Entry entry, String key, Sequence list) {
    StringJoiner keyed = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < Math.min(list.items().size(), MOST_SHOWN); i++) {
      keyed.add((i + 1) + ": " + (list.items().get(i) instanceof Scalar n ? n.text() : "{...}"));
    }
    if (list.items().size() > MOST_SHOWN) {
      keyed.add("...");
    }
    refuse(
        entry,
        "has a list here, which does not say each number's key",
        "if the keys start at 1, write " + key + ": " + keyed + "; use no dashes");
  }

  private void refuse(Entry entry, String cause, String fix) {
    if (!misshapen) {
      problems.error(entry.value().position(), owner() + " " + cause, fix);
    }
    misshapen = true;
  }

  private String owner() {
    return "table '" + table.name() + "'";
  }
}
