/** Mistakes as data: where each is, what is wrong, and the fix. */
@NullMarked
package dev.houserules.internal.base.diagnostic;

import org.jspecify.annotations.NullMarked;
