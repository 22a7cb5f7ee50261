/** The exact distribution of a rule with dice. */
@NullMarked
package dev.houserules.internal.odds;

import org.jspecify.annotations.NullMarked;
