/** The fast engine: the typed tree as JVM bytecode on longs and doubles. */
@NullMarked
package dev.houserules.internal.backend.jvm;

import org.jspecify.annotations.NullMarked;
