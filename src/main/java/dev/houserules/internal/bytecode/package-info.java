/** The fast engine: the typed tree as JVM bytecode on longs and doubles. */
@NullMarked
package dev.houserules.internal.bytecode;

import org.jspecify.annotations.NullMarked;
