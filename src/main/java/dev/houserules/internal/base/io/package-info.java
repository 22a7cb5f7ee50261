/** Reads text files, and writes them so that no reader or crash finds half of one. */
@NullMarked
package dev.houserules.internal.base.io;

import org.jspecify.annotations.NullMarked;
