/** The typed tree: what a rule means, with no file position and no prose. */
@NullMarked
package dev.houserules.internal.tree;

import org.jspecify.annotations.NullMarked;
