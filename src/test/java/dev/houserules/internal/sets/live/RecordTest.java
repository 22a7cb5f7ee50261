package dev.houserules.internal.sets.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.ServerFolder;
import dev.houserules.ServerFolder.Combat;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    }
    assertThat(folder.resolve("calls/hit.csv")).hasContent("roll,bonus\n1,\n2,5\n");
  }
}
