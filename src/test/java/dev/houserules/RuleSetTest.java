package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RuleSetTest {
  enum Element {
    FIRE
  }

  @TempDir Path folder;

  private final RuleSet house = Sets.SHIPPED.set("dofus/house");

  @Test
  void aResultNamesTheSetThatDefinedItsRule() {
    Result inherited = house.evaluate("raw_damage", Map.of("roll", 30, "stat", 200));
    Result overridden = house.evaluate("action_points", Map.of("total", 14));
    assertThat(
            List.of(
                inherited.set(), inherited.definedIn(), inherited.version(), inherited.asLong()))
        .containsExactly("dofus/house", "dofus/official", 1, 90L);
    assertThat(List.of(overridden.definedIn(), overridden.text()))
        .containsExactly("dofus/house", "12");
  }

  @Test
  void inputsMayBeAnyOfJavasUsualTypes() {
    RuleSet set = Sets.formula(folder, "x: decimal", "x * 100");
    for (Object value : List.of(1.15, 1.15f, new BigDecimal("1.15"), "1.15", "1,15")) {
      assertThat(set.evaluate("f", Map.of("x", value)).asInt()).isEqualTo(115);
    }
    assertThat(
            house
                .evaluate(
                    "element_stat", Map.of("element", Element.FIRE, "intelligence", BigInteger.TEN))
                .asInt())
        .isEqualTo(10);
  }

  @Test
  void anInputThatIsNullOrOfTheWrongKindIsRefusedNotDefaulted() {
    RuleSet set = Sets.formula(folder, "a: {type: int, default: 1}", "a");
    for (Object value : new Object[] {null, 1.5, true, Double.NaN, List.of(1), Element.FIRE}) {
      assertThatThrownBy(() -> set.evaluate("f", Collections.singletonMap("a", value)))
          .isInstanceOf(RuleException.class)
          .hasMessageContaining("input 'a' of rule 'f'");
    }
  }

  @Test
  void aConversionNeverCutsOrWraps() {
    RuleSet set = Sets.formula(folder, "x: decimal", "x");
    assertThatThrownBy(set.evaluate("f", Map.of("x", 2.5))::asLong)
        .hasMessageContaining("2.5, is not a whole number");
    assertThatThrownBy(set.evaluate("f", Map.of("x", 3e9))::asInt)
        .hasMessageContaining("too large for an int");
    assertThatThrownBy(set.evaluate("f", Map.of("x", 1e19))::asLong)
        .hasMessageContaining("too large for a long");
    assertThatThrownBy(set.evaluate("f", Map.of("x", "1e400"))::asDouble)
        .hasMessageContaining("too large for a double");
    assertThatThrownBy(set.evaluate("f", Map.of("x", 1))::asBoolean)
        .hasMessageContaining("not true or false");
  }

  @Test
  void anOverflowIsAnsweredByMvelAndCounted() {
    RuleSet set = Sets.formula(folder, "a: int", "a * a").on(Engine.BYTECODE);
    assertThat(set.evaluate("f", Map.of("a", 3)).asInt()).isEqualTo(9);
    assertThat(set.fallbacks()).isZero();
    assertThat(set.evaluate("f", Map.of("a", 1L << 32)).asBigInteger())
        .isEqualTo(BigInteger.TWO.pow(64));
    assertThat(set.fallbacks()).isOne();
  }

  @Test
  void aCallWithDiceTakesOneLongAndAnyOtherTakesNone() {
    SplittableRandom used = new SplittableRandom(1);
    SplittableRandom counted = new SplittableRandom(1);
    house.evaluate(
        "points_removed",
        Map.of("attempts", 5, "points_left", 6, "points_max", 6, "wisdom", 200, "dodge", 100),
        used);
    house.evaluate("raw_damage", Map.of("roll", 1), used);
    counted.nextLong();
    assertThat(used.nextLong()).isEqualTo(counted.nextLong());
    assertThatThrownBy(() -> house.evaluate("spell_damage", Map.of("min_roll", 1, "max_roll", 6)))
        .hasMessageContaining("pass a RandomGenerator");
  }

  /** Not on one of JUnit's threads, whose busy pool would then run the stream. */
  @ParameterizedTest
  @EnumSource
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void threadsShareASetFromItsFirstCall(Engine engine) {
    RuleSet set =
        Sets.formula(folder, "a: int", "if(a % 2 == 0, floor(a / 2), 3 * a + 1)").on(engine);
    assertThat(
            IntStream.range(0, 50_000)
                .parallel()
                .filter(
                    a ->
                        set.evaluate("f", Map.of("a", a)).asInt()
                            != (a % 2 == 0 ? a / 2 : 3 * a + 1)))
        .isEmpty();
  }

  @Test
  void aBrokenSetStopsOnlyThoseThatExtendIt() {
    Sets.write(
        folder.resolve("broken/set.yaml"),
        "format: 1\nrules:\n  f: {version: 1, formula: a + b}\n");
    Sets.write(folder.resolve("child/set.yaml"), "format: 1\nextends: broken\n");
    assertThat(Sets.formula(folder, "", "1").evaluate("f", Map.of()).asInt()).isOne();
    RuleException failure =
        catchThrowableOfType(RuleException.class, () -> RuleBook.load(folder).set("child"));
    assertThat(failure.diagnostics())
        .extracting(Diagnostic::line, Diagnostic::column)
        .hasToString("[(3, 28), (3, 32)]");
  }

  @Test
  void aFingerprintFollowsMeaningAlone() {
    String rules =
        "rules:\n  f: {version: 1, params: {p: 2}, steps: {s: p + 1, t: g()}, formula: s * t}\n  g: {version: 1, formula: 5}\n";
    String restyled =
        "rules: # reordered\n  g: {version: 2, title: Five, formula: (5.0)}\n  f: {version: 1, steps: {t: g( ), s: p+1}, params: {p: 02}, formula: s × t}\n";
    String original = fingerprint(rules);
    assertThat(fingerprint(restyled)).isEqualTo(original);
    assertThat(fingerprint(rules.replace("p: 2", "p: 3"))).isNotEqualTo(original);
    assertThat(fingerprint(rules.replace("formula: 5", "formula: 6"))).isNotEqualTo(original);
    // Users store fingerprints: this one may never change.
    assertThat(original).isEqualTo("712f372317173251ce34ed433792756a");
  }

  @Test
  void setsThatShareCompiledCodeEachReportTheirOwnLine() {
    String rule = "rules:\n  f: {version: 1, inputs: {a: int}, formula: 1 / a}\n";
    Sets.write(folder.resolve("one/set.yaml"), "format: 1\n" + rule);
    Sets.write(folder.resolve("two/set.yaml"), "format: 1\n\n\n" + rule);
    RuleBook book = RuleBook.load(folder);
    assertThatThrownBy(() -> book.set("one").evaluate("f", Map.of("a", 0)))
        .hasMessageContaining("set.yaml:3:");
    assertThatThrownBy(() -> book.set("two").evaluate("f", Map.of("a", 0)))
        .hasMessageContaining("set.yaml:5:");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "windows-1252, false"
  })
  void aFileFromNotepadReadsAsACleanOne(String charset, boolean mark) throws IOException {
    Sets.write(folder.resolve("test/set.yaml"), "format: 1\n");
    String text =
        (mark ? "\ufeff" : "")
            + "---\r\nrules:\r\n  dégâts:\r\n    version: 1\r\n    formula: 2 × 3\r\n";
    Files.writeString(folder.resolve("test/A.YML"), text, Charset.forName(charset));
    for (String leftover : List.of("a.yaml~", ".a.yaml.swp", "._a.yaml", "#a.yaml#")) {
      Sets.write(folder.resolve("test").resolve(leftover), "\0 not yaml");
    }
    assertThat(RuleBook.load(folder).set("test").evaluate("de\u0301ga\u0302ts", Map.of()).asInt())
        .isEqualTo(6);
  }

  private String fingerprint(String yaml) {
    return Sets.of(folder, yaml).evaluate("f", Map.of()).fingerprint();
  }
}
