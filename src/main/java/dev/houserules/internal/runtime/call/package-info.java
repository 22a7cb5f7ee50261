/** Compiled rules, their cache, and the choice between the two engines. */
@NullMarked
package dev.houserules.internal.runtime.call;

import org.jspecify.annotations.NullMarked;
