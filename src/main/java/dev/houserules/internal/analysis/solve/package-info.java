/** The first value of an input or a param at which a test holds. */
@NullMarked
package dev.houserules.internal.analysis.solve;

import org.jspecify.annotations.NullMarked;
