/** Tells how the rules of two sets differ, in their text and in their results. */
@NullMarked
package dev.houserules.internal.analysis.compare;

import org.jspecify.annotations.NullMarked;
