package dev.houserules.internal.base.diagnostic;

/** A place in a file. Lines and columns count from 1. */
public record SourcePosition(SourceFile file, int offset) {
  public int line() {
    return file.lineOf(offset);
  }

  public int column() {
    return file.text().codePointCount(file.startOf(line()), offset) + 1;
  }

  public String sourceLine() {
    return file.line(line());
  }

  @Override
  public String toString() {
    return file.name() + ":" + line() + ":" + column();
  }
}
