package dev.houserules.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.DeepStack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file of an export. Its header has a checksum, so that only our own work is ever replaced. */
public final class ExportFile {
  private static final String OURS =
      "Written by 'houserules export'. Edit the rules, not this file.";
  private static final String CHECKSUM = " * Checksum: ";
  private static final Pattern SIGNED = Pattern.compile("(?m)^ \\* Checksum: (\\p{XDigit}*)$");
  private static final int HEADER_START_BYTES = 256;

  private ExportFile() {}

  /** The same sets give the same text. The language is that of the rules' titles in it. */
  public static String text(ExportedSets sets, ScriptDialect dialect, String language) {
    List<String> header = new ArrayList<>(List.of(OURS, ""));
    header.addAll(sets.header());
    boolean isPhp = dialect == ScriptDialect.PHP;
    String start = (isPhp ? "<?php\n\n/*\n" : "/*\n") + DocComment.lines(header) + CHECKSUM;
    String end =
        "\n */\n\n"
            + DeepStack.call(
                () ->
                    isPhp ? PhpExport.code(sets, language) : JavaScriptExport.code(sets, language));
    return start + Sha256.hex(start + end) + end;
  }

  /** In one step. Throws a Refusal, and changes nothing, where another's file is in the way. */
  public static void write(Path file, String text) {
    try {
      if (!AtomicFile.create(file, text.getBytes(UTF_8))) {
        requireOurs(file);
        AtomicFile.replace(file, text.getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write " + FileNames.text(file) + ": " + TextFile.why(e),
          "name a file in a folder that you can write to");
    }
  }

  private static void requireOurs(Path file) throws IOException {
    String why = "was not written by 'houserules export'";
    if (Files.isDirectory(file)) {
      why = "is a folder";
    } else if (Files.isRegularFile(file) && start(file).contains(OURS)) {
      // Git and FTP may change line ends on the way, which is no edit.
      String text = new String(Files.readAllBytes(file), UTF_8).replace("\r", "");
      Matcher signed = SIGNED.matcher(text);
      if (signed.find()
          && Sha256.hex(text.substring(0, signed.start(1)) + text.substring(signed.end(1)))
              .equals(signed.group(1))) {
        return;
      }
      why = "has been edited since it was exported";
    }
    throw Refusal.ofCall(
        FileNames.text(file) + " " + why,
        "move it away, or name another file with --out; nothing was written");
  }

  private static String start(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEADER_START_BYTES), UTF_8);
    }
  }
}
