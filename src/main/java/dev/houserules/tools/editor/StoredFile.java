package dev.houserules.tools.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file as it was on disk at one moment.
 *
 * @param name what the page and messages call it
 * @param bytes none where the file is not there
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StoredFile(Path path, String name, boolean exists, byte[] bytes) {
  private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");
  private static final String CTRL_Z = "\u001a";

  static StoredFile read(Path path, String name) {
    try (InputStream in = Files.newInputStream(path)) {
      return new StoredFile(path, name, true, in.readNBytes(Limits.FILE_BYTES + 1));
    } catch (NoSuchFileException absent) {
      return new StoredFile(path, name, false, new byte[0]);
    } catch (IOException e) {
      throw Refusal.ofCall("cannot read " + name + ": " + TextFile.why(e), "check its permissions");
    }
  }

  /** As the engine reads it: with line feeds alone, and no byte-order mark. */
  String text() {
    return TextFile.decode(bytes, name).text();
  }

  /** Tells whether a draft was started from this text. */
  String hash() {
    return Sha256.hex(text());
  }

  StoredFile holding(byte[] other) {
    return new StoredFile(path, name, true, other);
  }

  boolean isUnchanged() {
    StoredFile now = read(path, name);
    return now.exists == exists && Arrays.equals(now.bytes, bytes);
  }

  /** Lines that stay keep their bytes. The others take the file's encoding and line ending. */
  StoredFile withText(String text) {
    Charset charset = TextFile.charsetOf(bytes, true);
    // Latin-1 gives each byte back as it was.
    Charset view = charset.name().startsWith("UTF-16") ? charset : ISO_8859_1;
    String raw = new String(bytes, view);
    String mark = new String("\ufeff".getBytes(charset), view);
    String start = charset.name().startsWith("UTF") && raw.startsWith(mark) ? mark : "";
    String end = raw.endsWith(CTRL_Z) ? CTRL_Z : "";
    String[] old =
        AFTER_LINE_END.split(raw.substring(start.length(), raw.length() - end.length()), -1);
    String usualEnding = old.length > 1 ? endingOf(old[0]) : "\n";
    List<String> wanted = LineChanges.lines(text);
    int[] sources = LineChanges.sources(LineChanges.lines(text()), wanted);
    StringBuilder written = new StringBuilder(start);
    for (int i = 0; i < sources.length; i++) {
      String line =
          sources[i] < 0 ? new String(encoded(wanted.get(i), i, charset), view) : old[sources[i]];
      String ending = endingOf(line);
      written.append(line, 0, line.length() - ending.length());
      if (i < sources.length - 1) {
        written.append(ending.isEmpty() ? usualEnding : ending);
      }
    }
    StoredFile after = holding(written.append(end).toString().getBytes(view));
    if (!after.text().equals(NameMatching.composed(text))) {
      throw Refusal.ofCall(
          name + " would not read back as it was typed",
          "save the file as UTF-8 in a text editor, then try again");
    }
    return after;
  }

  private static String endingOf(String line) {
    return Stream.of("\r\n", "\n", "\r", "").filter(line::endsWith).findFirst().orElseThrow();
  }

  private byte[] encoded(String line, int index, Charset charset) {
    for (int point : line.codePoints().toArray()) {
      if (!charset.newEncoder().canEncode(Character.toString(point))) {
        throw Refusal.ofCall(
            "%s is saved as %s, which has no '%s' for line %d"
                .formatted(name, charset.name(), Character.toString(point), index + 1),
            "remove that character, or save the file as UTF-8 in a text editor");
      }
    }
    return line.getBytes(charset);
  }
}
