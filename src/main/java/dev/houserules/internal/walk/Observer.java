package dev.houserules.internal.walk;

import dev.houserules.internal.number.Value;
import dev.houserules.internal.tree.Term;

/** Watches one call of a rule being walked. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** A term has been evaluated, after the terms under it. */
  default void saw(Term term, Value value) {}

  /** A step has been evaluated, which happens at most once. */
  default void finishedStep(int index, Value value) {}

  /** A repeat has done a round, or a fold has looked at an item. */
  default void finishedRound(Term loop, Value value) {}

  /** Gives the observer of a rule that is about to be called. */
  default Observer entering(Term.Call call, Value[] inputs) {
    return NONE;
  }
}
