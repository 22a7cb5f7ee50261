package dev.houserules.tools.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.houserules.Sets;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.backend.EdgeCase;
import dev.houserules.internal.backend.RandomRules;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.TrialCall;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the site's JavaScript, in a browser, to MVEL's results and to the engine's odds. */
class CalculatorAgreesTest extends InBrowser {
  private static final int RANDOM_CALLS = Integer.getInteger("site.random.calls", 20);
  private static final int ODDS_CALLS = 6;
  private static final Num MOST_FACES = Num.of(200_000);

  /** The odds of a long fight would take minutes, so only those of short ones are compared. */
  private static final int MOST_PATHS_IN_ROUNDS = 50_000;

  private static final int RANDOM_RULES = Integer.getInteger("site.random.rules", 15);
  private static final Num PAST_TWELVE_DIGITS = Num.of(1_000_000_000_000L);
  private static final String NO_RESULT = "no result";

  /**
   * For each call and each result: its value with every digit, as it prints, and its odds where
   * they are asked.
   */
  private static final String SCRIPT =
      """
      const rule = rules.get(arguments[0]);
      const outcomesOf = (inputs, i) => {
        let paths = 0;
        Odds.prototype.watchTheClock = () => {
          if (++paths > arguments[2]) throw new TooLong();
        };
        try {
          return attempt(() => Odds.of(rule, inputs, i, 60000)).value ?? [];
        } catch (error) {
          if (error instanceof TooLong) return null;
          throw error;
        }
      };
      return arguments[1].map(({texts, seed, odds}) => {
        const {value} = attempt(() => {
          const inputs = rule.inputs.map((input, i) => readInput(input, texts[i], "."));
          const work = () => new Run(BigInt(seed), 60000).results(rule, inputs);
          const edge = isOnAnEdge(work, ALL_PUSHES);
          return work().map((result, i) => {
            const outcomes = odds ? outcomesOf(inputs, i) : null;
            return {
              exact: result.isApproximate() ? `~${result.top}` : result.typedText(),
              printed: `${result}`,
              edge,
              outcomes: outcomes?.map((each) => `${each.value}`),
              chances: outcomes?.map((each) => each.chance),
            };
          });
        });
        return value ?? rule.results.map(() => ({exact: "no result"}));
      });
      """;

  @TempDir static Path site;
  @TempDir Path folder;

  /** The fingerprints and calls that have agreed: most rules of a game are the same in each set. */
  private final Set<List<Object>> agreed = new HashSet<>();

  @BeforeAll
  static void publish() {
    SetLoader loader = loader(Path.of("rules"));
    new SiteFolder(site)
        .write(new PlayersSite(SetAncestry.of(loader.load("ogame/official"), loader), "en"));
  }

  @BeforeEach
  void openAPage() {
    browser.get(site.toUri() + "en.html");
  }

  @TestFactory
  Stream<DynamicTest> everyRuleGivesTheEnginesResultOnItsExamplesAndOnRandomInputs() {
    SetLoader shipped = loader(Path.of("rules"));
    SetLoader language = loader(Path.of("src/test/resources/language"));
    return Stream.concat(
        shipped.folder().setNames().stream()
            .map(name -> DynamicTest.dynamicTest(name, () -> agree(inPage(shipped, name), false))),
        language.folder().setNames().stream()
            .map(name -> DynamicTest.dynamicTest(name, () -> agree(open(language, name), false))));
  }

  @Test
  void randomRulesGiveTheEnginesResult() {
    Random random = new Random(20261225);
    for (int i = 0; i < RANDOM_RULES; i++) {
      Sets.of(folder.resolve("rules"), RandomRules.yaml(random));
      agree(inPage(loader(folder.resolve("rules")), "test"), true);
    }
  }

  @Test
  void anEdgeGivesTheMathematicalAnswerAndANearMissStaysOne() {
    for (EdgeCase edge : EdgeCase.ALL) {
      Sets.of(folder.resolve("rules"), edge.yaml());
      LoadedSet set = inPage(loader(folder.resolve("rules")), "test");
      assertThat(
              browser.executeScript(
                  "return arguments[1].split(' ').map((n) => `${new Run(0n, 60000).results(rules.get(arguments[0]), [Num.exact(n)])}`)",
                  set.rule("f").checked().fingerprint(),
                  LongStream.of(edge.inputs())
                      .mapToObj(Long::toString)
                      .collect(Collectors.joining(" "))))
          .as("%s", edge)
          .isEqualTo(
              LongStream.of(edge.inputs()).map(edge::expected).mapToObj(Long::toString).toList());
    }
  }

  @Test
  void stepsWithDiceAreRolledOnceHoweverTheyAreShared() {
    Sets.of(
        folder.resolve("rules"),
        """
        rules:
          shared:
            version: 1
            inputs: {n: {type: int, min: 0, max: 5}, levels: list}
            steps:
              die: random(1, 4)
              twice: die + die + random(0, 1)
              risky: 6 / random(0, 2)
              total: {repeat: n, start: twice, next: "total + die * random(0, 1)"}
              lucky: count(each in levels if happens(10 * die))
            formula: if(die > 9, risky + risky, random(1, 2)) + total * 10 + lucky
          ten_dice:
            version: 1
            steps: {a: "random(1, 6)", b: "random(1, 6)", c: "random(1, 6)", d: "random(1, 6)", e: "random(1, 6)"}
            formula: a + b + c + d + e + random(1, 6) + random(1, 6) + random(1, 6) + random(1, 6) + random(1, 6)
          long_sum:
            version: 1
            inputs: {n: int}
            formula: n%s
        """
            .formatted("+n".repeat(4000)));
    agree(open(loader(folder.resolve("rules")), "test"), false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "25 000",
        "1,000, 25,000",
        "1, 500,250",
        "100,200",
        "100 200, 300",
        "1,5;2",
        "1 000; 2 000",
        "[1, 2]",
        "1 2 3",
        "2.5",
        "1;;2"
      })
  void aListIsReadOrRefusedAsTheEngineDoes(String text) {
    String wanted;
    try {
      wanted = InputValues.of(Type.LIST, text).toString();
    } catch (Fault refused) {
      wanted = null;
    }
    assertThat(
            browser.executeScript(
                "return attempt(() => `[${readList(arguments[0], '.').join(', ')}]`).value", text))
        .isEqualTo(wanted);
  }

  @Test
  void everyBuiltInHasItsMethodInTheBrowser() {
    for (Builtin builtin : Builtin.values()) {
      assertThat(
              browser.executeScript(
                  "return typeof (arguments[0] ? Run.prototype : arguments[1] ? Num.prototype : Num)[arguments[2]]",
                  builtin.rollsDice(),
                  builtin.arity() > 0,
                  builtin.method()))
          .as(builtin.name())
          .isEqualTo("function");
    }
  }

  private static SetLoader loader(Path root) {
    return Sets.loader(root);
  }

  private LoadedSet open(SetLoader loader, String name) {
    LoadedSet set = loader.load(name);
    PlayersSite site = new PlayersSite(SetAncestry.of(set, loader), "en");
    Path out = folder.resolve(set.fingerprint());
    new SiteFolder(out).write(site);
    browser.get(
        out.resolve(
                site.paths().stream()
                    .filter(path -> path.startsWith("en/"))
                    .findFirst()
                    .orElseThrow())
            .toUri()
            .toString());
    return set;
  }

  /** Adds its rules to the open page. */
  private static LoadedSet inPage(SetLoader loader, String name) {
    LoadedSet set = loader.load(name);
    browser.executeScript(RulesScript.of(SetAncestry.of(set, loader)));
    return set;
  }

  /**
   * A result is excused only where the page warns of a rounding edge, and then only for a contrived
   * rule, or for a rounded logarithm or power of more than 12 digits.
   */
  private void agree(LoadedSet set, boolean edgesExcused) {
    for (CallableRule rule : set.rules().values()) {
      List<TrialCall> calls = TrialCall.of(rule, ODDS_CALLS, RANDOM_CALLS);
      CallableRule whole = rule.whole();
      List<CallableRule> parts =
          rule.definition().results() == null
              ? List.of(rule)
              : whole.checked().type().memberNames().stream()
                  .map(name -> name.isEmpty() ? rule : rule.result(name))
                  .toList();
      int withOdds = edgesExcused ? 0 : rule.checked().inputs().isEmpty() ? 1 : ODDS_CALLS;
      boolean dice = whole.checked().rollsDice();
      List<Map<String, Object>> asked = new ArrayList<>();
      for (TrialCall call : calls) {
        asked.add(
            Map.of(
                "texts",
                texts(rule, call),
                "seed",
                Long.toString(call.seed()),
                "odds",
                dice && asked.size() < withOdds));
      }
      if (!agreed.add(List.of(whole.checked().fingerprint(), asked))) {
        continue;
      }
      boolean hasRounds =
          TermSearch.in(whole.checked(), Term.Repeat.class).stream()
              .anyMatch(repeat -> repeat.control() != null);
      List<?> answers =
          (List<?>)
              browser.executeScript(
                  SCRIPT,
                  whole.checked().fingerprint(),
                  asked,
                  hasRounds ? MOST_PATHS_IN_ROUNDS : Integer.MAX_VALUE);
      for (int i = 0; i < calls.size(); i++) {
        List<Num> results = results(whole, calls.get(i));
        for (int part = 0; part < parts.size(); part++) {
          Map<?, ?> answer = (Map<?, ?>) ((List<?>) answers.get(i)).get(part);
          String call = set.name() + " " + parts.get(part).checked().name() + " " + asked.get(i);
          Optional<Num> wanted = results.stream().skip(part).findFirst();
          boolean excusable =
              edgesExcused
                  || results.stream()
                      .anyMatch(value -> value.abs().compareTo(PAST_TWELVE_DIGITS) > 0);
          if (!(excusable && Boolean.TRUE.equals(answer.get("edge")))) {
            sameResult(answer, wanted, call);
          }
          // The first call is an example, if there is one, and the page must manage its odds.
          boolean isSpared = hasRounds && i > 0 && answer.get("outcomes") == null;
          if (wanted.isPresent() && i < withOdds && !isSpared) {
            odds(parts.get(part), calls.get(i)).ifPresent(exact -> sameOdds(answer, exact, call));
          }
        }
      }
    }
  }

  private static void sameResult(Map<?, ?> answer, Optional<Num> wanted, String call) {
    String exact = (String) answer.get("exact");
    if (wanted.isPresent() && wanted.get().isApproximate()) {
      assertThat(exact).as(call).startsWith("~");
      double got = Double.parseDouble(exact.substring(1));
      assertThat(got).as(call).isCloseTo(wanted.get().toDouble(), withinPercentage(1e-10));
      assertThat(answer.get("printed")).as(call).isEqualTo(Num.approximate(got).toString());
    } else {
      assertThat(exact).as(call).isEqualTo(wanted.map(Num::typedText).orElse(NO_RESULT));
      assertThat(answer.get("printed")).as(call).isEqualTo(wanted.map(Num::toString).orElse(null));
    }
  }

  private static void sameOdds(Map<?, ?> answer, Distribution wanted, String call) {
    assertThat(answer.get("outcomes"))
        .as(call)
        .isEqualTo(wanted.outcomes().stream().map(each -> each.value().toString()).toList());
    List<?> chances = (List<?>) answer.get("chances");
    for (int i = 0; i < chances.size(); i++) {
      assertThat(((Number) chances.get(i)).doubleValue())
          .as(call)
          .isCloseTo(wanted.outcomes().get(i).chance().value(), within(1e-12));
    }
  }

  /** None where the call has no result. */
  private static List<Num> results(CallableRule rule, TrialCall call) {
    try {
      Value value = rule.value(rule.inputs(call.named(rule)), call.seed(), EngineChoice.MVEL);
      return value instanceof NumList all ? all.items() : List.of((Num) value);
    } catch (Refusal none) {
      return List.of();
    }
  }

  /** Not for a rule with a die so large that the page would give up. */
  private static Optional<Distribution> odds(CallableRule rule, TrialCall call) {
    boolean hugeDie =
        rule.checked().rollsDice()
            && TermSearch.in(rule.checked(), Term.Constant.class).stream()
                .anyMatch(
                    constant ->
                        constant.value() instanceof Num number && number.compareTo(MOST_FACES) > 0);
    try {
      return rule.checked().rollsDice() && !hugeDie
          ? Optional.of(Distribution.of(rule, rule.inputs(call.named(rule))))
          : Optional.empty();
    } catch (Refusal none) {
      return Optional.empty();
    }
  }

  private static List<String> texts(CallableRule rule, TrialCall call) {
    return IntStream.range(0, call.inputs().size())
        .mapToObj(
            i ->
                rule.checked().inputs().get(i).type().typed(call.inputs().get(i)).replace(",", ";"))
        .toList();
  }
}
