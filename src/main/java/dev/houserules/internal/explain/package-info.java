/** Tells how a result came about, in a player's words. */
@NullMarked
package dev.houserules.internal.explain;

import org.jspecify.annotations.NullMarked;
