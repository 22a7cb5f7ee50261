/** Reads CSV however a spreadsheet saved it, and writes it so that no cell runs as a formula. */
@NullMarked
package dev.houserules.internal.base.csv;

import org.jspecify.annotations.NullMarked;
