/** The instructions that the compiler works on, and the values that they read. */
@NullMarked
package dev.houserules.internal.backend.jvm.ir;

import org.jspecify.annotations.NullMarked;
