/** Implements a host's Java interface with the rules of a set. */
@NullMarked
package dev.houserules.internal.runtime.bind;

import org.jspecify.annotations.NullMarked;
