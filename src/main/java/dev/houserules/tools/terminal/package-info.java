/** Results as text, for a terminal or a pipe. */
@NullMarked
package dev.houserules.tools.terminal;

import org.jspecify.annotations.NullMarked;
