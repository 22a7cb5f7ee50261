/** The command line. Each command parses its arguments, calls the library and prints. */
@NullMarked
package dev.houserules.tools.cli;

import org.jspecify.annotations.NullMarked;
