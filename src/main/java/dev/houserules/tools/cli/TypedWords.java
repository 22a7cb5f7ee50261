package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.base.io.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The command's words as they were typed. Under the C locale, Java has lost their accents. */
final class TypedWords {
  private TypedWords() {}

  /** Linux keeps the bytes of the command. Elsewhere the words stay as Java gave them. */
  static String[] of(String[] arguments) {
    if (Arrays.stream(arguments).noneMatch(word -> word.indexOf('\ufffd') >= 0)) {
      return arguments;
    }
    String[] command;
    try {
      command =
          Files.readString(Path.of("/proc/self/cmdline"), StandardCharsets.ISO_8859_1)
              .split("\0", -1);
    } catch (IOException notLinux) {
      return arguments;
    }
    String[] words = arguments.clone();
    int first = command.length - 1 - words.length;
    for (int i = 0; first >= 0 && i < words.length; i++) {
      byte[] bytes = command[first + i].getBytes(StandardCharsets.ISO_8859_1);
      // Words that came from an @file are not in the command.
      if (words[i].equals(new String(bytes, US_ASCII))
          || words[i].equals(new String(bytes, UTF_8))) {
        words[i] = new String(bytes, TextFile.charsetOf(bytes, true));
      }
    }
    return words;
  }
}
