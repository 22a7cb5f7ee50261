package dev.houserules.internal.front.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseText;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedPartsTest {
  private static final String BASE =
      """
      params: {speed: 2}
      tables: {cost: {rows: {1: 10, 2: 20}}}
      rules:
        build: {version: 3, inputs: {level: int}, formula: "cost[level] / speed"}
        march: {version: 1, params: {speed: 7}, formula: speed}
        grow: {version: 1, inputs: {speed: {type: decimal, default: speed}}, formula: speed * 100}
        loot: {version: 1, inputs: {n: {type: int, default: usual}}, params: {usual: 4}, formula: n}
      """;

  @TempDir Path folder;

  private LoadedSet overlay(String yaml) {
    Sets.of(folder, BASE);
    Sets.write(folder.resolve("house/set.yaml"), "format: 1\nextends: test\n" + yaml);
    return Sets.loader(folder).load("house");
  }

  private static String value(RuleSet set, String rule) {
    return set.evaluate(rule, rule.equals("build") ? Map.of("level", 2) : Map.of()).exact();
  }

  @Test
  void everyRuleReadsTheSetsPartsUnlessItsOwnNameHidesThem() {
    RuleSet set = Sets.of(folder, BASE);
    assertThat(value(set, "build")).isEqualTo("10");
    assertThat(value(set, "march")).isEqualTo("7");
    assertThat(set.explain("build", Map.of("level", 2)).text(Locale.ENGLISH)).contains("speed: 2");
    assertThat(set.describe("build").params()).extracting(p -> p.name()).containsExactly("speed");
  }

  @Test
  void aDefaultFollowsTheParamThatItNames() {
    RuleSet set = Sets.of(folder, BASE);
    RuleSet tuned = set.withParams(Map.of("speed", 5, "loot.usual", 9));
    assertThat(value(set, "grow")).isEqualTo("200");
    assertThat(value(tuned, "grow")).isEqualTo("500");
    assertThat(value(tuned, "loot")).isEqualTo("9");
    assertThat(tuned.evaluate("grow", Map.of("speed", 3)).exact()).isEqualTo("300");
  }

  @Test
  void anOverlayAnswersForTheRulesThatItChangesThroughASharedPart() {
    LoadedSet house = overlay("tables: {cost: {rows: {2: 50}}}");
    assertThat(value(RuleBook.load(folder).set("house"), "build")).isEqualTo("25");
    assertThat(house.rule("build").definition().text().origins())
        .containsExactly(new RuleOrigin("test", 3), new RuleOrigin("house", 1));
    assertThat(house.rule("grow").definition().text().origins()).hasSize(1);
    assertThat(overlay("params: {speed: 2}").rule("build").definition().text().origins())
        .hasSize(1);
  }

  @Test
  void aReleaseHoldsEachSharedPartOnceWithItsOrigin() {
    LoadedSet house = overlay("params: {speed: 4}");
    String text = ReleaseText.of(house, "", LocalDate.EPOCH, "");
    LoadedSet release =
        SetLoader.loadRelease(new SourceFile("1.yaml", text), new CompiledRuleCache());
    assertThat(text).containsOnlyOnce("speed: 4");
    assertThat(release.fingerprint()).isEqualTo(house.fingerprint());
    assertThat(release.rule("build").definition().text().parts().values())
        .extracting(part -> part.origin().label())
        .containsExactly("house v1", "test v3", "test v3");
  }

  @Test
  void aSettingThatCannotReachARuleIsReported() {
    assertThatThrownBy(() -> overlay("params: {sped: 5}"))
        .hasMessageContaining("no rule reads the set-wide param 'sped'")
        .hasMessageContaining("did you mean 'speed'?");
    assertThat(overlay("params: {speed: 5}").warnings())
        .extracting(Problem::message)
        .containsExactly("rule 'march' has its own param 'speed', which this does not change");
    assertThatThrownBy(() -> Sets.of(folder, BASE.replace("default: usual", "default: usal")))
        .hasMessageContaining("did you mean 'usual'?");
  }
}
