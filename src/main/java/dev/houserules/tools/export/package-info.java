/** A set, or all that a config runs, as one file of PHP or JavaScript. */
@NullMarked
package dev.houserules.tools.export;

import org.jspecify.annotations.NullMarked;
