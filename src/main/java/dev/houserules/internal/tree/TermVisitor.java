package dev.houserules.internal.tree;

/**
 * The one way to tell the kinds of term apart. No method has a default, so a new kind does not
 * compile until every back end and analysis has said what it does with it.
 */
public interface TermVisitor<R> {
  R constant(Term.Constant constant);

  R param(Term.ParamRef param);

  R input(Term.InputRef input);

  R step(Term.StepRef step);

  R local(Term.LocalRef local);

  R apply(Term.Apply apply);

  R branch(Term.If branch);

  R call(Term.Call call);

  R lookup(Term.Lookup lookup);

  R fold(Term.Fold fold);

  R repeat(Term.Repeat repeat);

  R pick(Term.Pick pick);

  R group(Term.Group group);

  R field(Term.MemberRef field);

  R clause(Term.Clause clause);
}
