/**
 * What a new user starts from: the built-in sets, and the folder that {@code init} makes of them.
 */
@NullMarked
package dev.houserules.tools.start;

import org.jspecify.annotations.NullMarked;
