package dev.houserules.internal.front.declare;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.UnsavedTexts;
import dev.houserules.internal.sets.release.ReleaseText;
import dev.houserules.tools.start.NewFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
  private static final String CLEAN = "level,xp\n1,0.5\n2,1250\n3..,2500000\n";

  @TempDir Path folder;

  private Path rules() {
    return folder.resolve("rules");
  }

  private RuleSet naming(String file) {
    return Sets.of(
        rules(),
        "tables: {xp: {file: '"
            + file
            + "'}}\nrules: {f: {version: 1, inputs: {level: int}, formula: 'xp[level]'}}");
  }

  private RuleSet holding(String csv) {
    Sets.write(rules().resolve("test/xp.csv"), csv);
    return naming("xp.csv");
  }

  private RuleSet overlay(String table) {
    Sets.write(
        rules().resolve("house/set.yaml"), "format: 1\nextends: test\ntables: {xp: " + table + "}");
    return RuleBook.load(rules()).set("house");
  }

  private static List<String> values(RuleSet set) {
    return Stream.of(1, 2, 99)
        .map(level -> set.evaluate("f", Map.of("level", level)).exact())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "// Levels, as we have them\n// Level,XP\n//\n//0,0\n1,0.5 // first, easy\n2,1250\n3..,2500000",
        "//Level;Name;XP\n1;Novice;0,5\n2;Adept;1250\n3..;Master;2500000\n",
        "// Levels, ours\nlevel,xp\n1,0.5\n2,1250\n3..,2500000\n",
        "\ufeffNiveau;Expérience\r\n1;0,5\r\n2;1.250\r\n3..;2.500.000\r\n;\r\n",
        "sep=;\nXP, by level;\nlevel;xp (pts)\n1;0,50\n2;1 250\n3 ..;2,5E+06",
        "level\tname\txp\n1\tNovice\t0.5\n2\tTier 2\t1,250\n3..\t\t2,500,000\n",
        "// ours\n# level, then xp\nlevel,xp,note,\n1,0.5,\"a, b\",\n\n2,\"1,250\"\n# high\n3..,\"2,500,000\",cap\n"
      })
  void aFileGivesTheSameNumbersHoweverItWasSaved(String csv) {
    assertThat(values(holding(csv))).containsExactly("0.5", "1250", "2500000");
  }

  @Test
  void unicodeTextAndYesOrNoAreRead() throws IOException {
    holding(CLEAN);
    Files.writeString(
        rules().resolve("test/xp.csv"), "level\topen\n1\tYes\n2\tFAUX\n3..\t1\n", UTF_16);
    assertThat(values(naming("xp.csv"))).containsExactly("1", "0", "1");
  }

  @Test
  void aMistakeGetsTheLineOfTheTablesFile() {
    Map.of(
            "level,xp\n1,5\n2,1O0\n", "xp.csv:3:3: error: '1O0' is not a number",
            "level,xp\n1,5\n2,1,5\n", "xp.csv:3:5: error: this row has more cells",
            "level,xp\n1,\"1,250\"\n", "xp.csv:2:3: error: '1,250' could be either",
            "level,xp\n1,#REF!\n", "xp.csv:2:3: error: '#REF!' is not a number",
            "level,xp\n1,5\n1,6\n", "xp.csv:3:1: error: this cell is given twice",
            "level,xp\n1..10,5\n10..,6\n", "xp.csv:3:1: error: '10..' overlaps '1..10'",
            "level,xp\n9..1,5\n", "xp.csv:2:1: error: the span '9..1' runs backwards",
            "level,xp\n1,5\n,6\n", "xp.csv:3:1: error: this row has numbers but no key",
            "level,xp\n1,5\n2,\"6\n", "xp.csv:3:1: error: the file cannot be read",
            "1,5\n2,6\n", "xp.csv:1:1: error: a table's file must start with a row that names")
        .forEach(
            (csv, message) -> assertThatThrownBy(() -> holding(csv)).hasMessageContaining(message));
    assertThatThrownBy(() -> holding("")).hasMessageContaining("must start with a row");
    assertThatThrownBy(() -> naming("XP.cvs")).hasMessageContaining("did you mean 'xp.csv'?");
    assertThatThrownBy(() -> holding("level,xp\n" + "1,1e19000\n".repeat(300)))
        .hasMessageContaining("limit of 4 MiB");
  }

  @Test
  void aFileOutsideTheRulesFolderIsRefused() throws IOException {
    Path outside = Sets.write(folder.resolve("xp.csv"), CLEAN);
    holding(CLEAN);
    Files.createSymbolicLink(rules().resolve("test/link.csv"), outside);
    for (String path : List.of("../../xp.csv", "..\\..\\xp.csv", outside.toString(), "link.csv")) {
      assertThatThrownBy(() -> naming(path)).hasMessageContaining("is outside the rules folder");
    }
  }

  @Test
  void anOverrideChangesCellsByName() {
    holding(CLEAN);
    Sets.write(rules().resolve("house/more.csv"), "Level;XP\n1;\n2;7\n");
    assertThat(values(overlay("{file: more.csv}"))).containsExactly("0.5", "7", "2500000");
    RuleSet house = overlay("{rows: {1: 100, 3..: 4}}");
    assertThat(values(house)).containsExactly("100", "1250", "4");
    assertThat(house.explain("f", Map.of("level", 9)).text(Locale.ENGLISH))
        .containsPattern("xp\\[9].* 4 \\[house");
    assertThatThrownBy(() -> overlay("{rows: {5: 1}}")).hasMessageContaining("'5' overlaps '3..'");
  }

  @Test
  void twoModsMayNotSetOneCellDifferentlyHoweverTheyNameIt() {
    holding(CLEAN);
    overlay("{rows: {2: 7}}");
    Sets.write(
        rules().resolve("mod/set.yaml"),
        "format: 1\nextends: test\ntables: {xp: {rows: {2: {xp: 8}}}}");
    Sets.write(rules().resolve("both/set.yaml"), "format: 1\nextends: [house, mod]");
    assertThatThrownBy(() -> RuleBook.load(rules()).set("both"))
        .hasMessageContaining("cell [2][xp]");
  }

  @Test
  void eachColumnIsReadByNameAndHasItsOwnType() {
    Sets.write(
        rules().resolve("test/u.csv"),
        "Unité;Nom;Dégâts (pts);Top speed\nÉPÉE;Une épée;10;6,5\nhache;Une hache;60;\n");
    String yaml =
        """
  choices: {unit: [epee, hache]}
  tables: {xp: {file: u.csv, default: 1}}
  rules:
    f: {version: 1, returns: int, inputs: {u: unit}, formula: "xp[u].degats"}
    g: {version: 1, inputs: {u: unit}, formula: "xp[u].top_speed"}
  """;
    RuleSet set = Sets.of(rules(), yaml);
    assertThat(set.evaluate("g", Map.of("u", "epee")).exact()).isEqualTo("6.5");
    assertThat(set.evaluate("g", Map.of("u", "hache")).exact()).isEqualTo("1");
    assertThat(
            overlay("{rows: {epee: {degats: 11}}}")
                .explain("f", Map.of("u", "epee"))
                .text(Locale.ENGLISH))
        .containsPattern("xp\\[epee]\\.degats.* 11 \\[house");
    overlay("{rows: {epee: {degast: 11}}}");
    assertThat(Sets.loader(rules()).load("house").warnings())
        .extracting(warning -> warning.fix())
        .containsExactly("did you mean 'Dégâts'?");
    assertThatThrownBy(() -> Sets.of(rules(), yaml.replace(".degats", ".nom")))
        .hasMessageContaining("has no column of numbers called 'nom'");
  }

  @Test
  void aReleaseHoldsTheCells() {
    holding(CLEAN);
    overlay("{rows: {2: 7}}");
    LoadedSet house = Sets.loader(rules()).load("house");
    String text = ReleaseText.of(house, "", LocalDate.EPOCH, "");
    assertThat(text).doesNotContain(".csv");
    assertThat(
            SetLoader.loadRelease(new SourceFile("1.yaml", text), new CompiledRuleCache())
                .fingerprint())
        .isEqualTo(house.fingerprint());
  }

  @Test
  void aFileInAnotherFolderIsFollowedCopiedAndPreviewed() {
    Path file = Sets.write(rules().resolve("data/xp.txt"), CLEAN);
    String saved = naming("../data/xp.txt").fingerprint();
    List<Path> followed = new ArrayList<>();
    RulesFolder edited = RulesFolder.at(rules(), new UnsavedTexts(Map.of(file, "level,xp\n1,2\n")));
    assertThat(
            new SetLoader(edited, new CompiledRuleCache(), followed::add)
                .load("test")
                .fingerprint())
        .isNotEqualTo(saved);
    assertThat(followed).containsExactly(file);
    new NewFolder(folder.resolve("copy"), "en").copy(RulesFolder.at(rules()), List.of("test"));
    assertThat(RuleBook.load(folder.resolve("copy")).set("test").fingerprint()).isEqualTo(saved);
  }
}
