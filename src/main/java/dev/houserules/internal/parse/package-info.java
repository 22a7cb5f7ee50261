/** A formula's text to its syntax tree. */
@NullMarked
package dev.houserules.internal.parse;

import org.jspecify.annotations.NullMarked;
