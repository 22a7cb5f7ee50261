package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  private static Run drops(String csv, Charset charset) {
    return Run.fed(csv.getBytes(charset), "eval", "dofus/official", "drop_chance", "--csv", "-");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void aFileFromAFrenchExcelKeepsItsSeparatorAndDecimalComma(String charset) {
    String csv =
        "Butins de l'été;;\r\n;;\r\nObjet;RATE ;Prospecting (pp)\r\nÉpée;2,125;100\r\n;;\r\n\r\n\"Cape; rouge\";0,5;1\u00a0000\r\n";
    assertThat(drops(csv, Charset.forName(charset)))
        .isEqualTo(
            new Run(
                0,
                (charset.equals("UTF-16") ? "\ufeff" : "")
                    + "Objet;RATE ;Prospecting (pp);result\nÉpée;2,125;100;2,125\n\"Cape; rouge\";0,5;1\u00a0000;5\n",
                ""));
  }

  @Test
  void aLateWindowsAccentSurvives() {
    Run run =
        drops(
            "item,rate\n" + "plain,1\n".repeat(20_000) + "épée,2\n",
            Charset.forName("windows-1252"));
    assertThat(run.out()).endsWith("plain,1,1\népée,2,2\n");
  }

  @Test
  void tabsAByteOrderMarkAndBlankCellsAreRead() {
    assertThat(drops("\ufeffrate\tprospecting\n2.5\t\n", UTF_8).out())
        .isEqualTo("\ufeffrate\tprospecting\tresult\n2.5\t\t2.5\n");
  }

  @Test
  void aLoneColumnMayHoldDecimalCommas() {
    assertThat(drops("rate\n2,5\n", UTF_8).out()).isEqualTo("rate;result\n2,5;2.5\n");
  }

  @Test
  void textThatASpreadsheetWouldRunIsDefused() {
    assertThat(drops("note,rate,stars\n=1+1,1,\n-5,1,\n@a,1,\n", UTF_8).out())
        .isEqualTo("note,rate,stars,result\n'=1+1,1,,1\n-5,1,,1\n'@a,1,,1\n");
  }

  @Test
  void rowsWithDiceDifferAndReplay() {
    byte[] rows = ("min_roll,max_roll\n" + "1,1000000\n".repeat(40)).getBytes(UTF_8);
    Run first = Run.fed(rows, "eval", "dofus/official", "spell_damage", "--csv", "-");
    String seed = first.err().replaceAll("\\D", "");
    assertThat(first.out().lines().distinct().count()).isGreaterThan(30);
    assertThat(
            Run.fed(rows, "eval", "dofus/official", "spell_damage", "--csv", "-", "--seed", seed))
        .isEqualTo(new Run(0, first.out(), ""));
  }

  @Test
  void onlyInputColumnsDecideTheDecimalMark() {
    assertThat(drops("rate;version\n2,125;1.29\n", UTF_8).out()).endsWith("2,125;1.29;2,125\n");
    assertThat(drops("rate;version\n1.500;1.29\n", UTF_8).err())
        .contains("could be either of two numbers");
  }

  @Test
  void aBadRowsValuesAreQuotedAsTyped() {
    byte[] csv = "base,character_class,weapon,critical\n-1,cra,bow,oui\n".getBytes(UTF_8);
    assertThat(Run.fed(csv, "eval", "dofus/house", "weapon_damage", "--csv", "-").err())
        .contains("character_class=cra, weapon=bow, critical=true");
  }

  private static Run compared(String csv, String... more) {
    List<String> words =
        new ArrayList<>(
            List.of("compare", "dofus/official", "dofus/official", "drop_chance", "--csv", csv));
    words.addAll(List.of(more));
    return Run.of(words.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20_000})
  void aLaterRowSettlesTheThousandsOfAnEarlierOne(int between, @TempDir Path folder)
      throws IOException {
    String csv =
        "rate,prospecting\r\n1,\"1,250\"\r\n"
            + "1,100\r\n".repeat(between)
            + "1,\"12,500,000\"\r\n1,\"2,000\"\r\n1,x\r\n";
    Run run = drops(csv, UTF_8);
    assertThat(run.out().lines())
        .hasSize(between + 5)
        .contains("1,\"1,250\",12.5", "1,\"2,000\",20");
    assertThat(run.err()).startsWith("(standard input):" + (between + 5) + ":3: error");
    Path file = Files.writeString(folder.resolve("cases.csv"), csv);
    assertThat(compared(file.toString(), "--format", "csv").out()).contains(",1250,", ",2000,");
  }

  @Test
  void pointsBetweenThousandsAreSettledInTheSameWay() {
    assertThat(drops("rate,prospecting\n1,1.250\n1,12.500.000\n", UTF_8).out())
        .contains("1,1.250,12.5\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3,100\n", "3,\"12,500,000\"\n", "\"1,000,000\",100\n\"2,5\",100\n"})
  void thousandsThatTheirColumnDoesNotSettleAreRefused(String rest) {
    assertThat(drops("rate,prospecting\n\"1,250\",100\n" + rest, UTF_8).err())
        .contains(":2:1: error: rate: '1,250' could be either");
  }

  @Test
  void aDecimalAmongThousandsGetsAWarning() {
    Run run = drops("rate,prospecting\n1.250,100\n1.000.000,100\n", UTF_8);
    assertThat(run.out()).contains("1.250,100,1.25\n");
    assertThat(run.err()).contains(":2:1: warning: '1.250' is read as a decimal");
  }

  @Test
  void commentsArePassedOverAndOneMayBeTheHeader() {
    String csv =
        "// Drops, \"as of May\n// rate\n// Rate,Prospecting\n//\n1,200\n//2,200\n\n3,200 // was 4,5\n";
    assertThat(drops(csv, UTF_8))
        .isEqualTo(new Run(0, "// Rate,Prospecting,result\n1,200,2\n3,\"200 // was 4,5\",6\n", ""));
  }

  @Test
  void aCommentThatNamesAnInputDoesNotTakeThePlaceOfTheHeader() {
    assertThat(drops("// rate, in percent\nrate\n// a, b\n2\n", UTF_8))
        .isEqualTo(new Run(0, "rate,result\n2,2\n", ""));
  }

  @Test
  void aLabelThatStartsWithSlashesIsNotLeftOutInSilence() {
    Run run = drops("item,rate\n//a,1\n\"//b\",2\n", UTF_8);
    assertThat(run.out()).isEqualTo("item,rate,result\n\"//b\",2,2\n");
    assertThat(run.err()).contains(":2:1: warning: rows that start with // are comments");
  }

  @Test
  void aComparisonKeepsTheByteOrderMarkToo(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("cases.csv"), "\ufeffrate\n2\n");
    assertThat(compared(file.toString(), "--format", "csv").out()).startsWith("\ufeffrate,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"keep.csv", "./keep.csv", "soft.html", "hard.html", "set.yaml", "rules.html"})
  void aReportOverwritesNeitherTheCasesNorARuleFile(String report, @TempDir Path folder)
      throws IOException {
    Path cases = Files.writeString(folder.resolve("keep.csv"), "rate\n2\n");
    Path rules = Files.writeString(folder.resolve("set.yaml"), "format: 1\n");
    Files.createSymbolicLink(folder.resolve("soft.html"), cases);
    Files.createLink(folder.resolve("hard.html"), cases);
    Files.createSymbolicLink(folder.resolve("rules.html"), rules);
    Run run = compared(cases.toString(), "--html", folder.resolve(report).toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("would overwrite");
    assertThat(cases).hasContent("rate\n2\n");
    assertThat(rules).hasContent("format: 1\n");
  }

  @Test
  void anAccountantsNegativesAreRead() {
    byte[] rows = "roll,fixed_damage\n30,(5)\n30,5-\n2000000,\"(1,250,000)\"\n".getBytes(UTF_8);
    assertThat(
            Run.fed(rows, "eval", "dofus/official", "raw_damage", "--csv", "-")
                .out()
                .lines()
                .map(line -> line.substring(line.lastIndexOf(',') + 1)))
        .containsExactly("result", "25", "25", "750000");
  }
}
