/** {@code houserules serve}: the JSON API and the sites, on rules that follow their files. */
@NullMarked
package dev.houserules.tools.server;

import org.jspecify.annotations.NullMarked;
