package dev.houserules.internal.backend.interpreter;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Term;

/** Watches one call of a rule being walked. */
public interface CallObserver {
  CallObserver NONE = new CallObserver() {};

  /** A term has been evaluated, after the terms under it. */
  default void saw(Term term, Value value) {}

  /** A step has been evaluated, which happens at most once. */
  default void finishedStep(int index, Value value) {}

  default void finishedRound(Term.Repeat repeat, Value value) {}

  /** A fold has looked at an item, and kept it or not. */
  default void finishedItem(Term.Fold fold, Num item) {}

  /** Gives the observer of a rule that is about to be called. */
  default CallObserver entering(Term.Call call, Value[] inputs) {
    return NONE;
  }
}
