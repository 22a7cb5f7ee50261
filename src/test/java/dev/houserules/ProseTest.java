package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
  @ParameterizedTest
  @ValueSource(strings = {"house", "house@1"})
  void topicsAndTitlesOfValuesPassToOverlaysAndReleases(String name, @TempDir Path folder) {
    Sets.write(
        folder.resolve("base/set.yaml"),
        """
        format: 1
        topic: {en: Damage, fr: Dégâts}
        choices: {element: {fire: {en: Fire, fr: Feu}, air: Air, water: }}
        rules:
          hit: {version: 1, formula: 1}
          heal: {version: 1, topic: Healing, formula: 1}
        """);
    Sets.write(
        folder.resolve("house/set.yaml"),
        """
        format: 1
        extends: base
        topic: Other
        choices: {element: {fire: {en: Flame}, air: , water: }}
        overrides:
          hit: {version: 1, formula: 2}
        """);
    assertThat(Run.of("release", "house", "--rules", folder.toString()).err()).isEmpty();

    MergedSet set = Sets.loader(folder).load(name).text();
    assertThat(set.rules().values())
        .extracting(rule -> rule.prose().topic().in("fr"))
        .containsExactly("Dégâts", "Healing");
    assertThat(set.choices().values())
        .singleElement()
        .extracting(choice -> choice.titles())
        .isEqualTo(
            Map.of(
                "fire", new Translations(Map.of("en", "Flame", "fr", "Feu")),
                "air", new Translations(Map.of("", "Air"))));
  }
}
