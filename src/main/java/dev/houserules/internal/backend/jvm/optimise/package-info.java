/** Passes over the instructions, and the search for a quicker version of a method. */
@NullMarked
package dev.houserules.internal.backend.jvm.optimise;

import org.jspecify.annotations.NullMarked;
