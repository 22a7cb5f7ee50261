package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual's pages for real servers, with stand-ins for those servers' types. */
class ServerPagesTest {
  @TempDir Path folder;

  @Test
  void theAraknemuPageBindsItsStatsAndGivesItsNumbers() throws Exception {
    String standIns =
        """
        @interface NonNegative {}
        enum Race { NO_CLASS, ENUTROF, SACRIEUR }
        enum Stat { STRENGTH, WISDOM, LUCK, AGILITY, INTELLIGENCE, CRITICAL_BONUS, FAIL_MALUS }
        interface Characteristics { int get(Stat stat); }
        """;
    String calls =
        """
        Characteristics stats = stat -> stat == Stat.CRITICAL_BONUS ? 5 : stat == Stat.FAIL_MALUS ? 15 : 100;
        return List.of(
            rules.criticalRate(50, stats),
            rules.criticalFailureChance(40, stats),
            rules.flatReduction(20, 300, stats),
            rules.escapeChance(stats, 50),
            rules.tackleApLoss(8, stats, stat -> 150),
            rules.initiative(Race.SACRIEUR, 800, 400, 0, stats),
            rules.prospecting(Race.ENUTROF, 0, stats),
            rules.combatXp(100, new int[] {100}, 60, 1000, stats));
        """;
    assertThat(follow("araknemu", "config.ini", standIns, calls))
        .isEqualTo(List.of(28, 4.0, 60, 87.5, 6, 250, 130, 5200L));
  }

  @Test
  void theStarLocoPageBindsItsStatsAndMatchesFloats() throws Exception {
    String standIns =
        """
        class Constant {
          static final int STATS_ADD_AGIL = 1, STATS_ADD_INTE = 2, STATS_ADD_SOIN = 3;
        }
        record Stats(int... totals) {
          public int get(int id) { return 0; }
          public int getEffect(int id) { return totals[id - 1]; }
        }
        """;
    String calls =
        """
        int inexact = 0, wrong = 0;
        for (int roll = 1; roll <= 50; roll++) {
          for (int stat = 0; stat <= 1000; stat++) {
            float hit = roll * ((100f + stat) / 100);
            int taken = Math.max((int) (hit - (int) (hit / 100 * 30) - 5), 0);
            inexact += (int) hit == roll * (100 + stat) / 100 ? 0 : 1;
            wrong += hit == (float) rules.floatDamage(roll, stat, 0, 0, 1) ? 0 : 1;
            wrong += taken == rules.floatDamageTaken(hit, 30, 5, 0) ? 0 : 1;
          }
        }
        Stats stats = new Stats(100, 150, 10);
        return List.of(inexact, wrong, rules.heal(20, stats), rules.tackleEscape(stats, new Stats(50)));
        """;
    assertThat(follow("starloco", "game.config.properties", standIns, calls))
        .isEqualTo(List.of(55, 0, 60, 87));
  }

  /** Saves the page's files, compiles its Java, and gives what the calls return. */
  private Object follow(String server, String configName, String standIns, String calls)
      throws Exception {
    String page = Files.readString(Path.of("docs", server + ".md"));
    copyShippedRules();
    if (page.contains("```yaml")) {
      Sets.write(folder.resolve("rules/dofus/" + server + "/set.yaml"), blocks(page, "yaml"));
    }
    Path config = Sets.write(folder.resolve(configName), blocks(page, "ini|properties"));
    String source =
        """
        import dev.houserules.*;
        import java.nio.file.Path;
        import java.util.List;
        %s
        %s
        public class Trial {
          public static Object run() {
            try (LiveRules live = HouseRules.LIVE) {
              var rules = HouseRules.RULES;
              %s
            }
          }
        }
        """
            .formatted(
                standIns,
                blocks(page, "java")
                    .replaceAll("(?m)^public ", "")
                    .replace(configName, config.toString().replace('\\', '/')),
                calls);
    Path file = Sets.write(folder.resolve("Trial.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String library =
        Path.of(Keys.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    errors,
                    "-parameters",
                    "-proc:none",
                    "-cp",
                    library,
                    file.toString()))
        .as("%s", errors)
        .isZero();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      return loader.loadClass("Trial").getMethod("run").invoke(null);
    }
  }

  private void copyShippedRules() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("rules/dofus"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Sets.write(folder.resolve(file), Files.readString(file));
      }
    }
  }

  private static String blocks(String page, String languages) {
    return Pattern.compile("```(?:" + languages + ")\n(.*?)```", Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }
}
