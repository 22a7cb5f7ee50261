package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.Term;

/** A name that only part of a rule knows: an item, or a value, the index or a step of a repeat. */
interface LocalName {
  Term readAt(SourcePosition at);
}
