package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.io.Reader;

/**
 * Hands FastCSV one checked row at a time. Alone, it takes all that follows an unclosed quote for
 * one cell, and either refuses a space after a closing quote or drops one before an opening quote.
 */
final class QuoteCheck extends Reader {
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private final Reader in;
  private final char separator;
  private boolean inQuotes;
  private int previous;
  private long position;
  private int line = 1;
  private int cellLine;

  /** The first character of the cell, or -1 before it. */
  private int first = -1;

  QuoteCheck(Reader in, char separator) {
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

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int end = offset;
    for (int c; end < offset + length && (c = in.read()) >= 0; previous = c) {
      position++;
      boolean endsLine = c == '\r' || (c == '\n' && previous != '\r');
      line += endsLine ? 1 : 0;
      if (inQuotes) {
        inQuotes = c != '"';
      } else if (endsLine) {
        first = -1;
        previous = c;
        // FastCSV overlooks a line feed that follows a quoted carriage return.
        into[end++] = '\r';
        return end - offset;
      } else if (c == '\n') {
        continue;
      } else if (c == separator) {
        first = -1;
      } else if (first < 0) {
        first = c;
        cellLine = line;
        inQuotes = c == '"';
      } else if (first == '"' && c == '"' && previous == '"') {
        inQuotes = true;
      } else if (first == '"' && Character.isWhitespace(c)) {
        continue;
      } else if (first == '"') {
        throw new IOException(
            String.format(
                "Invalid character between encapsulated token and delimiter at line: %,d, position: %,d",
                line, position));
      }
      into[end++] = (char) c;
    }
    if (end == offset && inQuotes) {
      throw new IOException(
          String.format(
              "(startline %,d) EOF reached before encapsulated token finished", cellLine));
    }
    return end == offset ? -1 : end - offset;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
