package dev.houserules.internal.sets.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.ChildJava;
import dev.houserules.LiveRules;
import dev.houserules.ServerFolder;
import dev.houserules.ServerFolder.Combat;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordTest {
  private static final String EVERY_CALL = "use: house\nrecord: {folder: calls, one_in: 1}";

  @TempDir Path folder;

  interface Experience {
    int combatXp(int level, int wisdom, int[] winnerLevels, int monsterLevels, int monsterXp);
  }

  @Test
  void callsOfEveryKindAreRecordedAsCasesThatReplay() throws IOException {
    try (LiveRules live =
        new ServerFolder(folder)
            .open(
                "rules: "
                    + Path.of("rules").toAbsolutePath()
                    + "\n"
                    + EVERY_CALL.replace("house", "dofus/house"))) {
      int[] levels = {100};
      live.bind(Experience.class).combatXp(100, 100, levels, 60, 1000);
      levels[0] = 1;
      live.current()
          .evaluate(
              "combat_xp",
              Map.of(
                  "level",
                  10,
                  "wisdom",
                  0,
                  "winner_levels",
                  List.of(10, 10),
                  "monster_levels",
                  20,
                  "monster_xp",
                  200,
                  "stars",
                  95));
    }
    Path file = folder.resolve("calls/combat_xp.csv");
    assertThat(Run.of("eval", "dofus/house", "combat_xp", "--csv", file.toString()).out().lines())
        .containsExactly(
            "level,wisdom,winner_levels,monster_levels,monster_xp,stars,challenges,conquest,result",
            "100,100,[100],60,1000,,,,2750",
            "10,0,[10 10],20,200,95,,,620");
  }

  @Test
  void inputsByChoiceAndCallsToOneResultGoInTheRulesFile() {
    String rules = Path.of("src/test/resources/language").toAbsolutePath().toString();
    String config = "rules: " + rules + "\n" + EVERY_CALL.replace("house", "base");
    try (LiveRules live = new ServerFolder(folder).open(config)) {
      live.current().evaluate("a_raid", Map.of("army", Map.of("AXE", 10), "defence", 400));
    }
    // A second run, so that its row is added to a file that is already there.
    try (LiveRules live = new ServerFolder(folder).open(config)) {
      live.current()
          .evaluate("a_raid.lost_share", Map.of("army", new int[] {1, 2, 3}, "defence", 0));
    }
    Path file = folder.resolve("calls/a_raid.csv");
    assertThat(file.getParent()).isDirectoryNotContaining("glob:**.bak");
    assertThat(file).hasContent("army.spear,army.axe,army.bow,defence\n,10,,400\n1,2,3,0\n");
    Run replay =
        Run.of(
            "compare",
            "base",
            "base",
            "a_raid.lost_share",
            "--csv",
            file.toString(),
            "--format",
            "csv",
            "--rules",
            rules);
    assertThat(replay.out().lines()).endsWith(",10,,400,0.5,0.5,0,,", "1,2,3,0,0,0,0,,");
  }

  @Test
  void aChoicesValueMayBeAnyText() {
    ServerFolder server = new ServerFolder(folder);
    server.write(
        "rules/house/set.yaml",
        """
        format: 1
        choices: {unit: [heavy horse, 'ram, "oak"', 3]}
        rules:
          size:
            version: 1
            inputs: {army: {type: int, per: unit}}
            formula: sum(army[u] for u in unit)
        """);
    for (int run = 1; run <= 2; run++) {
      try (LiveRules live = server.open(EVERY_CALL)) {
        live.current().evaluate("size", Map.of("army", new int[] {run, 10, 100}));
      }
    }
    String rules = folder.resolve("rules").toString();
    String file = folder.resolve("calls/size.csv").toString();
    assertThat(Run.of("eval", "house", "size", "--csv", file, "--rules", rules).out().lines())
        .containsExactly(
            "army.heavy horse,\"army.ram, \"\"oak\"\"\",army.3,result",
            "1,10,100,111",
            "2,10,100,112");
  }

  @Test
  void aFullFileKeepsItsNewestRows() throws IOException {
    try (LiveRules live =
        new ServerFolder(folder).create().open(EVERY_CALL.replace("}", ", max_kb: 1}"))) {
      for (int roll = 0; roll < 5000; roll++) {
        live.bind(Combat.class).hit(roll);
      }
    }
    assertThat(Files.size(folder.resolve("calls/hit.csv"))).isLessThanOrEqualTo(1024);
    assertThat(Files.readAllLines(folder.resolve("calls/hit.csv")))
        .startsWith("roll,bonus")
        .endsWith("4998,", "4999,");
  }

  @Test
  void aFileFromAnEarlierRunGainsColumnsAndLosesOnlyAHalfWrittenRow() {
    ServerFolder server = new ServerFolder(folder).create();
    Path file = server.write("calls/hit.csv", "roll\n7\n12");
    try (LiveRules live = server.open(EVERY_CALL)) {
      live.current().evaluate("hit", Map.of("roll", 1, "bonus", 2));
    }
    assertThat(file).hasContent("roll,bonus\n7,\n1,2\n");
  }

  @Test
  void aFolderThatCannotBeWrittenFailsNoCall() {
    ServerFolder server = new ServerFolder(folder).create();
    server.write("calls", "a file where the folder should be");
    try (LiveRules live = server.open(EVERY_CALL)) {
      assertThat(live.bind(Combat.class).hit(2)).isEqualTo(40);
    }
  }

  @Test
  void aFileThatIsNoRecordingIsKeptAsItIs() throws IOException {
    ServerFolder server = new ServerFolder(folder).create();
    Path file = server.write("calls/hit.csv", "roll;note\n1;mine");
    try (LiveRules live = server.open(EVERY_CALL)) {
      live.bind(Combat.class).hit(7);
    }
    assertThat(file).hasContent("roll,bonus\n7,\n");
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files.filter(each -> !each.equals(file)).findFirst().orElseThrow())
          .hasContent("roll;note\n1;mine");
    }
  }

  @Test
  void aRuleThatCannotBeRecordedCostsNoOtherItsRows() throws IOException {
    ServerFolder server = new ServerFolder(folder).create();
    server.write(
        "rules/base/set.yaml",
        ServerFolder.BASE + "  miss: {version: 1, inputs: {roll: int}, formula: roll}\n");
    Files.createDirectories(folder.resolve("calls/miss.csv"));
    try (LiveRules live = server.open(EVERY_CALL)) {
      live.current().evaluate("miss", Map.of("roll", 1));
      live.current().evaluate("hit", Map.of("roll", 2));
    }
    assertThat(folder.resolve("calls/hit.csv")).hasContent("roll,bonus\n2,\n");
  }

  /** Records in three runs: to a new file, to the end of it, and over one that is no recording. */
  static final class AccentedServer {
    public static void main(String[] arguments) throws IOException {
      Path config = FileNames.path("réglages.yaml");
      Path calls = FileNames.path("calls/dégâts.csv");
      Files.writeString(config, EVERY_CALL);
      for (int run = 1; run <= 3; run++) {
        try (LiveRules live = LiveRules.open(config)) {
          live.current().evaluate("dégâts", Map.of("jet", run));
        }
        System.out.println(Files.readAllLines(calls));
        if (run == 2) {
          Files.writeString(calls, "jet;note");
        }
      }
      try (Stream<Path> files = Files.list(calls.getParent())) {
        System.out.println(
            files
                .map(FileNames::text)
                .filter(name -> name.matches("calls/dégâts.csv.\\d+.bak"))
                .count());
      }
      System.out.println(Files.exists(FileNames.path("réglages.yaml.last-good")));
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void accentedNamesAreRecordedUnderTheCLocale() throws IOException {
    new ServerFolder(folder)
        .write(
            "rules/house/set.yaml",
            "format: 1\nrules:\n  dégâts: {version: 1, inputs: {jet: int}, formula: jet}\n");
    ProcessBuilder server =
        new ProcessBuilder(ChildJava.running(AccentedServer.class))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    server.environment().put("LC_ALL", "C");
    assertThat(server.start().inputReader().lines())
        .containsExactly("[jet, 1]", "[jet, 1, 2]", "[jet, 3]", "1", "true");
  }

  interface Player {
    int bonus() throws IOException;
  }

  interface Hits {
    int hit(int roll, Player player);
  }

  @Test
  void anUnreadAccessorThatFailsCostsOnlyItsCell() {
    ServerFolder server = new ServerFolder(folder).create();
    server.write("rules/base/set.yaml", ServerFolder.BASE.replace(" + bonus", ""));
    try (LiveRules live = server.open(EVERY_CALL)) {
      assertThat(
              live.bind(Hits.class)
                  .hit(
                      1,
                      () -> {
                        throw new IOException("offline");
                      }))
          .isEqualTo(20);
      live.bind(Hits.class).hit(2, () -> 5);
      live.bind(Hits.class)
          .hit(
              3,
              () -> {
                throw new NoClassDefFoundError("a plugin that is gone");
              });
    }
    assertThat(folder.resolve("calls/hit.csv")).hasContent("roll,bonus\n1,\n2,5\n3,\n");
  }
}
