/** Decides how a formula is written for a reader: its signs, its words and its brackets. */
@NullMarked
package dev.houserules.internal.analysis.notation;

import org.jspecify.annotations.NullMarked;
