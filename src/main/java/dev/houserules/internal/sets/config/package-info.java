/** A server's settings for houserules, from its own config file or from a map. */
@NullMarked
package dev.houserules.internal.sets.config;

import org.jspecify.annotations.NullMarked;
