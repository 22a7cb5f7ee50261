/** Compiled rules, their cache, and the choice between the two engines. */
@NullMarked
package dev.houserules.internal.run;

import org.jspecify.annotations.NullMarked;
