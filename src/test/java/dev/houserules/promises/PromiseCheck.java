package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** Tests that ask the same of a release and of today's build, and compare the answers. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PromiseCheck {
  ProductBuild release;
  ProductBuild today;

  @BeforeAll
  void openBuilds() throws Exception {
    release = ProductBuild.released();
    today = ProductBuild.today();
  }

  @AfterAll
  void closeBuilds() throws IOException {
    release.close();
    today.close();
  }

  /** Today may add facts, but lose none. */
  static void assertKept(String subject, Set<String> released, Set<String> now) {
    assertThat(released).as("what the release promises of %s", subject).isNotEmpty();
    List<String> lost = released.stream().filter(fact -> !now.contains(fact)).toList();
    assertThat(lost)
        .withFailMessage(
            "%s: true of the release, but not today:%n  %s", subject, String.join("\n  ", lost))
        .isEmpty();
  }

  /** What a program that must succeed prints. */
  static String output(ProcessBuilder program, Path log) throws Exception {
    Process process = program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    process.waitFor(2, TimeUnit.MINUTES);
    assertThat(process.destroyForcibly().waitFor()).as(Files.readString(log)).isZero();
    return Files.readString(log);
  }

  /** The files under a folder, relative to it. */
  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).map(folder::relativize).sorted().toList();
    }
  }

  static Path copy(Path from, Path to) throws IOException {
    for (Path file : files(from)) {
      Files.createDirectories(to.resolve(file).getParent());
      Files.copy(from.resolve(file), to.resolve(file));
    }
    return to;
  }

  /** The lines of a file in {@code src/test/resources/promises}, without its comments. */
  static List<String> lines(String file) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/promises", file)).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }

  /** An admin's folder: the release's rules, with the sets, configs and cases of the tests. */
  Path adminFolder(Path folder) throws IOException {
    copy(release.file("rules"), folder.resolve("rules"));
    return copy(Path.of("src/test/resources/promises/admin"), folder);
  }
}
