package dev.houserules.internal.base.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
  @Test
  void onlyACellThatNeedsQuotesGetsThem() {
    StringWriter text = new StringWriter();
    CsvWriter writer = new CsvWriter(text, new CsvDialect(';', ',', 0, false));
    writer.row(List.of("#1", " a", "2,5", "b;c", "5\" nail", "d\ne"));
    writer.row(List.of("", "f"));
    assertThat(text).hasToString("#1; a;2,5;\"b;c\";\"5\"\" nail\";\"d\ne\"\n;f\n");
  }

  @Test
  void aByteOrderMarkAndTheLineEndsInsideACellAreKept() {
    StringWriter text = new StringWriter();
    CsvWriter writer = new CsvWriter(text, CsvDialect.PLAIN.withByteOrderMark(true));
    writer.header(List.of("a,b"));
    writer.row(List.of("Zoé\r\nLéa"));
    assertThat(text).hasToString("\ufeff\"a,b\"\n\"Zoé\r\nLéa\"\n");
  }
}
