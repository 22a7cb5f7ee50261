/** What generated code calls and reads while it runs. */
@NullMarked
package dev.houserules.internal.backend.jvm.linked;

import org.jspecify.annotations.NullMarked;
