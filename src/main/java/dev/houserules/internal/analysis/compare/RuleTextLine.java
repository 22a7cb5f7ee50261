package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.ResultReach;
import dev.houserules.internal.tree.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    RESULT,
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
    Map<String, Piece> first = pieces(pair.a(), pair.isResult());
    Map<String, Piece> second = pieces(pair.b(), pair.isResult());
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

  private static Map<String, Piece> pieces(CallableRule rule, boolean isResult) {
    CheckedRule checked = rule.checked();
    List<Piece> pieces = new ArrayList<>();
    pieces.add(
        new Piece(
            LineKind.RETURNS,
            "",
            Translations.NONE,
            checked.type().declared(),
            checked.type().declared()));
    RuleText text = rule.definition().text();
    for (DeclaredInput input : DeclaredInput.of(checked)) {
      Choice per = input.first().per();
      String values =
          Stream.of(per, input.first().type().choice())
              .filter(Objects::nonNull)
              .map(choice -> " " + choice.values())
              .collect(Collectors.joining());
      InputText described =
          per == null
              ? rule.definition().inputs().get(input.position())
              : Objects.requireNonNull(text.inputs().get(input.name()));
      pieces.add(
          new Piece(
              LineKind.INPUT,
              input.name(),
              described.title(),
              input.limits() + values,
              input.values()));
    }
    Predicate<String> shown =
        isResult
            ? namesBehindResult(text)::contains
            : name -> name.equals(RulePart.StepText.RESULT) || checked.reaches(name);
    text.parts().values().stream()
        .filter(part -> shown.test(part.name()))
        .forEach(part -> add(part, pieces));
    Map<String, Piece> byKey = new LinkedHashMap<>();
    pieces.forEach(
        piece ->
            byKey.put(
                piece.kind()
                    + (piece.kind() == LineKind.CELL
                        ? piece.name().toLowerCase(Locale.ROOT)
                        : piece.name()),
                piece));
    for (CheckedRule callee : isResult ? new ResultReach(checked).callees() : checked.callees()) {
      RuleDefinition called = rule.sibling(callee.name());
      CheckedRule meant = callee.type().is(Type.Kind.GROUP) ? called.whole() : called.checked();
      byKey.put(
          LineKind.CALL + callee.name(),
          new Piece(
              LineKind.CALL,
              callee.name(),
              called.text().prose().title(),
              "",
              meant.fingerprint()));
    }
    return byKey;
  }

  /** The result's own name, and those of the parts that its text leads to. */
  private static Set<String> namesBehindResult(RuleText text) {
    Set<String> names = new HashSet<>();
    Deque<String> left = new ArrayDeque<>(List.of(text.name().split("\\.", -1)[1]));
    while (!left.isEmpty()) {
      String name = left.pop();
      if (names.add(name) && text.parts().get(name) instanceof RulePart.StepText step) {
        step.body().names().forEach(left::add);
        left.add(ParentCall.target(name));
      }
    }
    return names;
  }

  /** A repeat with rounds is told part by part, as it can run to many lines. */
  private static void addStep(RulePart.StepText step, List<Piece> pieces) {
    LineKind kind =
        step.name().equals(RulePart.StepText.RESULT)
            ? LineKind.FORMULA
            : step.traits().isResult() ? LineKind.RESULT : LineKind.STEP;
    Scalar per = step.traits().per();
    String each = per == null ? "" : "per " + per.text() + ": ";
    if (!(step.body() instanceof BodyText.RoundsText rounds)) {
      pieces.add(
          new Piece(
              kind, step.name(), step.title(), each + step.body().text(), OwnTextHash.hash(step)));
      return;
    }
    Map<String, BodyText> parts = rounds.labelled();
    parts.forEach(
        (label, body) ->
            pieces.add(
                new Piece(
                    kind,
                    step.name() + " " + label,
                    step.title().qualifiedBy(Translations.NONE, label),
                    each + body.text(),
                    each
                        + OwnTextHash.hash(
                            new RulePart.StepText(
                                label, step.position(), step.origin(), step.title(), body)))));
    Scalar index = rounds.index();
    if (index != null) {
      pieces.add(
          new Piece(
              kind,
              step.name() + " index",
              step.title().qualifiedBy(Translations.NONE, "index"),
              index.text(),
              index.text()));
    }
  }

  private static void add(RulePart part, List<Piece> pieces) {
    if (part instanceof RulePart.ParamText param) {
      pieces.add(
          new Piece(
              LineKind.PARAM, part.name(), part.title(), param.valueText(), param.valueText()));
    } else if (part instanceof RulePart.StepText step) {
      addStep(step, pieces);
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
