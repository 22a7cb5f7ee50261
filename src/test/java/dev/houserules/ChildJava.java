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
                "-XX:+UseSerialGC",
                "-Xmn16m"));
    command.addAll(List.of(arguments));
    return command;
  }

  /** For a main class of the tests. The tests' own Java verifies the same classes. */
  public static List<String> running(Class<?> main) {
    return command(
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }
}
