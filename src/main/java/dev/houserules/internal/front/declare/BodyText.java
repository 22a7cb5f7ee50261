package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step or a rule computes: a formula, cases or a repeat of either kind. */
public sealed interface BodyText {
  /** Its formulas, in the order that numbers them. */
  List<Formula> formulas();

  /** The names that its formulas use. */
  default Stream<String> names() {
    return formulas().stream().map(Formula::syntax).filter(Objects::nonNull).flatMap(Syntax::names);
  }

  /** What gives it its meaning besides its formulas. */
  default List<String> outline() {
    return List.of();
  }

  /** Its text on one line. */
  String text();

  /**
   * One formula.
   *
   * @param syntax absent where it could not be read, as already reported
   */
  record Formula(Scalar source, @Nullable Syntax syntax) implements BodyText {
    static Formula unreadable(SourcePosition position) {
      return new Formula(Scalar.of("", position), null);
    }

    @Override
    public String text() {
      return source.text().strip().replaceAll("\\s*\\n\\s*", " ");
    }

    @Override
    public List<Formula> formulas() {
      return List.of(this);
    }
  }

  /** The first case that holds. */
  record Cases(List<Case> cases, Formula otherwise) implements BodyText {
    @Override
    public String text() {
      return cases.stream()
          .map(each -> "when " + each.when().text() + " then " + each.then().text() + "; ")
          .collect(Collectors.joining("", "", "else " + otherwise.text()));
    }

    @Override
    public List<Formula> formulas() {
      return Stream.concat(
              cases.stream().flatMap(each -> Stream.of(each.when(), each.then())),
              Stream.of(otherwise))
          .toList();
    }
  }

  /** A value that starts somewhere and is worked on a number of times. */
  record RepeatText(BodyText count, BodyText start, BodyText next) implements BodyText {
    @Override
    public String text() {
      return "repeat " + count.text() + "; start " + start.text() + "; next " + next.text();
    }

    @Override
    public List<Formula> formulas() {
      return Stream.of(count, start, next).flatMap(part -> part.formulas().stream()).toList();
    }
  }

  /**
   * A repeat with several values, an index, steps of its own or an end.
   *
   * @param start by name; a repeat of one value has the step's
   * @param next without the values that stay as they are
   * @param ofOneValue whether start and next were written with no names
   */
  record RoundsText(
      BodyText count,
      @Nullable Scalar index,
      Map<String, BodyText> start,
      @Nullable BodyText until,
      List<RulePart.StepText> steps,
      Map<String, BodyText> next,
      boolean ofOneValue)
      implements BodyText {
    /** Its parts in the file's order, under their keys: "start hp", "until", "steps hit". */
    public Map<String, BodyText> labelled() {
      Map<String, BodyText> parts = new LinkedHashMap<>(Map.of("repeat", count));
      start.forEach((name, body) -> parts.put(ofOneValue ? "start" : "start " + name, body));
      if (until != null) {
        parts.put("until", until);
      }
      steps.forEach(step -> parts.put("steps " + step.name(), step.body()));
      next.forEach((name, body) -> parts.put(ofOneValue ? "next" : "next " + name, body));
      return parts;
    }

    @Override
    public String text() {
      return Stream.concat(
              labelled().entrySet().stream()
                  .map(part -> part.getKey() + ": " + part.getValue().text()),
              Stream.ofNullable(index).map(name -> "index: " + name.text()))
          .collect(Collectors.joining("; "));
    }

    @Override
    public List<Formula> formulas() {
      return labelled().values().stream().flatMap(part -> part.formulas().stream()).toList();
    }

    @Override
    public List<String> outline() {
      List<String> words = new ArrayList<>(List.of(index == null ? "" : index.text()));
      labelled()
          .forEach(
              (label, body) -> {
                words.add(label + " " + body.formulas().size());
                words.addAll(body.outline());
              });
      return words;
    }
  }

  /** One test and its value. */
  record Case(Formula when, Formula then) {}
}
