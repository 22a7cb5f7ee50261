package dev.houserules.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.ChildJava;
import dev.houserules.Sets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that is a module, and requires nothing but ours. */
class ModulePathIT {
  private static final String LIBRARIES = ".*:(mvel2|snakeyaml|caffeine|asm|fastcsv|jspecify)";
  private static final String RULES =
      """
      format: 1
      choices: {side: [left, right]}
      rules:
        twice: {version: 1, inputs: {x: decimal}, formula: x * 2}
        hit:
          version: 1
          inputs: {roll: int, rate: decimal, side: side, army: list}
          steps:
            large: {repeat: 3, start: 2 ^ 300, next: large + 1}
          formula: >-
            twice(roll * rate) + if(side == 'left', sum(army), 0) + random(1, 1) + floor(sqrt(roll))
            + if(roll > 100, large - 2 ^ 300, 3)
      """;
  private static final String SERVER =
      """
      package game;
      import dev.houserules.*;
      import java.util.*;
      public class Server {
        public enum Side { LEFT, RIGHT }
        public record Fighter(int roll, double rate) {}
        public interface Combat { double hit(Random dice, Fighter one, Side side, List<Integer> army); }
        public static void main(String[] arguments) {
          try (LiveRules live = LiveRules.open(java.nio.file.Path.of("houserules.yaml"))) {
            for (Combat combat : List.of(live.bind(Combat.class), live.current().on(Engine.MVEL).bind(Combat.class))) {
              double total = 0;
              for (int call = 0; call < 200; call++) {
                total += combat.hit(new Random(), new Fighter(4, 1.5), Side.LEFT, List.of(1, 2));
                total += combat.hit(new Random(), new Fighter(400, 1.5), Side.RIGHT, List.of());
                total += live.current().evaluate("twice", Map.of("x", 1)).asDouble();
              }
              System.out.println(total);
            }
            System.out.println(live.current().explain("twice", Map.of("x", 1)).text(Locale.FRENCH).contains("2"));
          }
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theMavenJarRunsWithItsLibraries() throws IOException {
    String libraries =
        NoticesIT.bundled().stream()
            .filter(library -> library.coordinates().matches(LIBRARIES))
            .map(library -> File.pathSeparator + library.jar())
            .collect(Collectors.joining());
    String path = jar(System.getProperty("build.name")) + libraries;
    assertRuns(path, "exports");
    assertRuns(path, "opens");
  }

  @Test
  void theEmbedJarRunsAlone() throws IOException {
    assertRuns(jar("houserules-embed"), "opens");
  }

  private static String jar(String name) {
    return Path.of("target", name + ".jar").toAbsolutePath().toString();
  }

  private void assertRuns(String modules, String access) throws IOException {
    Sets.write(folder.resolve("rules/house/set.yaml"), RULES);
    Sets.write(folder.resolve("houserules.yaml"), "use: house\nrecord: {folder: calls, one_in: 1}");
    Path module =
        Sets.write(
            folder.resolve("module-info.java"),
            "module game { requires dev.houserules; " + access + " game; }");
    Path server = Sets.write(folder.resolve("game/Server.java"), SERVER);
    String classes = folder.resolve("classes").toString();
    String[] options = {
      "-parameters", "-p", modules, "-d", classes, module.toString(), server.toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, options))
        .isZero();

    Process java =
        new ProcessBuilder(
                ChildJava.command(
                    "-p", classes + File.pathSeparator + modules, "-m", "game/game.Server"))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    // 200 times (12 + 3 + 1 + 2 + 3) + (1200 + 1 + 20 + 3) + 2.
    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8).lines())
        .endsWith("249400.0", "249400.0", "true")
        .noneMatch(line -> line.contains("Exception"));
  }
}
