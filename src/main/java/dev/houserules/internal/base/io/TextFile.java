package dev.houserules.internal.base.io;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a text file however an editor saved it: UTF-8, UTF-16 or Windows-1252, any line ending. */
public final class TextFile {
  private TextFile() {}

  /** The name is what messages call the file. */
  public static SourceFile read(Path path, String name) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(Limits.FILE_BYTES + 1);
    } catch (IOException e) {
      throw refusal(name, "cannot read this file: " + why(e), "check its name and its permissions");
    }
    return decode(bytes, name);
  }

  public static SourceFile decode(byte[] bytes, String name) {
    if (bytes.length > Limits.FILE_BYTES) {
      throw refusal(name, "this file is over the limit of 4 MiB", "split it into several files");
    }
    String text = new String(bytes, charsetOf(bytes, true));
    // Some old editors end a file with Ctrl-Z.
    text = text.endsWith("\u001a") ? text.substring(0, text.length() - 1) : text;
    return new SourceFile(
        name, NameMatching.composed(text.replace("\r\n", "\n").replace('\r', '\n')));
  }

  /**
   * The encoding that a file's first bytes show.
   *
   * @param whole false where more bytes follow, so that the last character may be cut short
   */
  public static Charset charsetOf(byte[] bytes, boolean whole) {
    if (bytes.length >= 2) {
      if ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] != 0 && bytes[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if ((bytes[0] == -2 && bytes[1] == -1) || (bytes[0] == 0 && bytes[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    boolean invalid =
        StandardCharsets.UTF_8
            .newDecoder()
            .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), whole)
            .isError();
    return invalid ? Charset.forName("windows-1252") : StandardCharsets.UTF_8;
  }

  /** A failure of the file system, in words. */
  public static String why(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "it does not exist";
    }
    return failure instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(failure.getMessage());
  }

  private static Refusal refusal(String name, String message, String fix) {
    return Refusal.ofRules(Problem.error(new SourceFile(name, "").start(), message, fix));
  }
}
