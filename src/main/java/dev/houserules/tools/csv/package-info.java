/** Cases in CSV files, as spreadsheets save them. */
@NullMarked
package dev.houserules.tools.csv;

import org.jspecify.annotations.NullMarked;
