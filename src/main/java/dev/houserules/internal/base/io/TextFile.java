package dev.houserules.internal.base.io;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.Limits;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Reads a text file however an editor saved it: UTF-8, UTF-16 or Windows-1252, any line ending. A
 * statistical detector will not do, as it can take a few accents for another alphabet.
 */
public final class TextFile {
  private static final Charset WINDOWS = Charset.forName("windows-1252");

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

  /** The text of a stream of any length. Its byte-order mark and line endings stay. */
  public static BufferedReader open(InputStream in) throws IOException {
    BufferedInputStream bytes = new BufferedInputStream(in);
    bytes.mark(2);
    Charset charset = charsetOf(bytes.readNBytes(2), false);
    bytes.reset();
    return new BufferedReader(
        charset.name().startsWith("UTF-16")
            ? new InputStreamReader(bytes, charset)
            : new MixedReader(bytes));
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
    return invalid ? WINDOWS : StandardCharsets.UTF_8;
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

  /**
   * Reads UTF-8, and any byte that is not UTF-8 as Windows-1252. A stream cannot be read twice, and
   * its first accent may come after a million plain rows.
   */
  private static final class MixedReader extends Reader {
    private static final int BUFFER = 8192;

    private final InputStream in;
    private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).limit(0);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).limit(0);

    MixedReader(InputStream in) {
      this.in = in;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      while (!chars.hasRemaining()) {
        int count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
        chars.clear();
        while (decoder.reset().decode(bytes, chars, count < 0).isError()) {
          chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
        }
        if (!chars.flip().hasRemaining() && count < 0) {
          return -1;
        }
      }
      int count = Math.min(length, chars.remaining());
      chars.get(into, offset, count);
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
