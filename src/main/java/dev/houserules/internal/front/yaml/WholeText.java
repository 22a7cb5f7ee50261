package dev.houserules.internal.front.yaml;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Constant;

/**
 * Gives SnakeYAML a text that is all in memory. Its own reader copies its window for each thousand
 * characters that it looks ahead, so that one line of 4 MiB takes many seconds.
 */
final class WholeText extends StreamReader {
  private final int[] points;
  private int index;
  private int line;
  private int column;

  /** The text holds no control character, and its lines end with a line feed alone. */
  WholeText(String text) {
    super("");
    points = new int[text.codePointCount(0, text.length())];
    for (int i = 0, offset = 0; i < points.length; offset += Character.charCount(points[i++])) {
      points[i] = text.codePointAt(offset);
    }
  }

  @Override
  public Mark getMark() {
    return new Mark("", index, line, column, points, index);
  }

  @Override
  public void forward(int length) {
    for (int i = 0; i < length && index < points.length; i++) {
      boolean endsLine = Constant.LINEBR.has(points[index++]);
      line += endsLine ? 1 : 0;
      column = endsLine ? 0 : column + 1;
    }
  }

  @Override
  public int peek() {
    return peek(0);
  }

  @Override
  public int peek(int ahead) {
    return index + ahead < points.length ? points[index + ahead] : 0;
  }

  @Override
  public String prefix(int length) {
    return new String(points, index, Math.min(length, points.length - index));
  }

  @Override
  public String prefixForward(int length) {
    String prefix = prefix(length);
    forward(length);
    return prefix;
  }

  @Override
  public int getIndex() {
    return index;
  }

  @Override
  public int getLine() {
    return line;
  }

  @Override
  public int getColumn() {
    return column;
  }
}
