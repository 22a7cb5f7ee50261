/** The files that ship inside the jar. */
@NullMarked
package dev.houserules.tools.resources;

import org.jspecify.annotations.NullMarked;
