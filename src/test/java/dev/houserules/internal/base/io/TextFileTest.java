package dev.houserules.internal.base.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
  private static String streamed(byte[] bytes) throws IOException {
    return TextFile.open(new ByteArrayInputStream(bytes)).readLine();
  }

  /** A statistical detector takes the first for Greek, and the second for Cyrillic. */
  @ParameterizedTest
  @CsvSource({
    "windows-1252, Größe",
    "windows-1252, ação",
    "windows-1252, 2 × l’œuf à 5 €",
    "windows-1252, Zoé",
    "UTF-8, Größe",
    "UTF-16LE, Zoé",
    "UTF-16BE, Zoé"
  })
  void aShortFileWithNoByteOrderMarkKeepsItsAccents(String charset, String title)
      throws IOException {
    byte[] bytes = ("title: " + title).getBytes(Charset.forName(charset));
    assertThat(TextFile.decode(bytes, "a.yaml").text()).isEqualTo("title: " + title);
    assertThat(streamed(bytes)).isEqualTo("title: " + title);
  }

  @Test
  void aStreamMayJoinUtf8AndWindowsText() throws IOException {
    assertThat(streamed("Zo\303\251,\351t\351".getBytes(ISO_8859_1))).isEqualTo("Zoé,été");
  }

  @Test
  void aWholeWindowsFileKeepsSignsThatWouldPassForUtf8() {
    assertThat(TextFile.decode("dégâts ×½".getBytes(ISO_8859_1), "a.yaml").text())
        .isEqualTo("dégâts ×½");
  }
}
