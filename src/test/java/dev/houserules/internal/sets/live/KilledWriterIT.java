package dev.houserules.internal.sets.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.ChildJava;
import dev.houserules.RuleBook;
import dev.houserules.ServerFolder;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process at the moment that it has a file half-way to its place. */
@Timeout(300)
class KilledWriterIT {
  private static final int KILLS = Integer.getInteger("writer.kills", 2);

  @TempDir Path folder;

  /** Runs the command for ever, with each of the sets in turn: command, option, path, sets. */
  static final class Writer {
    private Writer() {}

    public static void main(String[] arguments) {
      for (int round = 0; ; round++) {
        Run run =
            Run.of(
                arguments[0],
                arguments[3 + round % (arguments.length - 3)],
                arguments[1],
                arguments[2]);
        if (run.status() != 0) {
          throw new IllegalStateException(run.err());
        }
      }
    }
  }

  @Test
  void aReleaseIsWholeOrAbsent() throws Exception {
    Path rules = new ServerFolder(folder).create().folder().resolve("rules");
    assertThat(Run.of("release", "house", "--rules", rules.toString()).status()).isZero();
    Path releases = rules.resolve("house/releases");
    for (int kill = 0; kill < KILLS; kill++) {
      killWhileWriting(releases, "release", "--rules", rules.toString(), "house");
      RuleBook book = RuleBook.load(rules);
      for (String file : names(releases).stream().filter(name -> !name.startsWith(".")).toList()) {
        assertThat(ServerFolder.hit(book.set("house@" + file.replace(".yaml", "")))).isEqualTo(20);
      }
    }
    assertThat(Run.of("release", "house", "--rules", rules.toString()).status()).isZero();
  }

  @Test
  void aConfigIsTheOldOneOrTheNewOne() throws Exception {
    String comments = "# a long config takes longer to write\n".repeat(20_000);
    Path config = new ServerFolder(folder).create().config("use: house\n" + comments);
    for (int kill = 0; kill < KILLS; kill++) {
      killWhileWriting(folder, "use", "--config", config.toString(), "base", "house");
      assertThat(Files.readString(config).replace(comments, "..."))
          .isIn("use: house\n...", "use: base\n...");
    }
  }

  private static void killWhileWriting(Path watched, String... arguments) throws Exception {
    List<String> before = names(watched);
    Stream<String> java = ChildJava.running(Writer.class).stream();
    Process process =
        new ProcessBuilder(Stream.concat(java, Stream.of(arguments)).toList())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      while (names(watched).stream()
          .noneMatch(name -> name.endsWith(".tmp") && !before.contains(name))) {
        assertThat(process.isAlive()).as("the writer runs").isTrue();
        LockSupport.parkNanos(200_000);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
