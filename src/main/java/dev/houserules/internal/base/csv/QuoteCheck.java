package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.houserules.internal.base.number.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/**
 * Hands FastCSV one checked row at a time. Alone, it takes all that follows an unclosed quote for
 * one cell, and either refuses a space after a closing quote or drops one before an opening quote.
 */
final class QuoteCheck extends Reader {
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private static final int DEEPEST_INDENT = 80;

  /** A quote that is never closed, or is closed in the middle of a cell. */
  static final class FaultyQuote extends IOException {
    FaultyQuote(int line, String fault) {
      super("the quote that opens on line " + line + " " + fault);
    }
  }

  private final BufferedReader in;
  private final char separator;
  private boolean inQuotes;
  private int previous;
  private int quotedLength;
  private int line;
  private int cellLine;

  /** The first character of the cell, or -1 before it. */
  private int first = -1;

  QuoteCheck(BufferedReader in, char separator, int firstLine) {
    line = firstLine;
    this.in = in;
    this.separator = separator;
  }

  /** Empty rows too. A faulty one is an UncheckedIOException, whose cause says why. */
  CsvReader<CsvRecord> rows() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .maxBufferSize(NO_LIMIT)
        .build(
            CsvRecordHandler.of(
                row -> row.maxRecordSize(NO_LIMIT).maxFieldSize(NO_LIMIT).maxFields(NO_LIMIT)),
            this);
  }

  /** Where the next row starts. */
  int line() {
    return line;
  }

  /** Takes the next line if it starts with two slashes. Only between two rows. */
  Optional<String> comment() throws IOException {
    in.mark(DEEPEST_INDENT + 2);
    int c = in.read();
    for (int indent = 0; c == ' ' && indent < DEEPEST_INDENT; indent++) {
      c = in.read();
    }
    boolean found = c == '/' && in.read() == '/';
    in.reset();
    if (!found) {
      return Optional.empty();
    }
    line++;
    StringBuilder comment = new StringBuilder();
    while ((c = in.read()) >= 0 && c != '\r' && c != '\n') {
      comment.append((char) c);
    }
    finishLine(c);
    return Optional.of(comment.toString());
  }

  /** Takes the line feed after a carriage return, so that the next row starts at its first cell. */
  private void finishLine(int last) throws IOException {
    previous = '\n';
    in.mark(1);
    if (last == '\r' && in.read() != '\n') {
      in.reset();
    }
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int end = offset;
    for (int c; end < offset + length && (c = in.read()) >= 0; previous = c) {
      boolean endsLine = c == '\r' || (c == '\n' && previous != '\r');
      line += endsLine ? 1 : 0;
      if (inQuotes) {
        inQuotes = c != '"';
        if (++quotedLength > Limits.QUOTED_CELL_CHARACTERS) {
          throw new FaultyQuote(
              cellLine,
              "is not closed within the limit of " + Limits.QUOTED_CELL_CHARACTERS + " characters");
        }
      } else if (endsLine) {
        first = -1;
        finishLine(c);
        // FastCSV overlooks a line feed that follows a quoted carriage return.
        into[end++] = '\r';
        return end - offset;
      } else if (c == separator) {
        first = -1;
      } else if (first < 0) {
        first = c;
        cellLine = line;
        quotedLength = 0;
        inQuotes = c == '"';
      } else if (first == '"' && c == '"' && previous == '"') {
        inQuotes = true;
      } else if (first == '"' && Character.isWhitespace(c)) {
        continue;
      } else if (first == '"') {
        throw new FaultyQuote(
            cellLine,
            line == cellLine
                ? "is closed before its cell ends"
                : "is only closed on line " + line + ", in the middle of a cell");
      }
      into[end++] = (char) c;
    }
    if (end == offset && inQuotes) {
      throw new FaultyQuote(cellLine, "is never closed");
    }
    return end == offset ? -1 : end - offset;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
