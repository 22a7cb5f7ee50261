/** Writes files so that a reader, or a crash, never finds half of one. */
@NullMarked
package dev.houserules.internal.store;

import org.jspecify.annotations.NullMarked;
