package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.KeySpan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named piece of a rule, which an override can replace on its own. */
public sealed interface RulePart {
  String name();

  SourcePosition position();

  RuleOrigin origin();

  Translations title();

  /** What files and messages call this kind of part. */
  String kind();

  /** A constant: a number, or a bool as 0 or 1. */
  record ParamText(
      String name,
      SourcePosition position,
      RuleOrigin origin,
      Translations title,
      Num value,
      boolean isBool)
      implements RulePart {
    @Override
    public String kind() {
      return "param";
    }

    public String valueText() {
      return isBool ? String.valueOf(value.isTrue()) : value.typedText();
    }
  }

  /** An intermediate result. The rule's own formula is the step named {@link #RESULT}. */
  record StepText(
      String name,
      SourcePosition position,
      RuleOrigin origin,
      Translations title,
      BodyText body,
      StepTraits traits)
      implements RulePart {
    public StepText(
        String name,
        SourcePosition position,
        RuleOrigin origin,
        Translations title,
        BodyText body) {
      this(name, position, origin, title, body, StepTraits.NONE);
    }

    /** No formula can name it. */
    public static final String RESULT = "";

    @Override
    public String kind() {
      return traits.isResult() ? "result" : "step";
    }

    /** The copy that stays behind for {@code parent()} when an override replaces this step. */
    public StepText renamed(String other) {
      return new StepText(
          other, position, origin, title, body, StepTraits.bare(false, traits.per()));
    }

    /** What its own text calls it, even once it is {@link #renamed}. */
    public String writtenName() {
      return ParentCall.writtenName(name);
    }
  }

  /**
   * Numbers by one or two keys. Of two cells with the same keys, the later one counts.
   *
   * @param misread whether it has a mistake, as reported, so that cells may be missing
   */
  record TableText(
      String name,
      SourcePosition position,
      RuleOrigin origin,
      Translations title,
      @Nullable Num otherwise,
      List<CellText> cells,
      boolean misread)
      implements RulePart {
    @Override
    public String kind() {
      return "table";
    }

    /**
     * These cells, then the later ones. In a table of one column, a row need not name the column.
     */
    public static List<CellText> joined(List<CellText> cells, List<CellText> later) {
      List<CellText> all = new ArrayList<>(cells);
      boolean addsColumn = hasOneColumn(cells);
      boolean dropsColumn =
          !cells.isEmpty() && cells.get(0).keys().size() == 1 && hasOneColumn(later);
      for (CellText cell : later) {
        Scalar row = cell.keys().get(0);
        List<Scalar> keys = dropsColumn ? List.of(row) : cell.keys();
        if (addsColumn && keys.size() == 1) {
          keys = List.of(row, Scalar.of(cells.get(0).keys().get(1).text(), row.position()));
        }
        all.add(new CellText(keys, cell.value(), cell.origin()));
      }
      return all;
    }

    private static boolean hasOneColumn(List<CellText> cells) {
      String first = cells.isEmpty() ? "" : cells.get(0).column();
      return !first.isEmpty() && cells.stream().allMatch(cell -> cell.column().equals(first));
    }

    /** Its cells, without those that an override has replaced. */
    public List<CellText> currentCells() {
      Map<List<String>, CellText> current = new LinkedHashMap<>();
      cells.forEach(cell -> current.put(cell.address(), cell));
      return List.copyOf(current.values());
    }
  }

  /** A table's cell. Its keys stay text until a formula shows their types. */
  record CellText(List<Scalar> keys, Num value, RuleOrigin origin) {
    /** Its keys, spelt alike however they were typed. */
    public List<String> address() {
      return keys.stream().map(key -> keySpelling(key.text())).toList();
    }

    /** The name of its column, as formulas match it; empty where it has one key. */
    public String column() {
      return keys.size() == 1 ? "" : NameMatching.folded(keys.get(1).text());
    }

    public static String keySpelling(String key) {
      try {
        return KeySpan.isWritten(key) ? KeySpan.parse(key).text() : spelling(key);
      } catch (Fault word) {
        return spelling(key);
      }
    }

    static String spelling(String text) {
      if (NameMatching.isValid(text)) {
        // A long table has too many words to throw a fault for each.
        return NameMatching.folded(text);
      }
      try {
        return NumberText.parse(text).typedText();
      } catch (Fault word) {
        return NameMatching.folded(text);
      }
    }
  }
}
