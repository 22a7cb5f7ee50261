/** Lays a set's declarations over those of its parent. */
@NullMarked
package dev.houserules.internal.front.merge;

import org.jspecify.annotations.NullMarked;
