package dev.houserules.internal.base.diagnostic;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file's text as it was read, so that a message can quote it after the file has changed. */
public final class SourceFile {
  private final String name;
  private final String text;
  private final int linesBefore;
  private final int[] lineStarts;

  /** Lines of the text end with a line feed alone. */
  public SourceFile(String name, String text) {
    this(name, text, 0);
  }

  /** An excerpt of a file that is too long to hold. */
  public SourceFile(String name, String text, int linesBefore) {
    this.linesBefore = linesBefore;
    this.name = name;
    this.text = text;
    lineStarts = new int[1 + (int) text.chars().filter(c -> c == '\n').count()];
    for (int line = 1; line < lineStarts.length; line++) {
      lineStarts[line] = text.indexOf('\n', lineStarts[line - 1]) + 1;
    }
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public SourcePosition start() {
    return new SourcePosition(this, 0);
  }

  /** The line, from 1, that holds an offset. */
  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return linesBefore + (found >= 0 ? found + 1 : -found - 1);
  }

  public int startOf(int line) {
    return lineStarts[line - linesBefore - 1];
  }

  String line(int line) {
    int end = text.indexOf('\n', startOf(line));
    return text.substring(startOf(line), end < 0 ? text.length() : end);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceFile that
        && name.equals(that.name)
        && linesBefore == that.linesBefore
        && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
