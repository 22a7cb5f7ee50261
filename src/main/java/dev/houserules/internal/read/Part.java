package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.NumberText;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named piece of a rule, which an override can replace on its own. */
public sealed interface Part {
  String name();

  Position position();

  Origin origin();

  Text title();

  /** What files and messages call this kind of part. */
  String kind();

  /** A constant: a number, or a bool as 0 or 1. */
  record Param(String name, Position position, Origin origin, Text title, Num value, boolean isBool)
      implements Part {
    @Override
    public String kind() {
      return "param";
    }

    public String valueText() {
      return isBool ? String.valueOf(value.isTrue()) : value.typedText();
    }
  }

  /** An intermediate result. The rule's own formula is the step named {@link #RESULT}. */
  record Step(String name, Position position, Origin origin, Text title, Body body)
      implements Part {
    /** No formula can name it. */
    public static final String RESULT = "";

    @Override
    public String kind() {
      return "step";
    }
  }

  /** Numbers by one or two keys. Of two cells with the same keys, the later one counts. */
  record Table(
      String name,
      Position position,
      Origin origin,
      Text title,
      @Nullable Num otherwise,
      List<Cell> cells)
      implements Part {
    @Override
    public String kind() {
      return "table";
    }

    /** Its cells, without those that an override has replaced. */
    public List<Cell> currentCells() {
      Map<List<String>, Cell> current = new LinkedHashMap<>();
      cells.forEach(cell -> current.put(cell.address(), cell));
      return List.copyOf(current.values());
    }
  }

  /** A table's cell. Its keys stay text until a formula shows their types. */
  record Cell(List<Scalar> keys, Num value, Origin origin) {
    /** Its keys, spelt alike however they were typed. */
    public List<String> address() {
      return keys.stream().map(key -> spelling(key.text())).toList();
    }

    static String spelling(String text) {
      try {
        return NumberText.parse(text).typedText();
      } catch (Fault word) {
        return Names.folded(text);
      }
    }
  }
}
