/** A comparison for people to read elsewhere: a web page, and patch notes. */
@NullMarked
package dev.houserules.tools.report;

import org.jspecify.annotations.NullMarked;
