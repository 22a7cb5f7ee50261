/** Bytes to a YAML tree that keeps every scalar as typed, with its position. */
@NullMarked
package dev.houserules.internal.front.yaml;

import org.jspecify.annotations.NullMarked;
