package dev.houserules.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** JMH's results, as its JSON file holds them. */
record Results(List<Score> scores) {
  /** The iterations of a benchmark: their times, and the bytes that a call allocated in each. */
  record Score(
      String benchmark, Map<String, String> params, List<Double> times, List<Double> allocations) {
    /** That of the fastest iteration, since a shared machine only ever adds time. */
    double time() {
      return Collections.min(times);
    }

    double median() {
      return middle(times);
    }

    double bytes() {
      return middle(allocations);
    }

    Score and(Score other) {
      return new Score(
          benchmark,
          params,
          Stream.concat(times.stream(), other.times.stream()).toList(),
          Stream.concat(allocations.stream(), other.allocations.stream()).toList());
    }
  }

  static Results read(Path file) throws IOException {
    // JSON is YAML.
    List<Map<?, ?>> entries = new Yaml().load(Files.readString(file).strip());
    return new Results(entries.stream().map(Results::score).toList());
  }

  /** The rules that the targets are held to. */
  List<String> rules() {
    return values("Rules.call", "rule");
  }

  List<String> formulas() {
    return values("EverydayBenchmark.call", "formula");
  }

  private List<String> values(String benchmark, String param) {
    return scores.stream()
        .filter(score -> score.benchmark().endsWith(benchmark))
        .map(score -> score.params().get(param))
        .distinct()
        .toList();
  }

  Score call(String rule, String way) {
    return way.equals("math") ? find("OnMath.call", rule) : find(".call", rule, way);
  }

  double time(String rule, String way) {
    return call(rule, way).time();
  }

  /** The geometric mean over the rules. */
  double mean(ToDoubleFunction<String> ofRule) {
    return Math.exp(rules().stream().mapToDouble(ofRule).map(Math::log).average().orElseThrow());
  }

  double meanTime(String way) {
    return mean(rule -> time(rule, way));
  }

  /**
   * The score, over all rounds, of the benchmark whose name ends so, and whose params have these
   * values.
   */
  Score find(String benchmark, String... values) {
    return scores.stream()
        .filter(score -> score.benchmark().endsWith(benchmark))
        .filter(score -> score.params().values().containsAll(List.of(values)))
        .reduce(Score::and)
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "the run has no "
                        + benchmark
                        + " for "
                        + List.of(values)
                        + "; run all the benchmarks"));
  }

  @SuppressWarnings("unchecked")
  private static Score score(Map<?, ?> entry) {
    List<Double> times = iterations((Map<?, ?>) entry.get("primaryMetric"));
    Map<?, ?> allocation =
        (Map<?, ?>) ((Map<?, ?>) entry.get("secondaryMetrics")).get("gc.alloc.rate.norm");

    return new Score(
        (String) entry.get("benchmark"),
        entry.containsKey("params") ? (Map<String, String>) entry.get("params") : Map.of(),
        times,
        iterations(allocation));
  }

  private static List<Double> iterations(Map<?, ?> metric) {
    List<Double> all = new ArrayList<>();
    for (Object fork : (List<?>) metric.get("rawData")) {
      ((List<?>) fork).forEach(value -> all.add(Double.valueOf(value.toString())));
    }
    return all;
  }

  private static double middle(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
