package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Sets;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What admins really type is read as they meant it, wherever they type it. */
class AsMeantTest {
  private static final String CLEAN =
      """
      title: Été
      rules:
        dégâts:
          version: 1
          inputs:
            élan: {type: int, default: 4}
          params: {base: 2.5, cap: 99}
          formula: min(élan × base, cap)
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "2 × 3 | 6",
        "2·3 ⋅ 4 ∗ 5 | 120",
        "2 ✕ 3 ✖\ufe0f 4 | 24",
        "2\u20623 | 6",
        "7 − 1 | 6",
        "7 – 1 — 2 | 4",
        "−7 | -7",
        "6 ÷ 4 | 1.5",
        "6 ∕ 4 | 1.5",
        "⌊7 / 2⌋ | 3",
        "⌈7 / 2⌉ | 4",
        "⌊−7 ÷ 2⌋ | -4",
        "⌊⌈7 / 2⌉ / 3⌋ | 1",
        "⎣7 / 2⎦ | 3",
        "√9 | 3",
        "√(9 + 16) | 5",
        "√9 + 7 | 10",
        "2 × √√16 | 4",
        "3² | 9",
        "−3² | -9",
        "(1 + 1)³ | 8",
        "2¹⁰ | 1024",
        "2⁻¹ | 0.5",
        "2 × 3² | 18",
        "½ × 6 + ¼ | 3.25",
        "（１２＋３）＊２ | 30",
        "3 ≤ 3 ∧ 4 ≠ 5 ∧ 2 ⩾ 1 | true",
        "2\u00a0*\u202f3\u2009+\u30001 | 7",
        "ma\u200bx(1,\u00a02)\u200e | 2",
        "010 + 1 | 11",
        "1_000 + 0.000_5 | 1000.0005",
        "1e3 + 1E-1 | 1000.1",
        "1e−2 | 0.01",
        ".5 + 5. | 5.5",
        "0,5 | 0.5",
        "-0,125 | -0.125",
        "if(TRUE and oui, 1, 0) | 1",
        "7%-3 | -2"
      })
  void aFormulaMayBePastedFromAPage(String formula, String result) {
    write("game", "rules:\n  f:\n    version: 1\n    formula: " + formula + "\n");

    assertThat(eval("game", "f")).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "decimal | 010 | 10",
        "decimal | 1_000 | 1000",
        "decimal | 1e3 | 1000",
        "decimal | .5 | 0.5",
        "decimal | 0,5 | 0.5",
        "decimal | 0,125 | 0.125",
        "decimal | 2,25 | 2.25",
        "decimal | −2,9901 | -2.9901",
        "decimal | –3 | -3",
        "decimal | +3 | 3",
        "decimal | 1 000 | 1000",
        "decimal | 1\u202f250,5 | 1250.5",
        "decimal | 1,250.5 | 1250.5",
        "decimal | 1.250,5 | 1250.5",
        "decimal | 1,000,000 | 1000000",
        "decimal | 1,5E+3 | 1500",
        "decimal | 1/4 | 0.25",
        "decimal | ¾ | 0.75",
        "decimal | １２．５ | 12.5",
        "decimal | \u00a05\u200b\u00a0 | 5",
        "int | 12,0 | 12",
        "bool | yes | true",
        "bool | Oui | true",
        "bool | 1 | true",
        "bool | TRUE | true",
        "bool | VRAI | true",
        "bool | on | true",
        "bool | no | false",
        "bool | Non | false",
        "bool | 0 | false",
        "bool | OFF | false"
      })
  void aValueReadsAlikeWhereverItIsTyped(String type, String typed, String value) {
    write(
        "game",
        """
        rules:
          given:
            version: 1
            inputs:
              x:
                type: TYPE
                default: VALUE
            formula: x
          tuned: {version: 1, params: {p: FIRST}, formula: p}
        """
            .replace("TYPE", type)
            .replace("VALUE", typed)
            .replace("FIRST", type.equals("bool") ? "true" : "7"));
    write(
        "house",
        "extends: game\noverrides:\n  tuned:\n    version: 1\n    params:\n      p: "
            + typed
            + "\n");
    Path csv = Sets.write(folder.resolve("cases.csv"), "x,other\n\"" + typed + "\",1\n");
    Path rules = folder.resolve("rules");

    assertThat(
            List.of(
                eval("game", "given"),
                eval("game", "given", "x=" + typed),
                eval("game", "given", "--csv", csv.toString()).replaceFirst("(?s).*,", ""),
                eval("house", "tuned"),
                tuned("a.yaml", "use: game\nparams:\n  tuned:\n    p: " + typed),
                tuned("b.yaml", "use: game\nparams: {tuned: {p: \"" + typed + "\"}}"),
                tuned("c.properties", "houserules.use=game\nhouserules.params.tuned.p=" + typed),
                tuned(
                    "d.properties",
                    "houserules.use='game' # now\nhouserules.params.tuned.p = \"" + typed + "\""),
                tuned("e.ini", "[houserules]\nuse=game\nparams.tuned.p = " + typed + " ; was 7"),
                tuned(
                    LiveRules.open(
                        Map.of("rules", rules, "use", "game", "params.tuned.p", typed)))))
        .containsOnly(value);
  }

  @ParameterizedTest
  @CsvSource({
    "no, 1",
    "NO, 1",
    "on, 2",
    "cra, 3",
    "Crâ, 3",
    "CRA, 3",
    "Cra\u0302, 3",
    "ｃｒａ, 3",
    "Roublard Noir, 4"
  })
  void aChoiceReadsWhateverItsCaseAndAccents(String typed, String value) {
    write(
        "game",
        """
        choices: {kind: [no, on, cra, roublard_noir]}
        rules:
          f:
            version: 1
            inputs: {k: {type: kind, default: VALUE}}
            tables: {t: {rows: {no: 1, on: 2, Crâ: 3, roublard_noir: 4}}}
            formula: if(k == 'VALUE', t[k], 0)
        """
            .replace("VALUE", typed));
    Path csv = Sets.write(folder.resolve("cases.csv"), "K\n" + typed + "\n");

    assertThat(List.of(eval("game", "f"), eval("game", "f", "k=" + typed))).containsOnly(value);
    assertThat(eval("game", "f", "--csv", csv.toString())).endsWith(typed + "," + value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "10,200,3",
        "10, 200, 3",
        "[10, 200, 3]",
        "10;200;3",
        "10 200\u00a03",
        "(10|200|3)"
      })
  void aListTakesAnyUsualSeparator(String typed) {
    write("game", "rules: {f: {version: 1, inputs: {l: list}, formula: count(l) * 1000 + sum(l)}}");

    assertThat(eval("game", "f", "l=" + typed)).isEqualTo("3213");
  }

  @Test
  void composedAndDecomposedAccentsAreOneName() {
    write("été", CLEAN.replace("min(élan", "min(e\u0301lan"));
    Path csv = Sets.write(folder.resolve("cases.csv"), "E\u0301LAN\n2\n");
    String rule = "de\u0301ga\u0302ts";

    assertThat(eval("e\u0301te\u0301", rule, "e\u0301lan=2")).isEqualTo("5");
    assertThat(eval("été", rule, "--csv", csv.toString())).endsWith("2,5");
    try (LiveRules live =
        LiveRules.open(
            Map.of(
                "rules", folder.resolve("rules"), "use", "été", "params." + rule + ".base", 3))) {
      assertThat(live.current().evaluate(rule, Map.of()).text()).isEqualTo("12");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, \ufeff, a.yaml",
    "UTF-16LE, \ufeff, a.yml",
    "UTF-16BE, \ufeff, A.YML",
    "UTF-16LE, '', a.Yaml",
    "windows-1252, '', a.yaml"
  })
  void aFileFromNotepadReadsAsACleanOne(String charset, String mark, String name)
      throws IOException {
    Sets.write(folder.resolve("rules/game/SET.YML"), "%YAML 1.2\n---\nformat: 1\n...\n");
    String text = mark + ("---\n" + CLEAN.replace("title: Été\n", "")).replace("\n", "\r\n");
    Files.writeString(folder.resolve("rules/game").resolve(name), text, Charset.forName(charset));

    assertThat(eval("game", "dégâts")).isEqualTo("10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "  |\u00a0\u00a0",
        ": |\u00a0:\u00a0",
        ": |:\t",
        ", |,\u202f",
        "NL|\u00a0NL",
        "NL|\tNL",
        "NL|NL\tNL",
        "NL|\u00a0# noteNL",
        "NL|NL\t# noteNL",
        "NL|\u200bNL",
        "{|{\u00a0",
        "int|ｉｎｔ",
        "2.5|\"2,5\"",
        "99|\"99\"",
        "min(élan|>-NL      min(élanNL     ",
        "× base|NL      × base",
        "{base: 2.5, cap: 99}|{<<: [{base: &b 2.5}, {base: 1, cap: 1}], cap: 99}",
        "{base: 2.5, cap: 99}|{cap: 99, <<: {<<: {base: 2.5}, cap: 1}}"
      })
  void aFilesLayoutDoesNotCount(String clean, String typed) {
    write("game", CLEAN.replace(clean.replace("NL", "\n"), typed.replace("NL", "\n")));

    assertThat(eval("game", "dégâts")).isEqualTo("10");
  }

  @Test
  void aSlashMayBeEscapedAsInJson() {
    write(
        "game",
        "rules: {f: {version: 1, title: 'a\\/b', description: \"c\\\\/d\", formula: \"9 \\/ 2\"}}");

    assertThat(eval("game", "f")).isEqualTo("4.5");
    assertThat(Run.of("show", "game", "f", "--rules", folder.resolve("rules").toString()).out())
        .contains("a\\/b", "c\\/d");
  }

  @Test
  void anEditorsLeftoversAreIgnored() {
    write("game", CLEAN);
    for (String name :
        List.of(
            "a.yaml~",
            ".a.yaml.swp",
            "._a.yaml",
            "#a.yaml#",
            ".#a.yaml",
            "~$a.yaml",
            "a.yaml.bak",
            "a.yaml.orig",
            "a.yaml___jb_tmp___",
            "4913",
            "Thumbs.db",
            ".git/a.yaml")) {
      Sets.write(folder.resolve("rules/game").resolve(name), "\0 not: [yaml");
    }

    assertThat(Run.of("check", "--rules", folder.resolve("rules").toString()))
        .isEqualTo(new Run(0, "game  ok  1 rule, 0 examples passed\n", ""));
  }

  private void write(String set, String yaml) {
    Sets.write(folder.resolve("rules").resolve(set).resolve("set.yaml"), "format: 1\n" + yaml);
  }

  /** All that the command prints, so that a warning fails a test too. */
  private String eval(String... words) {
    List<String> command =
        new ArrayList<>(List.of("eval", "--rules", folder.resolve("rules").toString()));
    command.addAll(List.of(words));
    Run run = Run.of(command.toArray(String[]::new));
    return (run.err() + run.out()).strip();
  }

  private String tuned(String name, String config) {
    return tuned(LiveRules.open(Sets.write(folder.resolve(name), config)));
  }

  private static String tuned(LiveRules opened) {
    try (LiveRules live = opened) {
      return live.current().evaluate("tuned", Map.of()).text();
    }
  }
}
