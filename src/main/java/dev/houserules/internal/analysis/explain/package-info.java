/** Tells how a result came about, in a player's words. */
@NullMarked
package dev.houserules.internal.analysis.explain;

import org.jspecify.annotations.NullMarked;
