/** Resolves names and types, from syntax trees to the typed tree. */
@NullMarked
package dev.houserules.internal.front.check;

import org.jspecify.annotations.NullMarked;
