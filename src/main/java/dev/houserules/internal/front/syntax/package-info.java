/** A formula's text to its syntax tree. */
@NullMarked
package dev.houserules.internal.front.syntax;

import org.jspecify.annotations.NullMarked;
