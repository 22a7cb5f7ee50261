package dev.houserules.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Sets;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.tools.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Calls exports as a server would. Each table holds a call, and a pattern for its JSON or its
 * error.
 */
class ExportedFileTest {
  private static final String HOSTS = "dev.houserules.tools.export.ScriptHost#";
  private static final String[] ODD = {"odd", "--rules", "src/test/resources/export"};

  @TempDir Path folder;

  private Path export(ScriptHost host, String name, String... what) {
    Path file = folder.resolve(name + host.extension());
    Stream<String> command =
        Stream.of("export", "--to", host.isPhp() ? "php" : "js", "--out", file.toString());
    Run run = Run.of(Stream.concat(command, Stream.of(what)).toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    return file;
  }

  /** The export named "rules" is in $rules, or its names are imported. */
  private List<String> answers(ScriptHost host, List<String> calls) {
    String script =
        host.isPhp()
            ? """
              <?php ini_set('error_log', __DIR__ . '/log'); $rules = require __DIR__ . '/rules.php';
              foreach ([%s] as $call) {
                try { echo json_encode($call(), JSON_PRESERVE_ZERO_FRACTION), "\\n"; }
                catch (Houserules\\RuleException $error) { echo strtr($error->getMessage(), "\\n", ' '), "\\n"; }
              }
              """
            : """
              import { evaluate, forKey, RuleException } from "./rules.mjs";
              console.warn = () => {};
              for (const call of [%s]) {
                try { console.log(JSON.stringify(call(), (_, value) => typeof value === "bigint" ? `${value}` : value)); }
                catch (error) { console.log(error instanceof RuleException ? error.message.replace("\\n", " ") : error); }
              }
              """;
    String all =
        calls.stream()
            .map(call -> (host.isPhp() ? "fn () => " : "() => ") + call)
            .collect(Collectors.joining(",\n"));
    Path file = Sets.write(folder.resolve("calls" + host.extension()), script.formatted(all));
    return host.run(0, file.toString()).lines().toList();
  }

  /** In what is wanted, ... stands for anything. */
  private void check(ScriptHost host, String table) {
    List<String[]> rows = table.lines().map(line -> line.split(" +--> ", 2)).toList();
    List<String> answers = answers(host, rows.stream().map(row -> row[0]).toList());
    assertThat(answers).hasSameSizeAs(rows);
    for (int i = 0; i < rows.size(); i++) {
      assertThat(answers.get(i))
          .as(rows.get(i)[0])
          .matches("\\Q" + rows.get(i)[1].replace("...", "\\E.*\\Q") + "\\E");
    }
  }

  /** The first face of a die, from the JDK's own SplitMix64. */
  private static long face(long seed) {
    return 1 + (new SplittableRandom(seed).nextLong() >>> 32) * 6 / (1L << 32);
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "phps")
  void phpTakesOddNamesAndInputsAsServersHoldThem(ScriptHost php) {
    export(php, "rules", ODD);
    export(php, "other", "ogame/official");
    boolean hasExtension = php.run(0, "-m").matches("(?s).*(gmp|bcmath).*");
    String noExtension = "odd/set.yaml:...neither the GMP nor the BCMath extension...";
    check(
        php,
        """
        $rules->class(1, 2, 3)                           --> 123
        $rules->evaluate('class', ['_1' => 3, '_GET' => '2', 'this' => 1.0]) --> 123
        [$rules->evaluate('evaluate'), $rules->evaluate('__construct')]      --> [1,2]
        [$rules->Echo(), $rules->echo()]                 --> [3,4]
        $rules->__proto__(4)                             --> {"constructor":5}
        $rules->dégâts(10, 20, 30, 7)                    --> %1$s
        $rules->evaluate('dégâts', ['seed' => 29, 'exact' => 30], '7')       --> %1$s
        $rules->dégâts(10)                               --> odd/set.yaml:14: input 'exact' needs a value...
        $rules->dégâts(1, 2, 3, 0.5)                     --> ...the seed is not a whole number...
        $rules->marked('{$x}', ['{$x}' => 5, 0 => 7])    --> {"picked":5,"doubled":{"?>":2,"*\\/":2,"$x":2,"{$x}":10,"a\\\\":2,"__proto__":2,"0":14}}
        $rules->evaluate('marked.doubled.?>', ['which' => 0, 'count.?>' => 4]) --> 8
        $rules->evaluate('marked.pick', ['which' => 0])  --> ...there is no result 'pick'...
        [$rules->share('7/4'), $rules->share(100 * 1.1), $rules->share(' 1.50 ', '3'), $rules->share(1, 3)] --> [1.75,110,0.5,0.3333333333333333]
        $rules->share('1e25', 4)                         --> %2$s
        $rules->class(PHP_INT_MAX, 0, 0)                 --> %3$s
        $rules->heavy(1000001)                           --> odd/set.yaml:...limit of 1000000 steps...
        $rules->share(1, 0)  --> odd/set.yaml:25: division by zero, in step 'part' of rule 'share' with x=1, of=0   fix: guard...
        $rules->outer(3)     --> odd/set.yaml:25: ... of rule 'share' with x=2, of=0, called for rule 'outer' with n=3 ...
        $rules->outer(0)     --> odd/set.yaml:27: in the call to 'share', x is -1, and must be at least 0, in rule 'outer' with n=0 ...
        $rules->share(-0.5)                              --> ...x is -0.5, and must be at least 0, in rule 'share' with x=-0.5, of=1 ...
        $rules->share(1, 2.5)                            --> ...input 'of': this is not a whole number...
        $rules->share(1, '1.000')                        --> ...either of two numbers...fix: write 1000 or 1
        $rules->share('1,500')                           --> ...input 'x': this is not a number...
        $rules->share(NAN)                               --> ...this is not a number...
        $rules->share(true)                              --> ...this is not a number...
        $rules->share('1/0')                             --> ...this is not a number...
        $rules->share('1e99999')                         --> ...limit of 65536 bits...
        $rules->share(1, null)                           --> ...input 'of' needs a value...
        $rules->evaluate('share', ['x' => 1, 'off' => 2]) --> ...there is no input 'off'...inputs are: x, of
        $rules->shares(1)                                --> odd has no rule 'shares'...
        [$rules->armies(['east' => 1]), $rules->armies([5, 1], [], 1), $rules->armies(['EAST' => '1'], [3 => 2], '0')] --> [532,1051,33]
        $rules->armies([1])                              --> ...one value for each value of its choice...west, east
        $rules->armies(['north' => 1])                   --> ...'north' is not one of the values...
        $rules->armies(['east' => 1, 'East' => 2])       --> ...'army.east' is given twice...
        $rules->armies([1, 1], [], 2)                    --> ...input 'raid': '2' is not one of the values...
        [(require __DIR__ . '/other.php')->debris(1000), (require __DIR__ . '/rules.php')->echo(), $rules::NAME] --> [300,4,"odd"]
        """
            .formatted(
                60 + face(7),
                hasExtension ? "\"2500000000000000000000000\"" : noExtension,
                hasExtension ? "\"922337203685477580700\"" : noExtension));
    if (php.run(0, "-m").contains("gmp") && Boolean.getBoolean("export.slow")) {
      check(php, "$rules->heavy(1000000) --> ...limit on steps with numbers of over 256 bits...");
    }
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "phps")
  void aPhpOf32BitsIsRefusedWhenTheFileLoads(ScriptHost php) throws Exception {
    Path file = export(php, "rules", ODD);
    Sets.write(file, Files.readString(file).replace("\\PHP_INT_SIZE", "4"));
    assertThat(php.run(255, file.toString())).contains("These rules need a 64-bit PHP");
  }

  @Test
  void javaScriptTakesOddNamesAndInputsAsServersHoldThem() {
    export(ScriptHost.NODE, "rules", ODD);
    check(
        ScriptHost.NODE,
        """
        evaluate("class", { this: 1, _GET: "2", _1: 3n })          --> 123
        ["evaluate", "__construct", "Echo", "echo"].map((rule) => evaluate(rule)) --> [1,2,3,4]
        evaluate("__proto__", { ["__proto__"]: 4 })                --> {"constructor":5}
        evaluate("toString")                                       --> odd has no rule 'toString'...
        evaluate("dégâts", { seed: 29, exact: 30, function: undefined }, 7) --> %s
        evaluate("dégâts", { seed: 1, exact: 1 }, 2 ** 60)         --> ...the seed is not a whole number...
        evaluate("marked", { which: "{$x}", count: new Map([["{$x}", 5], ["__proto__", 7]]) }) --> {"picked":5,"doubled":{"0":2,"?>":2,"*/":2,"$x":2,"{$x}":10,"a\\\\":2,"__proto__":14}}
        ["7/4", 100 * 1.1, 2 ** 53 - 1, 2n ** 53n + 1n, 1e25, 0.5 ** 22].map((x) => evaluate("share", { x })) --> [1.75,110,9007199254740991,"9007199254740993","10000000000000000000000000",2.38418579101562e-7]
        evaluate("outer", { n: 3 })  --> odd/set.yaml:25: division by zero, in step 'part' of rule 'share' with x=2, of=0, called for rule 'outer' with n=3 ...
        evaluate("share", { x: NaN })                              --> ...input 'x': this is not a number...
        evaluate("share", { x: 1, of: "1.000" })                   --> ...either of two numbers...
        evaluate("share", { x: 1, of: null })                      --> ...input 'of' needs a value...
        evaluate("share", { x: 1, off: 2 })                        --> ...there is no input 'off'...
        [{ army: { east: 1 } }, { army: [5, 1], levels: [], raid: 1 }].map((inputs) => evaluate("armies", inputs)) --> [532,1051]
        evaluate("armies", { army: [1] })                          --> ...one value for each value of its choice...
        """
            .formatted(60 + face(7)));
    if (Boolean.getBoolean("export.slow")) {
      check(
          ScriptHost.NODE,
          "evaluate('heavy', { n: 1e6 }) --> ...limit on steps with numbers of over 256 bits...");
    }
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "phps")
  void ordinaryCallsNeverLeaveTheirMethod(ScriptHost php) throws Exception {
    Path file = export(php, "rules", "ogame/official");
    Sets.write(file, Files.readString(file).replace("exact: return", "exact: return 'left' ??"));
    check(
        php,
        """
        [$rules->debris(1000), $rules->moon_destruction_chance(8100, 4), $rules->moon_appears(0)] --> [300,20.0,false]
        $rules->evaluate('battle_debris', ['ships_lost' => ['light_fighter' => 10]]) --> {"metal":9000,...}
        $rules->debris(PHP_INT_MAX)                      --> "left"
        """);
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "phps")
  void theExampleRuns(ScriptHost php) {
    // 200 fighters and 20 cruisers cost 1,340,000, of which half is debris.
    assertThat(php.run(0, "examples/php/moons.php", export(php, "rules", "ogame/house").toString()))
        .matches(
            """
            The field holds 1500000 metal and 500000 crystal.
            %s, on a chance of 20 %%.
            A smaller battle takes 34 recyclers to clear.
            """
                .formatted(
                    new SplittableRandom(42).nextLong() >>> 32 < (1L << 32) / 5
                        ? "A moon appears"
                        : "No moon appears"));
  }

  private Path config(String rest) {
    Sets.of(
        folder.resolve("rules"),
        """
        params: {a: 0, b: 0, c: 0, d: 0}
        rules:
          f: {version: 1, formula: a + b + c + d}
          g: {version: 1, inputs: {n: int}, formula: n + a}
        """);
    Sets.write(
        folder.resolve("rules/other/set.yaml"),
        """
        format: 1
        extends: test
        overrides:
          f: {version: 1, formula: -parent()}
          g: {version: 1, inputs: {more: {type: int, default: 0}}, formula: 12 / n + more}
        """);
    return Sets.write(folder.resolve("server.yaml"), rest);
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "all")
  void aKeyIsOnTheSameSideAsInJava(ScriptHost host) {
    Path config =
        config(
            "use: test\nparams: {a: 5}\nexperiment: {name: \"été $x\", variant: other, percent: 33.3}\n");
    export(host, "rules", "--config", config.toString());
    List<String> keys =
        IntStream.range(0, 140).mapToObj(i -> i % 2 == 0 ? "" + i : "é" + "x".repeat(i)).toList();
    try (LiveRules java = LiveRules.open(config)) {
      assertThat(
              answers(
                  host,
                  keys.stream()
                      .map(key -> key.startsWith("é") ? host.dialect().data(key) : key)
                      .map(
                          key ->
                              (host.isPhp()
                                      ? "$rules->forKey(%s)->f()"
                                      : "forKey(%s).evaluate('f')")
                                  .formatted(key))
                      .toList()))
          .isEqualTo(
              keys.stream().map(key -> java.forKey(key).evaluate("f", Map.of()).text()).toList())
          .contains("5", "-5");
    }
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "all")
  void eventsStartAndEndAsInJavaAcrossChangesOfSummerTime(ScriptHost host) {
    Path config =
        config(
            """
            use: test
            time_zone: Europe/Paris
            params: {a: 1}
            events:
              night: {from: sunday 02:15, until: sunday 02:45, params: {b: 10}}
              weekend: {from: sunday 02:30, until: monday 06:00, params: {c: 100}}
              spring: {from: 2027-03-28 01:00, until: 2027-03-28 04:00, use: other}
              always: {from: 2020-01-01 00:00, until: 2999-01-01 00:00, params: {d: 1000}}
            """);
    export(host, "rules", "--config", config.toString());
    CandidateSets java =
        CandidateSets.load(new ConfigFile(config).read(), null, new CompiledRuleCache());
    List<Instant> times =
        Stream.of(
                "2019-06-01T23:00:00Z",
                "2026-10-24T23:00:00Z",
                "2026-10-26T03:00:00Z",
                "2027-03-27T23:00:00Z")
            .flatMap(
                start ->
                    LongStream.range(0, 32)
                        .mapToObj(i -> Instant.parse(start).plusSeconds(i / 2 * 900 - i % 2)))
            .toList();
    String call =
        host.isPhp() ? "$rules->forKey(null, %s)->f()" : "forKey(null, %s * 1000).evaluate('f')";
    assertThat(
            answers(
                host, times.stream().map(time -> call.formatted(time.getEpochSecond())).toList()))
        .isEqualTo(
            times.stream()
                .map(
                    time ->
                        java.at(time)
                            .main()
                            .rule("f")
                            .value(new Value[0], 0, EngineChoice.MVEL)
                            .toString())
                .toList())
        .contains("1", "11", "111", "1111", "1101", "-1001", "-1101");
    check(host, (host.isPhp() ? "$rules->f()" : "evaluate('f')") + " --> 1...1");
  }

  @ParameterizedTest
  @MethodSource(HOSTS + "all")
  void theFallbackAnswersWhatTheSetCannot(ScriptHost host) {
    export(
        host,
        "rules",
        "--config",
        config("use: other\nfallback: test\nparams: {a: 5}\n").toString());
    check(
        host,
        host.isPhp()
            ? """
              [$rules->g(4), $rules->g(0, 1), $rules->g(0)] --> [3,5,5]
              file(__DIR__ . '/log', FILE_IGNORE_NEW_LINES) --> ["...test answered instead: other\\/set.yaml:5: division by zero...more=1","  fix: ... a min"]
              $rules->g('x')                                --> ...this is not a number...
              """
            : "[evaluate('g', { n: 4 }), evaluate('g', { n: 0, more: 1 })] --> [3,5]");
  }
}
