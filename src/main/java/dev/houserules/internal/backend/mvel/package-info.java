/** The reference engine: the typed tree as MVEL text, run by mvel2. */
@NullMarked
package dev.houserules.internal.backend.mvel;

import org.jspecify.annotations.NullMarked;
