package dev.houserules.internal.runtime.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.houserules.Engine;
import dev.houserules.LiveRules;
import dev.houserules.Result;
import dev.houserules.Rule;
import dev.houserules.RuleBook;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.sets.release.ReleaseWriter;
import java.io.IOException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs by choice and several results, through a host's interface. */
@SuppressWarnings("ArrayRecordComponent") // As a host declares them.
class BindMechanicsTest {
  private static final String RULES =
      """
      choices: {troop: [spear, axe, bow]}
      rules:
        raid:
          version: 1
          inputs:
            army: {type: int, per: troop, min: 0, default: 0}
            defence: int
          tables:
            strength: {rows: {spear: 10, axe: 40, bow: 25}}
          steps:
            attack: sum(army[t] * strength[t] for t in troop)
          results:
            lost_share: defence / (attack + defence)
            survivors: {per: troop, returns: int, formula: "floor(army[troop] * (1 - lost_share))"}
            present: {per: troop, formula: "army[troop] > 0"}
            odds: attack / defence
        load:
          version: 1
          inputs:
            weight: {type: decimal, per: troop, default: 0.5}
            carried: {type: bool, per: troop, default: true}
          formula: sum(weight[t] for t in troop if carried[t])
        blow:
          version: 1
          returns: int
          formula: random(1, 1000)
          results:
            first: random(1, 1000)
            fixed: {returns: int, formula: 7}
            second: {returns: int, formula: "random(1, 1000)"}
      """;

  /** An attack of 600. */
  private static final int[] ARMY = {20, 10, 0};

  /** Not in the choice's order. */
  enum Troop {
    BOW,
    SPEAR,
    AXE
  }

  record Outcome(int[] survivors, double lostShare) {}

  record Mapped(
      Map<Troop, Long> survivors,
      @Rule("survivors") Map<String, BigInteger> byName,
      boolean[] present,
      Integer survivorsAxe,
      @Rule("survivors.spear") BigInteger spears) {}

  record Left(int axe, double spear) {}

  record Village(int[] army, int defence) {}

  record Blow(int second, int value, int blow) {}

  record Fixed(int fixed) {}

  interface Raids {
    Outcome raid(int[] army, int defence);

    Outcome raid(long[] army, int defence);

    Outcome raid(Integer[] army, int defence);

    Outcome raid(EnumMap<Troop, Integer> army, int defence);

    Outcome raid(Map<String, ? extends Number> army, int defence);

    Outcome raid(ToIntFunction<Troop> army, int defence);

    Outcome raid(int armySpear, int armyAxe, int defence);

    Outcome raid(Village village);

    @Rule("raid")
    Outcome raidByName(ToIntFunction<String> army, int defence);

    @Rule("raid")
    Mapped mapped(int[] army, int defence);

    @Rule("raid.lost_share")
    double lostShare(int[] army, int defence);

    @Rule("raid.survivors")
    long[] survivors(int[] army, int defence);

    @Rule("raid.survivors")
    Left left(int[] army, int defence);

    double load(double[] weight, boolean[] carried);

    double load(int[] weight);

    Blow blow(RandomGenerator dice);

    @Rule("blow")
    Fixed fixed();
  }

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyFormOfAnInputByChoiceGivesTheSameRecord(Engine engine) {
    RuleSet set = Sets.of(folder, RULES).on(engine);
    Raids raids = set.bind(Raids.class);
    Map<Troop, Integer> troops = Map.of(Troop.SPEAR, 20, Troop.AXE, 10);
    Map<String, Integer> named = Map.of("spear", 20, "axe", 10);
    assertThat(
            List.of(
                raids.raid(ARMY, 200),
                raids.raid(new long[] {20, 10, 0}, 200),
                raids.raid(new Integer[] {20, 10, 0}, 200),
                raids.raid(new EnumMap<>(troops), 200),
                raids.raid(named, 200),
                raids.raid(troop -> troops.getOrDefault(troop, 0), 200),
                raids.raidByName(troop -> named.getOrDefault(troop, 0), 200),
                raids.raid(20, 10, 200),
                raids.raid(new Village(ARMY, 200))))
        .allSatisfy(
            outcome -> {
              assertThat(outcome.lostShare()).isEqualTo(0.25);
              assertThat(outcome.survivors()).containsExactly(15, 7, 0);
            });
    assertThat(raids.load(new double[] {0.1, 5, 0.2}, new boolean[] {true, false, true}))
        .isEqualTo(0.3);
    assertThat(set.fallbacks()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void resultsComeAsMapsAsArraysAndOneByOne(Engine engine) {
    Raids raids = Sets.of(folder, RULES).on(engine).bind(Raids.class);
    Mapped mapped = raids.mapped(ARMY, 200);
    assertThat(mapped.survivors())
        .containsExactly(entry(Troop.SPEAR, 15L), entry(Troop.AXE, 7L), entry(Troop.BOW, 0L));
    assertThat(mapped.byName()).hasSize(3).containsEntry("axe", BigInteger.valueOf(7));
    assertThat(mapped.present()).containsExactly(true, true, false);
    assertThat(mapped.survivorsAxe()).isEqualTo(7);
    assertThat(mapped.spears()).isEqualTo(15);
    assertThat(raids.lostShare(ARMY, 200)).isEqualTo(0.25);
    assertThat(raids.survivors(ARMY, 200)).containsExactly(15, 7, 0);
    assertThat(raids.left(ARMY, 200)).isEqualTo(new Left(7, 15));
  }

  @ParameterizedTest
  @EnumSource
  void aRecordHasTheRollThatACallByNameHas(Engine engine) {
    RuleSet set = Sets.of(folder, RULES).on(engine);
    Result all = set.evaluate("blow", Map.of(), 42L);
    assertThat(set.bind(Raids.class).blow(() -> 42L))
        .isEqualTo(new Blow(all.get("second").asInt(), all.asInt(), all.asInt()));
    assertThat(set.bind(Raids.class).fixed()).isEqualTo(new Fixed(7));
  }

  @ParameterizedTest
  @EnumSource
  void aResultThatTheRecordLeavesOutCannotFailTheCall(Engine engine) {
    Raids raids = Sets.of(folder, RULES).on(engine).bind(Raids.class);
    assertThat(raids.raid(ARMY, 0).survivors()).containsExactly(ARMY);
  }

  @Test
  void aProductPast64BitsMakesItsRecordInBytecode() {
    RuleSet set = Sets.of(folder, RULES);
    assertThat(set.bind(Raids.class).left(new int[] {2_000_000_000, 2_000_000_000, 0}, 1))
        .isEqualTo(new Left(1_999_999_999, 1_999_999_999));
    assertThat(set.fallbacks()).isZero();
  }

  @Test
  void bothEnginesRefuseABadCallInTheSameWords() {
    RuleSet set = Sets.of(folder, RULES);
    List<String> refusals = refusals(set.bind(Raids.class));
    assertThat(refusals).isEqualTo(refusals(set.on(Engine.MVEL).bind(Raids.class)));
    assertThat(String.join("\n", refusals))
        .containsSubsequence(
            "army, passed to Raids.raid for input 'army', has length 2, and troop has 3 values",
            "in this order: spear, axe, bow",
            "has length 4",
            "army, passed to Raids.raid for input 'army', is null",
            "village.army(), passed to Raids.raid for input 'army', is null",
            "has the key 'axes', which is not a value of troop",
            "has two keys for axe",
            "has a wrong value for axe: null is not a whole number",
            "has a wrong value for axe: 1.5 is not a whole number",
            "army.axe is -1, and must be at least 0",
            "by zero, in step 'lost_share' of rule 'raid'",
            "is too large for an int, in rule 'raid.survivors.bow'");
  }

  private static List<String> refusals(Raids raids) {
    return Stream.<Runnable>of(
            () -> raids.raid(new int[2], 1),
            () -> raids.raid(new int[4], 1),
            () -> raids.raid((int[]) null, 1),
            () -> raids.raid(new Village(null, 1)),
            () -> raids.raid(Map.of("axes", 1), 1),
            () -> raids.raid(Map.of("axe", 1, "AXE", 2), 1),
            () -> raids.raid(Collections.<String, Integer>singletonMap("axe", null), 1),
            () -> raids.raid(Map.of("axe", 1.5), 1),
            () -> raids.raid(new int[] {0, -1, 0}, 1),
            () -> raids.raid(new int[3], 0),
            () -> raids.raid(new long[] {0, 0, 1L << 32}, 0))
        .map(call -> catchThrowableOfType(RuleException.class, call::run).getMessage())
        .toList();
  }

  enum Siege {
    SPEAR,
    RAM
  }

  record Wrong(int lostShare, int survivors, double odd, Map<Siege, Boolean> present) {}

  record Army(int spear) {}

  record Slip(int[] armys, int defence) {}

  interface Misfits {
    @Rule("raid")
    Wrong record(int[] army, int defence);

    @Rule("raid")
    double several(int army, int defence);

    @Rule("raid.survivors")
    int one(double[] army, int defence);

    @Rule("raid.lost")
    double unknown(int[] army, int defence);

    @Rule("raid.odds")
    double object(Army army, int defence);

    @Rule("raid.odds")
    double twice(int[] army, int armyAxe, int defence);

    @Rule("raid.odds")
    double slip(Slip from);

    @Rule("raid.odds")
    double keys(Map<Integer, Integer> army, int defence);

    Blow blow();
  }

  @Test
  void bindReportsEveryMisfit() {
    assertThatThrownBy(() -> Sets.of(folder, RULES).bind(Misfits.class))
        .hasMessageContainingAll(
            "Wrong.lostShare is a int, but 'raid.lost_share' is a number that may have decimals",
            "Wrong.survivors is a int, but 'raid.survivors' is a whole number for each troop",
            "an int[] or a long[] in the order of troop",
            "rule 'raid' has no result 'odd' for Wrong.odd",
            "Siege has no constant for axe, so a Map would lose its result",
            "it returns double, but rule 'raid' has several results",
            "@Rule(\"raid.lost_share\")",
            "army is a int, but input 'army' is a whole number for each troop",
            "it returns int, but 'raid.survivors' is a whole number for each troop",
            "army is a double[], but",
            "Misfits.unknown: rule 'raid' has no result 'lost'",
            "army is a Army, but",
            "input 'army.axe' is supplied alone, and with the rest of 'army'",
            "from.armys() is close to it",
            "army is a Map<Integer, Integer>, but",
            "Misfits.blow: rule 'blow' rolls dice");
  }

  interface Loads {
    double load(int[] weight);

    double load(double[] weight);

    double load(ToIntFunction<Troop> weight);
  }

  private RuleBook withMods() {
    Sets.of(folder, RULES.replace("sum(army[t] * strength[t] for t in troop)", "sum(army)"));
    for (String added : List.of("ram", "cart")) {
      Sets.write(
          folder.resolve(added + "/set.yaml"),
          "format: 1\nextends: test\nchoices: {troop: [" + added + ", spear, axe, bow]}");
    }
    Sets.write(folder.resolve("both/set.yaml"), "format: 1\nextends: [ram, cart]");
    return RuleBook.load(folder);
  }

  @ParameterizedTest
  @EnumSource
  void aServerWrittenForTheParentLeavesAnOverlaysValuesAtTheirDefaults(Engine engine) {
    Loads loads = withMods().set("ram").on(engine).bind(Loads.class);
    assertThat(loads.load(new int[] {1, 2, 3})).isEqualTo(6.5);
    assertThat(loads.load(new double[] {1, 2, 3})).isEqualTo(6.5);
    assertThat(loads.load(troop -> 2)).isEqualTo(6.5);
    assertThat(loads.load(new int[] {1, 2, 3, 4})).isEqualTo(10);
    assertThatThrownBy(() -> loads.load(new int[2]))
        .hasMessageContaining("in this order: spear, axe, bow, ram");
  }

  @Test
  void aReleaseOfTheOverlayTakesTheSameArrays() {
    withMods();
    ReleaseWriter.create(Sets.loader(folder), "ram", LocalDate.EPOCH, "");
    Loads loads = RuleBook.load(folder).set("ram@1").bind(Loads.class);
    assertThat(loads.load(new double[] {1, 2, 3})).isEqualTo(6.5);
  }

  @Test
  void anArrayThatCouldBeForEitherOfTwoModsIsRefused() {
    Loads loads = withMods().set("both").bind(Loads.class);
    assertThat(loads.load(new double[] {1, 2, 3})).isEqualTo(7);
    assertThatThrownBy(() -> loads.load(new double[4])).hasMessageContaining("has length 4");
  }

  interface Wide {
    @Rule("f.doubled")
    long[] doubled(long[] each);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 500})
  void aChoiceOfMoreValuesThanAMethodHasParametersBinds(int size) {
    String values =
        IntStream.range(0, size).mapToObj(i -> "v" + i).collect(Collectors.joining(", "));
    RuleSet set =
        Sets.of(
            folder,
            """
            choices: {kind: [%s]}
            rules:
              f:
                version: 1
                inputs: {each: {type: int, per: kind}}
                results: {doubled: {per: kind, returns: int, formula: "2 * each[kind]"}}
            """
                .formatted(values));
    assertThat(set.bind(Wide.class).doubled(IntStream.range(0, size).asLongStream().toArray()))
        .containsExactly(IntStream.range(0, size).mapToLong(i -> 2L * i).toArray());
  }

  interface OneRaid {
    Outcome raid(int[] army, int defence);
  }

  @Test
  void aRecordFollowsReloadsAndOneThatDropsItsResultIsRefused() {
    Sets.of(folder, RULES);
    try (LiveRules live =
        LiveRules.open(Map.of("rules", folder.toString(), "use", "test", "watch", "false"))) {
      OneRaid raids = live.bind(OneRaid.class);
      Sets.of(folder, RULES.replace("axe: 40", "axe: 60"));
      live.reload();
      assertThat(raids.raid(ARMY, 200).lostShare()).isEqualTo(0.2);
      Sets.of(folder, RULES.replace("survivors:", "living:"));
      assertThat(live.reload().toString()).contains("no result 'survivors' for Outcome.survivors");
      assertThat(raids.raid(ARMY, 200).survivors()).containsExactly(16, 8, 0);
    }
  }

  @Test
  void aRecordingHasAColumnForEachValue(@TempDir Path recordings) throws IOException {
    Sets.of(folder, RULES);
    Map<String, String> config = new HashMap<>(Map.of("rules", folder.toString(), "use", "test"));
    config.putAll(Map.of("record.folder", recordings.toString(), "record.one_in", "1"));
    try (LiveRules live = LiveRules.open(config)) {
      Raids raids = live.bind(Raids.class);
      raids.raid(Map.of("axe", 4), 9);
      raids.lostShare(ARMY, 200);
      assertThatThrownBy(() -> raids.raid(new int[1], 5)).isInstanceOf(RuleException.class);
    }
    assertThat(Files.readAllLines(recordings.resolve("raid.csv")))
        .containsExactly("army.spear,army.axe,army.bow,defence", "0,4,0,9", "20,10,0,200");
  }

  @Test
  void aRecordOfAnotherClassLoaderIsMadeThere() throws Exception {
    URL tests = Outcome.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader plugin = new URLClassLoader(new URL[] {tests}, null)) {
      Class<?> type = plugin.loadClass(OneRaid.class.getName());
      Method raid = type.getMethod("raid", int[].class, int.class);
      raid.setAccessible(true);
      Object outcome = raid.invoke(Sets.of(folder, RULES).bind(type), ARMY, 200);
      assertThat(outcome.getClass().getClassLoader()).isSameAs(plugin);
      assertThat(outcome.toString()).endsWith("lostShare=0.25]");
    }
  }
}
