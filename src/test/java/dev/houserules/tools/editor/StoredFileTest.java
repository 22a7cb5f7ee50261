package dev.houserules.tools.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredFileTest {
  private static StoredFile stored(byte[] bytes) {
    return new StoredFile(Path.of("set.yaml"), "set.yaml", true, bytes);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, '\n'",
    "UTF-8, true, '\r\n'",
    "windows-1252, false, '\r\n'",
    "UTF-16LE, true, '\r\n'",
    "UTF-16BE, true, '\r'",
    "UTF-16LE, false, '\n'"
  })
  void aSaveKeepsTheEncodingTheMarkAndTheLineEndings(
      Charset charset, boolean marked, String ending) {
    Function<String, byte[]> saved =
        text -> ((marked ? "\ufeff" : "") + text.replace("\n", ending)).getBytes(charset);
    StoredFile file = stored(saved.apply("title: Été\nrate: 1"));
    assertThat(file.withText("title: Où\nrate: 1\nnew: é\n").bytes())
        .isEqualTo(saved.apply("title: Où\nrate: 1\nnew: é\n"));
  }

  @Test
  void aLineThatStaysKeepsItsOwnBytes() {
    String odd = "# e\u0301 \u200b\r\n";
    StoredFile file = stored(("a: 1\n" + odd + "b: 2\n\u001a").getBytes(UTF_8));
    assertThat(
            new String(
                file.withText(file.text().replace("1", "3").replace("2", "4")).bytes(), UTF_8))
        .isEqualTo("a: 3\n" + odd + "b: 4\n\u001a");
  }

  @Test
  void aCharacterThatTheEncodingLacksIsRefusedByName() {
    StoredFile file = stored("title: Été\n".getBytes(Charset.forName("windows-1252")));
    assertThatThrownBy(() -> file.withText("title: Été\nwhy: ≤ 3\n"))
        .hasMessageContaining("has no '≤' for line 2");
  }

  @Test
  void changesOnOtherLinesAreMergedAndThoseOnOneLineAreNot() {
    assertThat(LineChanges.merged("a\nb\nc\nd", "A\nb\nc\nd", "a\nb\nd\ne")).contains("A\nb\nd\ne");
    assertThat(LineChanges.merged("a\nb\nc", "A\nb\nc", "A\nb\nC")).contains("A\nb\nC");
    assertThat(LineChanges.merged("a\nb", "A\nb", "x\nb")).isEmpty();
    assertThat(LineChanges.merged("a\nb", "a\nx\nb", "a\ny\nb")).isEmpty();
  }
}
