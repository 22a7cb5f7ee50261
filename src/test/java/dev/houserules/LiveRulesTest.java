package dev.houserules;

import static dev.houserules.ServerFolder.hit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.ServerFolder.Combat;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveRulesTest {
  private ServerFolder server;

  @BeforeEach
  void create(@TempDir Path folder) {
    server = new ServerFolder(folder).create();
  }

  @Test
  void aBindingFollowsEachSwapAndAPinnedSetDoesNot() {
    try (LiveRules live = server.open("use: house")) {
      Combat combat = live.bind(Combat.class);
      RuleSet fight = live.current();
      server.setPower(30);
      assertThat(live.reload().applied()).isTrue();
      assertThat(List.of(combat.hit(1), fight.bind(Combat.class).hit(1), hit(live.current())))
          .containsExactly(30, 20, 30);
      assertThat(live.bind(Combat.class)).isSameAs(combat);
    }
  }

  @Test
  void aRemovedValueDoesNotSurviveAReload() {
    try (LiveRules live = server.open("use: house\nparams: {hit: {power: 99}}")) {
      assertThat(hit(live.current())).isEqualTo(99);
      assertThat(live.current().name()).isEqualTo("house");
      server.config("use: house");
      assertThat(hit(live.reload().set())).isEqualTo(20);
      server.write("rules/house/set.yaml", "format: 1\nextends: base\n");
      assertThat(hit(live.reload().set())).isEqualTo(10);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rules/house/set.yaml | power: 20 | powr: 20 | did you mean 'power'?",
        "rules/house/set.yaml | 20}} | 20} | cannot finish",
        "rules/base/set.yaml | roll * power | roll + power | expects 10, but gets 11",
        "rules/base/set.yaml | returns: int | returns: decimal | cannot bind Combat.hit",
        "houserules.yaml | house | hous | did you mean 'house'?",
        "houserules.yaml | use | usse | unknown key 'usse'"
      })
  void aBadEditIsRefusedAndLeftAsItIs(String file, String good, String bad, String reason)
      throws Exception {
    try (LiveRules live = server.open("use: house")) {
      List<Reload> heard = new ArrayList<>();
      live.onReload(
          reload -> {
            throw new IllegalStateException("a listener's own bug");
          });
      live.onReload(heard::add);
      Combat combat = live.bind(Combat.class);
      String original = Files.readString(server.folder().resolve(file));
      Path edited = server.write(file, original.replace(good, bad));

      Reload refused = live.reload();
      assertThat(refused.applied()).isFalse();
      assertThat(refused.diagnostics().toString()).contains(reason);
      assertThat(combat.hit(1)).isEqualTo(20);
      assertThat(edited).hasContent(original.replace(good, bad));

      server.write(file, original);
      assertThat(heard).containsExactly(refused);
      assertThat(live.reload().applied()).isTrue();
      assertThat(heard).hasSize(2);
    }
  }

  @Test
  void anInterfaceBoundOnlyToPinnedSetsIsCheckedToo() {
    try (LiveRules live = server.open("use: house")) {
      assertThat(live.forKey("anyone").bind(Combat.class).hit(1)).isEqualTo(20);
      server.write(
          "rules/house/set.yaml",
          "format: 1\nextends: base\noverrides:\n  hit:\n    version: 1\n    formula: random(1, 6)\n");
      assertThat(live.reload().toString()).contains("Refused", "rolls dice");
    }
  }

  @Test
  void useHoldsUntilTheConfigNamesAnotherSet() {
    try (LiveRules live = server.open("use: house")) {
      assertThat(live.use("bsae").applied()).isFalse();
      assertThat(live.use("base").applied()).isTrue();
      assertThat(live.reload().set().name()).isEqualTo("base");
      server.write("rules/other/set.yaml", ServerFolder.house(40));
      server.config("use: other");
      assertThat(live.reload().set().name()).isEqualTo("other");
      server.config("use: house");
      assertThat(live.reload().set().name()).isEqualTo("house");
    }
  }

  @Test
  void aRestartOnBrokenFilesRunsOnTheLastGoodSet() {
    server.open("use: house\nparams: {hit: {power: 21}}").close();
    server.write("rules/base/set.yaml", "");
    try (LiveRules live = server.open("use: house")) {
      assertThat(live.lastReload().applied()).isFalse();
      assertThat(live.lastReload().toString()).contains("last good house", "this file is empty");
      assertThat(live.bind(Combat.class).hit(1)).isEqualTo(21);
      server.create();
      assertThat(hit(live.reload().set())).isEqualTo(20);
    }
  }

  @Test
  void soDoesARestartOnFilesThatOnlyABindingRefuses() {
    server.open("use: house").close();
    server.write(
        "rules/base/set.yaml", ServerFolder.BASE.replace("returns: int", "returns: decimal"));
    // This run ends before it binds anything.
    server.open("use: house").close();
    for (int restart = 0; restart < 2; restart++) {
      try (LiveRules live = server.open("use: house")) {
        assertThat(live.bind(Combat.class).hit(1)).isEqualTo(20);
        assertThat(live.lastReload().applied()).isFalse();
      }
    }
  }

  @Test
  void aVariantThatDoesNotFitAtARestartOnlyEndsTheExperiment() {
    server.open("use: house").close();
    server.setPower(50);
    server.write("rules/bare/set.yaml", "format: 1\n");
    try (LiveRules live =
        server.open("use: house\nexperiment: {name: x, variant: bare, percent: 100}")) {
      assertThat(live.bind(Combat.class).hit(1)).isEqualTo(50);
      assertThat(live.forKey("anyone").name()).isEqualTo("house");
      assertThat(live.lastReload().applied()).isFalse();
    }
  }

  @Test
  void listenersHearOfSwapsInOrderEvenWhereOneSwapsBack() {
    try (LiveRules live = server.open("use: house")) {
      List<String> heard = new ArrayList<>();
      live.onReload(
          reload -> {
            if (reload.set().name().equals("base")) {
              live.use("house");
            }
          });
      live.onReload(reload -> heard.add(reload.set().name()));
      live.use("base");
      assertThat(heard).containsExactly("base", "house");
    }
  }

  @Test
  void aFirstStartOnBrokenFilesFails() {
    server.setPower("twenty");
    assertThatThrownBy(() -> server.open("use: house"))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("set.yaml:4:");
  }

  interface Sum {
    double sum();
  }

  @Test
  void threadsSeeOneWholeSetWhileRulesAreSwappedAndBroken() {
    String rules =
        "format: 1\nrules:\n  sum: {version: 1, formula: a() + b()}\n  a: {version: 1, formula: %s}\n  b: {version: 1, formula: %s}\n";
    server.write("rules/edited/set.yaml", rules.formatted(1, 10));
    server.write("rules/other/set.yaml", rules.formatted(3, 30));
    try (LiveRules live = server.open("use: edited")) {
      Sum bound = live.bind(Sum.class);
      AtomicBoolean done = new AtomicBoolean();
      List<CompletableFuture<Set<Double>>> callers =
          Stream.<DoubleSupplier>of(
                  bound::sum,
                  bound::sum,
                  () -> live.current().bind(Sum.class).sum(),
                  () -> live.current().evaluate("sum", Map.of()).asDouble())
              .map(
                  call ->
                      CompletableFuture.supplyAsync(
                          () -> results(call, done), task -> new Thread(task).start()))
              .toList();
      try {
        for (int round = 0; round < 10; round++) {
          int a = 1 + round % 2;
          server.write("rules/edited/set.yaml", rules.formatted(a, 10 * a));
          assertThat(live.use("edited").applied()).isTrue();
          server.write("rules/edited/set.yaml", rules.formatted(5, "oops"));
          assertThat(live.reload().applied()).isFalse();
          assertThat(bound.sum()).isEqualTo(11 * a);
          assertThat(live.use("other").applied()).isTrue();
        }
      } finally {
        done.set(true);
      }
      // A call that failed would fail its join.
      callers.forEach(
          caller -> assertThat(caller.join()).isNotEmpty().isSubsetOf(11.0, 22.0, 33.0));
    }
  }

  private static Set<Double> results(DoubleSupplier call, AtomicBoolean done) {
    Set<Double> seen = new HashSet<>();
    do {
      seen.add(call.getAsDouble());
    } while (!done.get());
    return seen;
  }

  @Test
  void aReloadCompilesOnlyWhatChanged() {
    CompiledRuleCache cache = new CompiledRuleCache();
    Path rules = server.folder().resolve("rules");
    SetLoader before = new SetLoader(RulesFolder.at(rules), cache);
    Object base = before.load("base").rule("hit").compiled();
    Object house = before.load("house").rule("hit").compiled();
    server.write("rules/base/set.yaml", "# moved down\n" + ServerFolder.BASE);
    server.setPower(30);
    SetLoader after = new SetLoader(RulesFolder.at(rules), cache);
    assertThat(after.load("base").rule("hit").compiled()).isSameAs(base);
    assertThat(after.load("house").rule("hit").compiled()).isNotSameAs(house);
  }

  @Test
  void theClassesOfAnOldSetAreUnloaded() {
    try (LiveRules live = server.open("use: house")) {
      live.bind(Combat.class).hit(1);
      WeakReference<Class<?>> old =
          new WeakReference<>(live.current().bind(Combat.class).getClass());
      server.setPower(30);
      live.reload();
      for (int i = 0; i < 10 && old.get() != null; i++) {
        System.gc();
      }
      assertThat(old.get()).isNull();
    }
  }

  @Test
  void anExperimentsShareIsStableAndOnlyGrows() {
    Set<Integer> tenth = onVariant(10);
    assertThat(tenth.size()).isBetween(900, 1100);
    assertThat(onVariant(10)).isEqualTo(tenth);
    assertThat(onVariant(25)).containsAll(tenth);
    assertThat(onVariant(0)).isEmpty();
    assertThat(onVariant(100)).hasSize(10_000);
    // From sha256sum: the keys below 40 whose hash of "softer:account-N" starts under 0x1999999a.
    assertThat(tenth.stream().filter(key -> key < 40))
        .containsExactlyInAnyOrder(2, 4, 17, 20, 22, 24, 26, 36);
  }

  private Set<Integer> onVariant(int percent) {
    try (LiveRules live =
        server.open(
            "use: house\nexperiment: {name: softer, variant: base, percent: " + percent + "}")) {
      return IntStream.range(0, 10_000)
          .filter(key -> live.forKey("account-" + key).name().equals("base"))
          .boxed()
          .collect(Collectors.toSet());
    }
  }
}
