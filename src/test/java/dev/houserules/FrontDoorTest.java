package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.houserules.tools.cli.Run;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands do, done from a server's Java. */
class FrontDoorTest {
  private static final String RULES =
      """
    choices: {side: [attack, defence]}
    rules:
      loot:
        version: 2
        title: {en: Loot, fr: Butin, de: Beute}
        unit: coins
        inputs:
          level: {type: int, min: 1, max: 200, title: {en: Level, fr: Niveau}}
          side: {type: side, default: defence}
        params: {rate: 0.5, doubled: false}
        steps:
          base: level * rate
          unused_here: level * 100
          share: base / 3
        formula: if(doubled, unused_here, if(side == 'attack', 0, share))
        examples: [{given: {level: 6}, expect: 1}]
      die:
        version: 1
        returns: int
        formula: random(1, 1000000)
    """;

  @TempDir Path folder;

  private RuleSet set() {
    return Sets.of(folder, RULES);
  }

  private String command(String... words) {
    return Run.of(
            Stream.concat(Stream.of(words), Stream.of("--rules", folder.toString()))
                .toArray(String[]::new))
        .out()
        .strip();
  }

  @Test
  void anExplanationHoldsTheResultAndTheStepsThatLedToIt() {
    Explanation why = set().explain("loot", Map.of("level", 5));
    assertThat(why.result().exact()).isEqualTo("5/6");
    assertThat(why.steps())
        .extracting(Explanation.Step::name, Explanation.Step::text, Explanation.Step::exact)
        .containsExactly(tuple("base", "2.5", "2.5"), tuple("share", "0.833333333333", "5/6"));
    assertThat(why.text(Locale.CANADA_FRENCH))
        .startsWith("Butin")
        .contains("2,5")
        .isEqualTo(command("eval", "test", "loot", "level=5", "--explain", "--lang", "fr"));
  }

  @Test
  void anotherLanguageGetsItsTitlesAmongEnglishWords() {
    Explanation why = set().explain("loot", Map.of("level", 5));
    assertThat(why.text(Locale.GERMAN))
        .isEqualTo(why.text(Locale.ENGLISH).replace("Loot", "Beute"));
    assertThat(why.text(Locale.ROOT)).isEqualTo(why.toString());
  }

  @Test
  void aSeedGivesTheSameRollEverywhere() {
    // SplittableRandom is SplitMix64 too.
    long output = new SplittableRandom(42).nextLong();
    long face =
        1
            + new BigInteger(Long.toUnsignedString(output))
                .multiply(BigInteger.valueOf(1_000_000))
                .shiftRight(64)
                .longValue();
    RuleSet set = set();
    assertThat(set.evaluate("die", Map.of(), 42L).asLong()).isEqualTo(face);
    assertThat(set.explain("die", Map.of(), 42L).result().asLong()).isEqualTo(face);
    assertThat(command("eval", "test", "die", "--seed", "42")).isEqualTo(Long.toString(face));
    assertThat(set.evaluate("loot", Map.of("level", 6), 42L).asInt()).isEqualTo(1);
    assertThatThrownBy(() -> set.explain("die", Map.of()))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("pass a seed");
  }

  @Test
  void aDescriptionHoldsTitlesInputsParamsResultsAndOrigin() {
    RuleDescription loot = set().describe("loot");
    assertThat(loot.title(Locale.FRENCH)).isEqualTo("Butin");
    assertThat(loot.inputs())
        .extracting(
            input -> input.title(Locale.FRENCH),
            input -> input.type(),
            input -> input.values(),
            input -> input.defaultValue(),
            input -> input.min(),
            input -> input.max())
        .containsExactly(
            tuple(
                "Niveau", "int", List.of(), Optional.empty(), Optional.of("1"), Optional.of("200")),
            tuple(
                "side",
                "side",
                List.of("attack", "defence"),
                Optional.of("defence"),
                Optional.empty(),
                Optional.empty()));
    assertThat(loot.results().get(0).unit(Locale.ENGLISH)).isEqualTo("coins");
    assertThat(loot)
        .hasToString(
            "loot (test v2): inputs [level: int, min 1, max 200, side: side, default defence], params [rate: 0.5, doubled: false], results [loot: decimal]");
    assertThatThrownBy(() -> set().describe("lot"))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("'loot'");
  }

  @Test
  void paramsMakeANewSetAndLeaveTheOld() {
    RuleSet set = set();
    RuleSet tuned = set.withParams(Map.of("loot.rate", 0.1 * 3));
    Map<String, Integer> level = Map.of("level", 10);
    assertThat(tuned.evaluate("loot", level).exact()).isEqualTo("1");
    assertThat(set.evaluate("loot", level).exact()).isEqualTo("5/3");
    assertThat(tuned.withParams(Map.of("loot.rate", "1/7")).evaluate("loot", level).exact())
        .isEqualTo("10/21");
    assertThat(tuned.withParams(Map.of("loot.doubled", true)).evaluate("loot", level).asInt())
        .isEqualTo(1000);
    assertThat(tuned.name()).isEqualTo("test");
    assertThat(tuned.describe("loot").params())
        .extracting(param -> param.value(), param -> param.definedIn())
        .containsExactly(tuple("0.3", "withParams"), tuple("false", "test"));
  }

  @Test
  void aWrongParamIsTheCallersMistake() {
    RuleSet set = set();
    Map.<Map<String, ?>, String>of(
            Map.of("loot.rat", 2),
            "did you mean 'rate'",
            Map.of("lot.rate", 2),
            "did you mean 'loot'",
            Map.of("rate", 2),
            "write loot.rate",
            Map.of("loot.rate", Double.NaN),
            "not a finite number",
            Map.of("loot.rate", List.of(1)),
            "a list")
        .forEach(
            (params, message) ->
                assertThatThrownBy(() -> set.withParams(params))
                    .hasMessageContaining(message)
                    .isInstanceOfSatisfying(
                        RuleException.class,
                        refused -> assertThat(refused.blamesRules()).isFalse()));
  }

  @Test
  void aCheckReportsEachSetAndThrowsForNone() {
    set();
    Sets.write(
        folder.resolve("tuned/set.yaml"),
        "format: 1\nextends: test\noverrides:\n  loot: {version: 1, params: {rate: 1}}\n");
    Sets.write(
        folder.resolve("broken/set.yaml"),
        "format: 1\nrules:\n  f: {version: 1, formula: nothing}\n");
    RuleBook book = RuleBook.load(folder, "my rules");
    CheckReport report = book.check();
    assertThat(report.ok()).isFalse();
    assertThat(report.sets())
        .extracting(
            set -> set.name(),
            set -> set.ok(),
            set -> set.ruleCount(),
            set -> set.examplesPassed(),
            set -> set.examplesChanged().toString())
        .containsExactly(
            tuple("broken", false, Optional.empty(), 0, "[]"),
            tuple("test", true, Optional.of(2), 1, "[]"),
            tuple("tuned", true, Optional.of(2), 0, "[loot level=6: 1 -> 2]"));
    assertThat(report.diagnostics())
        .singleElement()
        .satisfies(
            found -> {
              assertThat(found.file())
                  .contains(Path.of("my rules", "broken", "set.yaml").toString());
              assertThat(found.line()).isEqualTo(3);
            });
    assertThat(book.check("tuned").ok()).isTrue();
    assertThatThrownBy(() -> book.check("absent")).isInstanceOf(RuleException.class);
  }

  @Test
  void aConfigIsCheckedWithItsSets() {
    Sets.of(folder.resolve("rules"), RULES);
    CheckReport report =
        RuleBook.checkConfig(
            Sets.write(folder.resolve("houserules.yaml"), "use: test\nparams: {loot: {rat: 2}}\n"));
    assertThat(report.sets()).extracting(CheckReport.CheckedSet::name).containsExactly("test");
    assertThat(report.diagnostics())
        .singleElement()
        .satisfies(found -> assertThat(found.fix()).contains("'rate'"));
    assertThat(folder).isDirectoryNotContaining("glob:**.last-good");
  }

  @Test
  void aDescriptionNamesEachResult() {
    RuleSet set = RuleBook.load(Path.of("src/test/resources/language")).set("base");
    assertThat(set.describe("results_share_one_roll").results())
        .hasToString(
            "[results_share_one_roll: int, results_share_one_roll.doubled: decimal, results_share_one_roll.other: decimal]");
    assertThat(set.describe("a_raid.survivors").results())
        .extracting(result -> result.name())
        .containsExactly("a_raid.survivors.spear", "a_raid.survivors.axe", "a_raid.survivors.bow");
  }
}
