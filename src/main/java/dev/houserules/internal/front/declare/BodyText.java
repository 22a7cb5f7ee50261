package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step or a rule computes: a formula, cases or a repeat. */
public sealed interface BodyText {
  /** Its formulas, in the order that numbers them. */
  List<Formula> formulas();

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

  /** One test and its value. */
  record Case(Formula when, Formula then) {}
}
