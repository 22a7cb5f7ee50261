package dev.houserules.internal.front;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.stream.Stream;

/** A fuzz target: the bytes are a set.yaml, or up to five with a line of "===" between them. */
public final class RuleFileTarget {
  private RuleFileTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Workout.run(
        Stream.of(new String(data, ISO_8859_1).split("\n===\n", 5))
            .map(text -> text.getBytes(ISO_8859_1))
            .toList());
  }
}
