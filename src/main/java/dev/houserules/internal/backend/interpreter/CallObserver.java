package dev.houserules.internal.backend.interpreter;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Term;

/** Watches one call of a rule being walked. */
public interface CallObserver {
  CallObserver NONE = new CallObserver() {};

  /** A term has been evaluated, after the terms under it. */
  default void saw(Term term, Value value) {}

  /** A step has been evaluated, which happens at most once. */
  default void finishedStep(int index, Value value) {}

  /** A repeat has done a round, or a fold has looked at an item. */
  default void finishedRound(Term loop, Value value) {}

  /** Gives the observer of a rule that is about to be called. */
  default CallObserver entering(Term.Call call, Value[] inputs) {
    return NONE;
  }
}
