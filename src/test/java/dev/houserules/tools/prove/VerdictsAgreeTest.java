package dev.houserules.tools.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the prover's verdicts to what MVEL gives, point by point. */
class VerdictsAgreeTest {
  private static final int RULES = Integer.getInteger("prover.rules", 12);

  private static final List<String> WHOLE =
      List.of(
          "(W + W)",
          "(W - W)",
          "(W * W)",
          "(W % W)",
          "floor(N)",
          "ceil(N)",
          "trunc(N)",
          "round(N)",
          "abs(W)",
          "min(W, W)",
          "max(W, W)",
          "clamp(W, W, W)",
          "if(T, W, W)",
          "bands[W]",
          "holes[W]",
          "twice(W)",
          "sum(i * W for i in 1..x)",
          "max(i - W for i in x..y if i != 0)",
          "count(i for i in y..2 if T)",
          "product(i for i in x..1)",
          "loop",
          "fight.hp",
          "fight.turn");
  private static final List<String> NUMBER =
      List.of(
          "W",
          "W",
          "(W / W)",
          "(N * 1.5)",
          "(N - N)",
          "(N % 0.75)",
          "(W ^ 2)",
          "(2 ^ x)",
          "(y ^ x)",
          "round(N, y)",
          "if(T, N, N)");
  private static final List<String> TEST =
      List.of(
          "(N < N)",
          "(N <= W)",
          "(W == W)",
          "(N != W)",
          "(T && T)",
          "(T || T)",
          "!T",
          "(W >= W)",
          "(N > N)");

  @TempDir Path folder;

  private static String formula(char kind, int depth, Random random) {
    List<String> shapes =
        depth > 0
            ? (kind == 'W' ? WHOLE : kind == 'N' ? NUMBER : TEST)
            : kind == 'T'
                ? List.of("(x < y)", "(y == 1)")
                : List.of("x", "y", "x", "y", "2", "(-3)");
    return Pattern.compile("[WNT]")
        .matcher(shapes.get(random.nextInt(shapes.size())))
        .replaceAll(hole -> formula(hole.group().charAt(0), depth - 1 - random.nextInt(2), random));
  }

  private LoadedSet set(String name, String yaml) {
    Sets.write(folder.resolve(name).resolve("set.yaml"), yaml);
    return Sets.loader(folder).load(name);
  }

  private CallableRule rule(String name, String formula) {
    return set(
            name,
            """
        format: 1
        tables:
          bands: {rows: {..-2: 7, -1..1: 0, 3..: -4}, default: 1}
          holes: {rows: {-1: 2, 0: 5, 1: -1, 2: 0}}
        rules:
          twice: {version: 1, returns: int, inputs: {n: {type: int, min: -2}}, formula: 2 * n}
          f:
            version: 1
            inputs: {x: {type: int, min: -3, max: 3, typical: 1}, y: {type: int, min: -3, max: 3, typical: 1}}
            steps:
              loop: {repeat: x + 2, start: y, next: 2 * loop - x}
              fight: {repeat: 4, index: turn, start: {hp: x + 3}, until: hp <= 0, steps: {hit: turn + y}, next: {hp: hp - hit}}
            formula: "%s"
        """
                .formatted(formula))
        .rule("f");
  }

  /** With no hint from a grid, so that every example is the solver's. */
  private static RuleProof proof(RulePair pair) {
    return Prover.load().compare(new RuleFinding(pair, null, new ChangeTally()));
  }

  private static Set<String> ways(Stream<ComparedPoint> points) {
    return points
        .map(
            point ->
                point.failed()
                    ? (point.a().failed() == point.b().failed() ? "" : "fails")
                    : List.of("down", "", "up").get(point.gap().signum() + 1))
        .filter(way -> !way.isEmpty())
        .collect(Collectors.toSet());
  }

  private static Set<String> ways(RuleProof proof) {
    return ways(Stream.of(proof.up(), proof.down(), proof.fails()).filter(Objects::nonNull));
  }

  @Test
  void randomRulesDifferJustAsBruteForceFinds() {
    Random random = new Random(1);
    int settled = 0;
    for (int i = 0; i < RULES; i++) {
      String a = formula('N', 3, random);
      String b =
          i % 2 == 0
              ? formula('N', 2, random)
              : "if(x == 2 && y == -1, " + formula('W', 1, random) + ", " + a + ")";
      RulePair pair = new RulePair(rule("a" + i, a), rule("b" + i, b));
      Set<String> truth =
          ways(
              IntStream.range(0, 49)
                  .mapToObj(
                      n -> pair.onMvel(new Value[] {Num.of(n / 7 - 3), Num.of(n % 7 - 3)}, 0)));
      RuleProof proof = proof(pair);
      assertThat(proof.open()).as("%s against %s", a, b).isNotEqualTo(OpenReason.UNCONFIRMED);
      if (proof.open() == null) {
        assertThat(ways(proof)).as("%s against %s", a, b).isEqualTo(truth);
        settled++;
      }
    }
    assertThat(settled).isGreaterThan(RULES * 8 / 10);
  }

  @Test
  void noMutationOfAShippedRuleHidesFromTheProver() throws IOException {
    Path official = Path.of("rules/dofus/official");
    try (Stream<Path> files = Files.list(official)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Sets.write(folder.resolve("mutant").resolve(file.getFileName()), Files.readString(file));
      }
    }
    CallableRule original = Sets.loader(folder).load("mutant").rule("damage_taken");
    String text = Files.readString(official.resolve("damage.yaml"));
    Map<String, String> swaps =
        Map.of("max(", "min(", "floor(", "ceil(", " - ", " + ", "100", "101", ", 0)", ", 1)");
    List<MatchResult> sites =
        Pattern.compile("(?<=formula: .{0,80})(max\\(|floor\\(| - |100|, 0\\))")
            .matcher(text)
            .region(
                text.indexOf("\n  damage_taken:"),
                text.indexOf("    results:", text.indexOf("\n  damage_taken:")))
            .results()
            .collect(Collectors.toCollection(ArrayList::new));
    Random random = new Random(2);
    Collections.shuffle(sites, random);
    assertThat(sites).hasSizeGreaterThan(10);
    for (MatchResult site : sites.subList(0, Math.min(sites.size(), RULES / 6))) {
      Sets.write(
          folder.resolve("mutant/damage.yaml"),
          text.substring(0, site.start()) + swaps.get(site.group()) + text.substring(site.end()));
      RulePair pair =
          new RulePair(original, Sets.loader(folder).load("mutant").rule("damage_taken"));
      Set<String> seen =
          ways(
              Stream.generate(
                      () ->
                          pair.onMvel(
                              pair.inputs().stream()
                                  .map(
                                      input ->
                                          Num.of(random.nextInt(input.type().isNumber() ? 150 : 2)))
                                  .toArray(Value[]::new),
                              0))
                  .limit(200));
      RuleProof proof = proof(pair);
      assertThat(ways(proof)).as("'%s' at %d", site.group(), site.start()).isNotEmpty();
      assertThat(proof.open() != null || ways(proof).containsAll(seen))
          .as("%s, seen %s", proof, seen)
          .isTrue();
    }
  }
}
