/** The distribution of a rule with dice: exact, or estimated from a sample. */
@NullMarked
package dev.houserules.internal.analysis.odds;

import org.jspecify.annotations.NullMarked;
