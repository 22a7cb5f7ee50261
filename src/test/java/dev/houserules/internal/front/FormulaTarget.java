package dev.houserules.internal.front;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.front.syntax.FormulaParser;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;

/** A fuzz target: the bytes are a formula. One that parses is checked and run, in a rule. */
public final class FormulaTarget {
  private static final String SET =
      """
      format: 1
      choices: {element: [fire, water]}
      rules:
        g: {version: 1, inputs: {a: int, x: {type: decimal, default: 2}}, formula: a * x + 1}
        h: {version: 1, results: {r: "random(1, 2)", v: {per: element, formula: r / 3}}}
        f:
          version: 1
          inputs:
            a: {type: int, typical: 7}
            b: {type: int, min: 0, typical: 4611686018427387904}
            x: {type: decimal, typical: -2.5}
            c: bool
            m: {type: int, per: element, typical: 3}
            e: element
            l: {type: list, typical: [3, 1, 2]}
          params: {p: 0.3}
          tables: {t: {rows: {fire: 1, water: 2.5}}}
          steps: {s: a / 3, d: "random(1, 6)", k: {repeat: 3, index: i, start: {y: 1}, next: {y: y * i}}}
          formula: |-
      """;

  private FormulaTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    String text = new String(data, UTF_8);
    Scalar source = new Scalar(text, false, new SourceFile("formula", text).start(), text.length());
    Problems problems = new Problems();
    boolean parses = DeepStack.call(() -> FormulaParser.parse(source, problems)).isPresent();
    if (parses == problems.hasErrors()) {
      throw new AssertionError("a formula gives either a tree or an error");
    }
    Workout.requirePlaced(problems.sorted());
    if (parses) {
      Workout.run(List.of((SET + text.strip().indent(6)).getBytes(UTF_8)));
    }
  }
}
