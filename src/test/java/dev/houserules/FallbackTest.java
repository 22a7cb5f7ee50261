package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Filter;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
class FallbackTest {
  private static final String OFFICIAL =
      """
      format: 1
      choices: {unit: [spear, axe]}
      rules:
        hit:
          version: 1
          returns: int
          inputs: {roll: {type: int, min: 0}, armour: {type: int, default: 0}}
          params: {rate: 1, divisor: 1}
          formula: floor((100 + roll - armour) * rate / divisor)
        die: {version: 1, returns: int, inputs: {roll: int}, formula: "random(1, 1000000)"}
        raid:
          version: 1
          returns: int
          inputs: {army: {type: int, per: unit, default: 0}}
          formula: 1
          results: {size: {returns: int, formula: "sum(army[u] for u in unit)"}}
        old: {version: 1, formula: 7}
      """;
  private static final String HOUSE =
      """
      format: 1
      choices: {unit: [axe, spear, dragon]}
      rules:
        hit:
          version: 1
          returns: int
          inputs: {roll: {type: int, min: 0, max: 50}, fame: {type: int, default: 0}}
          params: {rate: 1, divisor: 1, luck: 0}
          formula: floor(60 * rate / roll / divisor) + fame + luck
        die:
          version: 1
          returns: int
          inputs: {roll: int}
          formula: floor(random(1, 6) / roll)
        raid:
          version: 1
          returns: int
          inputs: {army: {type: int, per: unit, default: 0}}
          formula: 2
          results: {size: {returns: int, formula: "floor(10 / army['spear'])"}}
        own: {version: 1, inputs: {n: int}, formula: 1 / n}
      """;

  public record Blow(int roll, int armour) {}

  public record Raid(int size) {}

  public interface Combat {
    int hit(Blow blow);

    int hit(int roll, long fame);

    int hit(int roll, @Keys("fame=renown") Map<String, Integer> stats);

    int die(int roll, RandomGenerator dice);

    Raid raid(Map<String, Integer> army);

    double own(int n);
  }

  @TempDir Path folder;
  private LiveRules live;

  private Combat open(String more) {
    ServerFolder server = new ServerFolder(folder);
    server.write("rules/official/set.yaml", OFFICIAL);
    server.write("rules/house/set.yaml", HOUSE);
    live = server.open("use: house\nfallback: official\n" + more);
    return live.bind(Combat.class);
  }

  @AfterEach
  void close() {
    live.close();
  }

  private Result call(String rule, Map<String, ?> inputs) {
    return live.current().evaluate(rule, inputs);
  }

  @Test
  void eachAnswerIsCountedAndEachPlaceIsLoggedOnceUntilAReload() {
    Combat combat = open("");
    List<String> logged = new CopyOnWriteArrayList<>();
    Logger logger = Logger.getLogger("dev.houserules");
    Level level = logger.getLevel();
    Filter filter = logger.getFilter();
    logger.setLevel(Level.WARNING);
    logger.setFilter(
        record -> record.getMessage().contains("the fallback") && !logged.add(record.getMessage()));
    try {
      assertThat(combat.hit(6, 0)).isEqualTo(10);
      assertThat(live.fallbackAnswers()).isZero();
      assertThat(combat.hit(0, 0)).isEqualTo(100);
      Result byName = call("hit", Map.of("roll", 0));
      assertThat(byName.set() + " " + byName.text()).isEqualTo("official 100");
      assertThat(live.current().explain("hit", Map.of("roll", 0)).result().asInt()).isEqualTo(100);
      assertThat(live.fallbackAnswers()).isEqualTo(3);
      assertThat(logged)
          .singleElement()
          .asString()
          .contains("set.yaml:9:", "division by zero", "the fallback, official, answers");
      assertThat(live.command("status")).contains("calls answered: 3", "set.yaml:9:");
      live.reload();
      combat.hit(0, 0);
      assertThat(logged).hasSize(2);
    } finally {
      logger.setLevel(level);
      logger.setFilter(filter);
    }
  }

  @Test
  void theFallbackReadsItsOwnInputsAndIsSparedThoseThatItLacks() {
    Combat combat = open("");
    assertThat(combat.hit(new Blow(0, 30))).isEqualTo(70);
    assertThat(combat.hit(0, 5)).isEqualTo(100);
    assertThat(combat.hit(0, Map.of("renown", 5, "armour", 30))).isEqualTo(70);
    assertThat(call("hit", Map.of("roll", 0, "fame", 5)).asInt()).isEqualTo(100);
  }

  @Test
  void itAnswersARangeThatWasNarrowedAResultTooLargeAndARuleThatWasRemoved() {
    Combat combat = open("");
    assertThat(combat.hit(51, 0)).isEqualTo(151);
    assertThat(combat.hit(1, Integer.MAX_VALUE)).isEqualTo(101);
    assertThat(call("old", Map.of()).asInt()).isEqualTo(7);
  }

  @Test
  void aCallersOwnMistakeIsStillThrown() {
    Combat combat = open("");
    for (Runnable wrong :
        List.<Runnable>of(
            () -> combat.hit(-1, 0),
            () -> combat.hit(null),
            () -> call("hit", Map.of("roll", 0, "fmae", 5)),
            () -> call("hit", Map.of("roll", 0, "fame", "much")),
            () -> call("hti", Map.of()),
            () -> call("die", Map.of("roll", 1)))) {
      assertThatThrownBy(wrong::run)
          .isInstanceOfSatisfying(
              RuleException.class, thrown -> assertThat(thrown.blamesRules()).isFalse())
          .hasMessageNotContaining("fallback");
    }
    assertThat(live.fallbackAnswers()).isZero();
  }

  @Test
  void whereTheFallbackFailsTooTheFirstErrorIsThrownAndSaysSo() {
    Combat combat = open("");
    for (Runnable failing :
        List.<Runnable>of(() -> combat.own(0), () -> call("own", Map.of("n", 0)))) {
      assertThatThrownBy(failing::run)
          .isInstanceOf(RuleException.class)
          .hasMessageContainingAll(
              "error: division by zero", "official, cannot answer either", "has no rule 'own'");
    }
  }

  @Test
  void aCallTakesOneSeedWhicheverSetAnswers() {
    Combat combat = open("");
    RuleSet official = RuleBook.load(folder.resolve("rules")).set("official");
    Map<String, Integer> zero = Map.of("roll", 0);
    SplittableRandom dice = new SplittableRandom(1);
    SplittableRandom twin = new SplittableRandom(1);
    for (int i = 0; i < 2; i++) {
      assertThat(combat.die(0, dice)).isEqualTo(official.evaluate("die", zero, twin).asInt());
      assertThat(live.current().evaluate("die", zero, dice).asInt())
          .isEqualTo(official.evaluate("die", zero, twin).asInt());
    }
  }

  @Test
  void aResultFallsBackTooButNoUnitIsLostOnTheWay() {
    Combat combat = open("");
    assertThat(combat.raid(Map.of("axe", 4))).isEqualTo(new Raid(4));
    assertThat(call("raid", Map.of("army.axe", 4)).get("size").asInt()).isEqualTo(4);
    assertThatThrownBy(() -> combat.raid(Map.of("dragon", 4)))
        .hasMessageContaining("division by zero");
    assertThatThrownBy(() -> call("raid", Map.of("army.dragon", 4)).get("size"))
        .hasMessageContaining("division by zero");
  }

  @Test
  void theFallbackTakesTheParamsThatItHasUnlessTheyAreTheFault() {
    assertThat(open("params: {hit: {rate: 3, luck: 1}}").hit(0, 0)).isEqualTo(300);
    live.close();
    assertThat(open("params: {hit: {divisor: 0}}").hit(5, 0)).isEqualTo(105);
  }

  @Test
  void aCallIsRecordedOnce() throws IOException {
    open("record: {folder: calls, one_in: 1}").hit(0, 5);
    call("hit", Map.of("roll", 0));
    live.close();
    assertThat(Files.readAllLines(folder.resolve("calls/hit.csv")))
        .containsExactly("roll,fame", "0,5", "0,");
  }

  @Test
  void anAdminsTrialShowsTheFaultAndIsNotCounted() {
    open("");
    assertThat(live.command("explain hit roll=0")).contains("division by zero", "= 100");
    assertThat(live.fallbackAnswers()).isZero();
  }
}
