/** Instructions to the bytes of a hidden class. */
@NullMarked
package dev.houserules.internal.backend.jvm.emit;

import org.jspecify.annotations.NullMarked;
