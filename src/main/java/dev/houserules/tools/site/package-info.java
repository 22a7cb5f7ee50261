/** The players' site: its pages, their formulas in MathML, and the rules as JavaScript. */
@NullMarked
package dev.houserules.tools.site;

import org.jspecify.annotations.NullMarked;
