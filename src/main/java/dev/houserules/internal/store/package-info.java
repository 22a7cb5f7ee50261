/** Writes files so that no reader or crash finds half of one, and hashes what they hold. */
@NullMarked
package dev.houserules.internal.store;

import org.jspecify.annotations.NullMarked;
