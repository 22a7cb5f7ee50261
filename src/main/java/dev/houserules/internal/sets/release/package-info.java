/** Freezes a set into one file, and tells what changed from one release to the next. */
@NullMarked
package dev.houserules.internal.sets.release;

import org.jspecify.annotations.NullMarked;
