/** What the tools write as JSON. */
@NullMarked
package dev.houserules.tools.json;

import org.jspecify.annotations.NullMarked;
