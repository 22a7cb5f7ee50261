/** Drives the pipeline, from a rules folder to sets that are ready to call. */
@NullMarked
package dev.houserules.internal.sets.load;

import org.jspecify.annotations.NullMarked;
