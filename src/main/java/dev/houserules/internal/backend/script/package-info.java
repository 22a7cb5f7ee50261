/** The typed tree as JavaScript. */
@NullMarked
package dev.houserules.internal.backend.script;

import org.jspecify.annotations.NullMarked;
