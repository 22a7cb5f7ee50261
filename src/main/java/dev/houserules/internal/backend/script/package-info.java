/** The typed tree as JavaScript and PHP. */
@NullMarked
package dev.houserules.internal.backend.script;

import org.jspecify.annotations.NullMarked;
