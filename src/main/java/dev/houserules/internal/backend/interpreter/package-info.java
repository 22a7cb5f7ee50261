/** Evaluates the typed tree node by node, for callers that need to see inside a call. */
@NullMarked
package dev.houserules.internal.backend.interpreter;

import org.jspecify.annotations.NullMarked;
