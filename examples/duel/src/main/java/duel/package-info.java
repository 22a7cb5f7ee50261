/** A console server that settles duels by the rules in use. */
@NullMarked
package duel;

import org.jspecify.annotations.NullMarked;
