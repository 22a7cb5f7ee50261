package dev.houserules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the Java that runs the tests, set up for a short life. */
public final class ChildJava {
  private ChildJava() {}

  public static List<String> command(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
    command.addAll(List.of(arguments));
    return command;
  }

  /** For a main class of the tests. */
  public static List<String> running(Class<?> main) {
    return command("-cp", System.getProperty("java.class.path"), main.getName());
  }
}
