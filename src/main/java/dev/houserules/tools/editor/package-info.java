/** {@code houserules edit}: the rule files and the config, edited in a browser. */
@NullMarked
package dev.houserules.tools.editor;

import org.jspecify.annotations.NullMarked;
