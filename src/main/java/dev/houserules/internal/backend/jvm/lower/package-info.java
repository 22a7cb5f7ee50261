/** The typed tree to instructions, chosen from what is known of each value's bounds. */
@NullMarked
package dev.houserules.internal.backend.jvm.lower;

import org.jspecify.annotations.NullMarked;
