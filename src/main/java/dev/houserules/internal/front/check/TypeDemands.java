package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.List;

/**
 * Demands a type of a term. Each method gives the term back, or reports and gives an invalid one.
 * The "user" is what a message calls the thing that needs the type.
 */
final class TypeDemands {
  private final Problems problems;

  TypeDemands(Problems problems) {
    this.problems = problems;
  }

  Term number(Term term, SourcePosition at, String user) {
    String fix =
        switch (term.type().kind()) {
          case BOOL -> "write if(test, 1, 0) to count a test, and a < b && b < c to chain two";
          case LIST -> "take its count(...), sum(...), min(...) or max(...)";
          default -> "compare it with ==, or use it as the key of a table";
        };
    return term.type().isNumber() ? term : refuse(term, at, user + " needs a number", fix);
  }

  Term whole(Term term, SourcePosition at, String user) {
    if (!term.type().isNumber()) {
      return number(term, at, user);
    }
    return term.type().is(Type.Kind.WHOLE)
        ? term
        : refuse(
            term,
            at,
            user + " needs a whole number",
            "say how to round: put floor(...), ceil(...), round(...) or trunc(...) around it");
  }

  Term bool(Term term, SourcePosition at, String user) {
    return term.type().is(Type.Kind.BOOL)
        ? term
        : refuse(
            term, at, user + " needs a test", "compare it with something, as in x > 0 or x == 1");
  }

  /** A value for an input of that type. */
  Term fitting(Type type, Term term, SourcePosition at, String user) {
    return switch (type.kind()) {
      case WHOLE -> whole(term, at, user);
      case FRACTION, APPROXIMATE -> number(term, at, user);
      case BOOL -> bool(term, at, user);
      case INVALID -> term;
      case CHOICE, LIST, GROUP ->
          term.type().equals(type)
              ? term
              : refuse(
                  term,
                  at,
                  user + " needs " + type.described(),
                  "check the order of the arguments");
    };
  }

  /** The one type that holds all these terms, as branches or as the two sides of {@code ==}. */
  Type common(List<Term> terms, List<SourcePosition> positions) {
    Type common = terms.get(0).type();
    for (int i = 0; i < terms.size(); i++) {
      Type type = terms.get(i).type();
      if (type.is(Type.Kind.INVALID) || type.is(Type.Kind.LIST)) {
        return number(terms.get(i), positions.get(i), "this").type();
      }
      if (type.isNumber() && common.isNumber()) {
        common = common.wider(type);
      } else if (!type.equals(common)) {
        problems.error(
            positions.get(i),
            "this is " + type.described() + ", but what it goes with is " + common.described(),
            "make both the same kind of value; a choice's value is written in quotes");
        return Type.INVALID;
      }
    }
    return common;
  }

  /** The term, converted where the type is approximate and the term is not. */
  static Term widened(Term term, Type type) {
    if (!type.is(Type.Kind.APPROXIMATE) || term.type().equals(type)) {
      return term;
    }
    return term.as(Term.Clause.class)
        .<Term>map(clause -> new Term.Clause(clause.site(), widened(clause.body(), type)))
        .orElseGet(() -> new Term.Apply(Builtin.WIDEN, List.of(term), type));
  }

  private Term refuse(Term term, SourcePosition at, String need, String fix) {
    if (!term.type().is(Type.Kind.INVALID)) {
      problems.error(at, need + ", but this is " + term.type().described(), fix);
    }
    return RuleChecker.INVALID;
  }
}
