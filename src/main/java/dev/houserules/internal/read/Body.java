package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.parse.Syntax;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step or a rule computes: a formula, cases or a repeat. */
public sealed interface Body {
  /** Its formulas, in the order that numbers them. */
  List<Formula> formulas();

  /** Its text on one line. */
  String text();

  /**
   * One formula.
   *
   * @param syntax absent where it could not be read, as already reported
   */
  record Formula(Scalar source, @Nullable Syntax syntax) implements Body {
    static Formula unreadable(Position position) {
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
  record Cases(List<Case> cases, Formula otherwise) implements Body {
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
  record Repeat(Body count, Body start, Body next) implements Body {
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
