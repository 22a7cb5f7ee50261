/**
 * Questions about every input at once, put to Z3. Only {@code Prover} is safe to load without it.
 */
@NullMarked
package dev.houserules.tools.prove;

import org.jspecify.annotations.NullMarked;
