/**
 * A rule as PHP on native ints and floats. PHP makes a float of an int that overflows, and a float
 * stays one through sums and products, so a test of its type finds any overflow before it. Such a
 * call, like any that would fail, jumps to the label {@code exact} and starts again on the runtime.
 */
@NullMarked
package dev.houserules.internal.backend.script.php;

import org.jspecify.annotations.NullMarked;
