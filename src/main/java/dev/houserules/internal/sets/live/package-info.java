/** What a running server needs around a set: reloading, watching, experiments, recording. */
@NullMarked
package dev.houserules.internal.sets.live;

import org.jspecify.annotations.NullMarked;
