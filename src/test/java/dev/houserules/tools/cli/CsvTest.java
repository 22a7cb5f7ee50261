package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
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
                "Objet;RATE ;Prospecting (pp);result\nÉpée;2,125;100;2,125\n\"Cape; rouge\";0,5;1\u00a0000;5\n",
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
        .isEqualTo("rate\tprospecting\tresult\n2.5\t\t2.5\n");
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
}
