/** A set's YAML files to declarations. Nothing here looks at another set or inside a formula. */
@NullMarked
package dev.houserules.internal.front.declare;

import org.jspecify.annotations.NullMarked;
