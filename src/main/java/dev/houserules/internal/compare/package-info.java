/** Tells how the rules of two sets differ, in their text and in their results. */
@NullMarked
package dev.houserules.internal.compare;

import org.jspecify.annotations.NullMarked;
