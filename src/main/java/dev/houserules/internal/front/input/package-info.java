/** Turns what people and hosts give for an input into its value. */
@NullMarked
package dev.houserules.internal.front.input;

import org.jspecify.annotations.NullMarked;
