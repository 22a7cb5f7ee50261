package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a rule, as each side has it. A side's text is empty where it lacks the piece or
 * never reads it. For a call, both texts are empty.
 */
public record RuleTextLine(
    LineKind kind, String name, Translations title, String a, String b, boolean differs) {
  /** In the order of a rule file. */
  public enum LineKind {
    RETURNS,
    INPUT,
    PARAM,
    CELL,
    STEP,
    FORMULA,
    CALL;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The meaning tells a change from a new layout. */
  private record Piece(
      LineKind kind, String name, Translations title, String text, Object meaning) {}

  /** The pieces of both sides, whether or not they differ. */
  public static List<RuleTextLine> of(RulePair pair) {
    Map<String, Piece> first = pieces(pair.a());
    Map<String, Piece> second = pieces(pair.b());
    Map<String, Piece> all = new LinkedHashMap<>(first);
    all.putAll(second);
    List<RuleTextLine> lines = new ArrayList<>();
    all.forEach(
        (key, piece) -> {
          Piece a = first.get(key);
          Piece b = second.get(key);
          // A call that only one side makes shows in the formula that makes it.
          if (piece.kind() != LineKind.CALL || (a != null && b != null)) {
            boolean same = a != null && b != null && a.meaning().equals(b.meaning());
            lines.add(
                new RuleTextLine(
                    piece.kind(), piece.name(), piece.title(), text(a), text(b), !same));
          }
        });
    lines.sort(Comparator.comparing(RuleTextLine::kind));
    return lines;
  }

  /** Such as "param base: 50 -> 45". */
  public String summary() {
    String label = (kind.word() + " " + name).strip();
    if (kind == LineKind.CALL) {
      return "calls " + name + ", which differs";
    }
    if (a.isEmpty() || b.isEmpty()) {
      return label + " only in " + (a.isEmpty() ? "B: " + b : "A: " + a);
    }
    return label + ": " + a + " -> " + b;
  }

  private static String text(@Nullable Piece piece) {
    return piece == null ? "" : piece.text();
  }

  private static Map<String, Piece> pieces(CallableRule rule) {
    CheckedRule checked = rule.checked();
    List<Piece> pieces = new ArrayList<>();
    pieces.add(
        new Piece(
            LineKind.RETURNS,
            "",
            Translations.NONE,
            checked.type().declared(),
            checked.type().declared()));
    for (int i = 0; i < checked.inputs().size(); i++) {
      RuleInput input = checked.inputs().get(i);
      String values = input.type().choice() == null ? "" : " " + input.type().values().values();
      pieces.add(
          new Piece(
              LineKind.INPUT,
              input.name(),
              rule.definition().inputs().get(i).title(),
              input.limits() + values,
              input));
    }
    for (RulePart part : rule.definition().text().parts().values()) {
      if (part.name().equals(RulePart.StepText.RESULT) || checked.reaches(part.name())) {
        add(part, pieces);
      }
    }
    Map<String, Piece> byKey = new LinkedHashMap<>();
    pieces.forEach(
        piece ->
            byKey.put(
                piece.kind()
                    + (piece.kind() == LineKind.CELL
                        ? piece.name().toLowerCase(Locale.ROOT)
                        : piece.name()),
                piece));
    checked.callees().stream()
        .map(CheckedRule::name)
        .forEach(
            name ->
                byKey.put(
                    LineKind.CALL + name,
                    new Piece(
                        LineKind.CALL,
                        name,
                        rule.sibling(name).text().prose().title(),
                        "",
                        rule.sibling(name).checked().fingerprint())));
    return byKey;
  }

  private static void add(RulePart part, List<Piece> pieces) {
    if (part instanceof RulePart.ParamText param) {
      pieces.add(
          new Piece(
              LineKind.PARAM, part.name(), part.title(), param.valueText(), param.valueText()));
    } else if (part instanceof RulePart.StepText step) {
      LineKind kind =
          part.name().equals(RulePart.StepText.RESULT) ? LineKind.FORMULA : LineKind.STEP;
      pieces.add(
          new Piece(kind, part.name(), part.title(), step.body().text(), OwnTextHash.hash(step)));
    } else if (part instanceof RulePart.TableText table) {
      for (RulePart.CellText cell : table.currentCells()) {
        String keys =
            cell.keys().stream().map(Scalar::text).collect(Collectors.joining("][", "[", "]"));
        pieces.add(
            new Piece(
                LineKind.CELL,
                part.name() + keys,
                part.title(),
                cell.value().typedText(),
                cell.value()));
      }
      if (table.otherwise() != null) {
        pieces.add(
            new Piece(
                LineKind.CELL,
                part.name() + " default",
                part.title(),
                table.otherwise().typedText(),
                table.otherwise()));
      }
    }
  }
}
