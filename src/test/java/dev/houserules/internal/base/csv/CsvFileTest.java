package dev.houserules.internal.base.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.internal.base.diagnostic.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
  /** Each row as its line, then its cells. */
  private static List<String> rows(String text) throws IOException {
    CsvFile file =
        new CsvFile(
            new BufferedReader(new StringReader(text)),
            "units.csv",
            List.of("unit", "cost"),
            Refusal.Blame.RULES);
    return Stream.generate(() -> file.next())
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .map(row -> row.line() + " " + String.join("|", row.cells()))
        .toList();
  }

  @Test
  void eachRowKnowsTheLineOnWhichItStarts() throws IOException {
    assertThat(rows("Units\r\nunit;cost\r\n\"axe\r\nman\";1\r\n\r\n;\r\nram;2"))
        .containsExactly("3 axe\r\nman|1", "7 ram|2");
  }

  @Test
  void aQuotedCarriageReturnDoesNotJoinTwoRows() throws IOException {
    assertThat(rows("unit,cost\n1,\"a\rb\"\n2,c\n")).containsExactly("2 1|a\rb", "4 2|c");
  }

  @Test
  void aSpaceMayFollowAClosingQuoteAndOnlyALeadingQuoteOpensACell() throws IOException {
    assertThat(rows("unit,cost\n\"a \"\"b\"\"\" ,1\n \"big\" ram,2\n"))
        .containsExactly("2 a \"b\"|1", "3  \"big\" ram|2");
  }

  @Test
  void aRowMayBeWiderThanASpreadsheet() throws IOException {
    assertThat(rows("unit,cost\nram,2" + ",".repeat(20_000)))
        .containsExactly("2 ram|2" + "|".repeat(20_000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"ram,2\nspy,3\n", "\"big\" ram,2\n", "\"big\" \"ram\",2\n"})
  void aFaultyQuoteIsRefusedAtItsRow(String rest) {
    assertThatThrownBy(() -> rows("unit,cost\naxe,1\n" + rest))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> {
              assertThat(refusal.blame()).isEqualTo(Refusal.Blame.RULES);
              assertThat(refusal.problems().get(0).position()).hasToString("units.csv:3:1");
            });
  }

  @Test
  void aQuoteThatIsNeverClosedStopsAtTheLimitOfACell() {
    assertThatThrownBy(() -> rows("unit,cost\n\"axe,1\n" + "ram,2\n".repeat(700_000)))
        .hasMessageContaining("the quote that opens on line 2 is not closed within the limit");
    assertThatThrownBy(() -> rows("unit,cost\n\"axe,1\n\"ram\",2\n"))
        .hasMessageContaining("the quote that opens on line 2 is only closed on line 3");
  }

  @Test
  void slashesInsideQuotesOrAfterATextAreNoComment() throws IOException {
    assertThat(rows("unit,site,cost\r\n// 5\" nails\r\n\"a\r\n// b\",x//y,1\r\n"))
        .containsExactly("3 a\r\n// b|x//y|1");
  }
}
