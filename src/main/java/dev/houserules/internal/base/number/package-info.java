/** The number model: exact fractions, approximate doubles, dice, and how numbers read and print. */
@NullMarked
package dev.houserules.internal.base.number;

import org.jspecify.annotations.NullMarked;
