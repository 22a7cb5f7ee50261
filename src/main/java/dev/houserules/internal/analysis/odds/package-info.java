/** The exact distribution of a rule with dice. */
@NullMarked
package dev.houserules.internal.analysis.odds;

import org.jspecify.annotations.NullMarked;
