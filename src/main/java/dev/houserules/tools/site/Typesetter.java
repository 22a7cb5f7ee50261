package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Figure;
import dev.houserules.internal.analysis.notation.Notation.Medium;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.analysis.notation.Notation.ValueSource;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.resources.Templates;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Prints notation as MathML, with titles for names.
 *
 * @param linked the rules whose calls link to their pages
 */
record Typesetter(LoadedSet set, SiteWording words, Set<String> linked)
    implements Notation.Printer<MathRow> {
  /** A browser flattens markup that nests too deep, which would show another formula. */
  private static final int LONGEST_FORMULA = 1_000;

  /** A formula too long to typeset is shown as it was written. */
  static Notation body(NotationBuilder builder, RulePart.StepText step, Term body) {
    return step.body().formulas().stream().anyMatch(each -> each.text().length() > LONGEST_FORMULA)
        ? new Token(Role.VERBATIM, step.body().text())
        : builder.of(body);
  }

  NotationBuilder builder(RuleDefinition rule, Map<Term, Value> values) {
    return new NotationBuilder(rule, name -> set.rule(name).definition(), values, Medium.TYPESET);
  }

  /** What stands on the left of a step's equation. */
  MathRow title(RuleDefinition rule, RulePart.StepText step, Notation name) {
    if (step.name().equals(RulePart.StepText.RESULT)) {
      return MathRow.name("result", words.title(rule.text()));
    }
    MathRow title = name.print(this).whole();
    return step.traits().isResult()
        ? MathRow.of("<mrow class=\"result\">" + title.markup() + "</mrow>")
        : title;
  }

  MathRow value(Value value, Type type) {
    return MathRow.token(tag(type), "", words.printed(set, value, type));
  }

  @Override
  public MathRow figure(Figure figure) {
    Value value = figure.value();
    Type type = figure.type();
    String text =
        switch (figure.source()) {
          case WRITTEN, PARAM -> words.typed(set, value, type);
          // 0.333333333333 × 3 is not 1, and a reader may check.
          case COMPUTED ->
              words.printed(set, value, type) + (ExplanationWording.printsInFull(value) ? "" : "…");
          case ABOUT_TO_BE_ROUNDED -> words.wording().beforeRounding((Num) value).replace('-', '−');
        };
    boolean isParam = figure.source() == ValueSource.PARAM;
    return MathRow.token(tag(type), isParam ? "class=\"param\"" : "", text);
  }

  private static String tag(Type type) {
    return type.isNumber() ? "mn" : "mi";
  }

  @Override
  public MathRow token(Token token) {
    String text = token.text();
    String title = words.title(token.title(), text);
    return switch (token.role()) {
      case SIGN -> MathRow.infix(text);
      case WORD -> MathRow.word(words.say(text));
      case LETTER -> MathRow.token("mi", "", text);
      case VERBATIM -> MathRow.token("mtext", "", text);
      case FUNCTION -> MathRow.name("function", words.wording().function(text));
      case INPUT -> MathRow.name("input", words.input(set, text, token.title()));
      case STEP -> MathRow.name("step", title);
      case SO_FAR -> MathRow.name("step", words.say("math.so_far"));
      case CHOICE_VALUE -> MathRow.name("input", words.choice(set, text));
      case SETTING -> MathRow.name("param", title);
      case RULE -> rule(text, Templates.escaped(title));
    };
  }

  private MathRow rule(String name, String title) {
    String link = "<a href=\"" + SiteContents.fileName(name) + "\">" + title + "</a>";
    return MathRow.of(
        "<mi mathvariant=\"normal\">" + (linked.contains(name) ? link : title) + "</mi>");
  }

  @Override
  public MathRow compound(Shape shape, List<MathRow> parts) {
    MathRow first = parts.get(0);
    List<MathRow> rest = parts.subList(1, parts.size());
    return switch (shape) {
      case SEQUENCE -> rest.stream().reduce(first, (left, next) -> left.then(next));
      case PREFIXED -> first.gluedTo(parts.get(1));
      case UNBROKEN -> first.whole();
      case LISTED -> MathRow.list(parts, words.say("separator").strip());
      case NEGATED -> MathRow.token("mo", "form=\"prefix\"", "−").gluedTo(first);
      case BRACKETED -> first.bracketed();
      case APPLIED -> rest.isEmpty() ? first : first.gluedTo(arguments(rest));
      // A title may be long, so the line can break after it.
      case CALLED, INDEXED -> rest.isEmpty() ? first : first.then(arguments(rest));
      case COLUMN -> first.gluedTo(MathRow.token("mtext", "", ".")).gluedTo(rest.get(0));
      case FRACTION -> MathRow.element("mfrac", parts);
      case RAISED -> MathRow.element("msup", parts);
      case ROOT -> MathRow.element("msqrt", parts);
      case FLOOR -> first.fenced("floor", "⌊", "⌋");
      case CEILING -> first.fenced("ceil", "⌈", "⌉");
      case ABSOLUTE -> first.fenced("abs", "|", "|");
      case STACKED -> MathRow.table(parts).fenced("cases", "{", "}");
    };
  }

  private MathRow arguments(List<MathRow> items) {
    return MathRow.list(items, words.say("separator").strip()).bracketed();
  }
}
