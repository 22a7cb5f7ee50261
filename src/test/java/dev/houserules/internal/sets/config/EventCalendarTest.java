package dev.houserules.internal.sets.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.internal.base.diagnostic.SourceFile;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In 2026, the clocks of Paris skip an hour on 29 March and repeat one on 25 October. */
class EventCalendarTest {
  private static ServerConfig read(String file, String text) {
    return new ConfigFile(Path.of(file)).read(new SourceFile(file, text));
  }

  private static ServerConfig config(String zone, String... spans) {
    StringBuilder text = new StringBuilder("use: house\ntime_zone: " + zone + "\nevents:\n");
    for (int i = 0; i < spans.length; i += 2) {
      text.append(
          "  e%d:\n    from: %s\n    until: %s\n    use: other\n"
              .formatted(i / 2, spans[i], spans[i + 1]));
    }
    return read("a.yaml", text.toString());
  }

  private static List<Instant> nextSpan(ServerConfig config, String utc) {
    EventCalendar calendar = config.calendar();
    Instant from = calendar.nextChange(Instant.parse(utc)).orElseThrow();
    Instant until = calendar.nextChange(from).orElseThrow();
    assertThat(List.of(from.minusNanos(1), from, until.minusNanos(1), until))
        .map(now -> calendar.at(now).size())
        .containsExactly(0, 1, 1, 0);
    return List.of(from, until);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-12-24 18:00           | 2026-12-26T06:00          | 12-22 | 12-24T17:00 | 12-26T05:00
          2026-12-24                 | 2026-12-26 24:00          | 12-22 | 12-23T23:00 | 12-26T23:00
          24/12/2026 à 18h           | 12/26/2026 6:30 AM        | 12-22 | 12-24T17:00 | 12-26T05:30
          2026-12-24t18:00:00.10Z    | 2026-12-26 6:00:00 -5     | 12-22 | 12-24T18:00 | 12-26T11:00
          2026/12/24, 18 h 30        | 2026-12-26 06:00 UTC+2    | 12-22 | 12-24T17:30 | 12-26T04:00
          24 décembre 2026 18h       | Dec. 26th, 2026 6am       | 12-22 | 12-24T17:00 | 12-26T05:00
          Friday  18:00              | MON 6am                   | 12-22 | 12-25T17:00 | 12-28T05:00
          vendredi 18h00             | dim. 24:00                | 12-22 | 12-25T17:00 | 12-27T23:00
          every saturday at 12pm     | sundays 12am              | 12-22 | 12-26T11:00 | 12-26T23:00
          friday 18:00               | monday 06:00              | 03-25 | 03-27T17:00 | 03-30T04:00
          friday 18:00               | monday 06:00              | 10-21 | 10-23T16:00 | 10-26T05:00
          sunday 02:30               | sunday 03:15              | 03-25 | 03-29T01:00 | 03-29T01:15
          2026-03-28 12:00           | 2026-03-29 02:30          | 03-25 | 03-28T11:00 | 03-29T01:00
          sunday 02:15               | sunday 02:45              | 10-21 | 10-25T00:15 | 10-25T00:45
          2026-10-25 02:30           | 2026-10-25 03:00          | 10-21 | 10-25T00:30 | 10-25T02:00
          """)
  void timesAreReadAsPeopleTypeThemAndFollowTheClocks(
      String from, String until, String seenFrom, String start, String end) {
    assertThat(nextSpan(config("Europe/Paris", from, until), "2026-" + seenFrom + "T00:00:00Z"))
        .containsExactly(
            Instant.parse("2026-" + start + ":00Z"), Instant.parse("2026-" + end + ":00Z"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          UTC    | 05/06/2026            | 2026-12-26 06:00 | 5 | 2026-06-05 or 2026-05-06
          UTC    | 2026-02-30 18:00      | 2026-12-26 06:00 | 5 | no such time
          UTC    | 1 jui 2026            | 2026-12-26 06:00 | 5 | not a month
          UTC    | friday 1800           | monday 06:00     | 5 | as in friday 18:00
          UTC    | friday 25:00          | monday 06:00     | 5 | no such time
          UTC    | friday 18:00 pm       | monday 06:00     | 5 | no such time
          UTC    | firday 18:00          | monday 06:00     | 5 | did you mean 'friday'
          UTC    | 18:00                 | monday 06:00     | 5 | as in friday 18:00
          UTC    | friday 18             | monday 06:00     | 5 | as in friday 18:00
          UTC    | friday 18:00 CEST     | monday 06:00     | 5 | leave the zone out
          UTC    | friday 18:00 UTC      | monday 06:00     | 5 | leave it out
          UTC    | 2026-12-26 18:00      | 2026-12-24 06:00 | 6 | 'until' is not after 'from'
          UTC    | 2026-12-24            | 2026-12-24       | 6 | write 2026-12-24 24:00
          UTC    | friday 18:00          | friday 18:00     | 6 | never be on
          UTC    | friday 18:00          | 2026-12-26 06:00 | 6 | two dates
          CEST   | friday 18:00          | monday 06:00     | 2 | as in Europe/Paris
          Paris  | friday 18:00          | monday 06:00     | 2 | did you mean 'Europe/Paris'
          Europe/Pairs | friday 18:00    | monday 06:00     | 2 | did you mean 'Europe/Paris'
          """)
  void aTimeThatIsWrongOrCouldBeTwoGetsItsLineAndItsFix(
      String zone, String from, String until, int line, String fix) {
    assertThatThrownBy(() -> config(zone, from, until))
        .hasMessageStartingWith("a.yaml:" + line + ":")
        .hasMessageContaining(fix);
  }

  @ParameterizedTest
  @CsvSource({"UTC+2, 16", "gmt -5, 23", "+02:00, 16", "america/new york, 23"})
  void aZoneIsAPlaceOrHoursAheadOfUtc(String zone, int hour) {
    assertThat(nextSpan(config(zone, "friday 18:00", "monday 06:00"), "2026-12-22T00:00:00Z"))
        .startsWith(Instant.parse("2026-12-25T" + hour + ":00:00Z"));
  }

  @Test
  void anEndThatMayNotBeWhatWasMeantGetsAWarning() {
    assertThat(config("UTC", "saturday", "sunday").warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.fix()).contains("write sunday 24:00"));
    assertThat(config("UTC", "friday 22:00", "friday 02:00").warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("nearly all week"));
  }

  @ParameterizedTest
  @CsvSource({
    "2026-12-24 18:00, 2026-12-25 18:00, false",
    "2026-12-24 18:00, 2026-12-25 18:01, true",
    "2020-01-06 06:00, 2021-01-01 00:00, true",
    "monday 06:00, friday 18:00, false",
    "monday 05:00, monday 05:30, true"
  })
  void eventsThatSetTheSameThingClashOnlyWhereTheyCanOverlap(
      String from, String until, boolean clash) {
    String[] spans = {"friday 18:00", "monday 06:00", from, until};
    if (clash) {
      assertThatThrownBy(() -> config("Europe/Paris", spans))
          .hasMessageStartingWith("a.yaml:11:")
          .hasMessageContaining("'e0' and 'e1' can be on together, and both set 'use'");
    } else {
      assertThat(config("Europe/Paris", spans).calendar().combinations()).hasSize(3);
    }
  }

  @Test
  void everyKindOfConfigHoldsTheSameEvent() {
    String lines =
        """
        houserules.use=house
        houserules.time_zone=Europe/Paris
        houserules.events.Noël.from=2026-12-24 18:00
        houserules.events.Noël.until=2026-12-26 06:00 # early
        houserules.events.Noël.params.Hit.power=2
        """;
    Map<String, Object> event =
        Map.of(
            "from", LocalDateTime.of(2026, 12, 24, 18, 0),
            "until", LocalDateTime.of(2026, 12, 26, 6, 0).atZone(ZoneId.of("Europe/Paris")),
            "params", Map.of("Hit.power", 2));
    for (ServerConfig config :
        List.of(
            read("a.properties", lines),
            read("a.ini", lines),
            read(
                "a.ini",
                "[houserules]\nuse=house\nTIME_ZONE=Europe/Paris\n[houserules.events.Noël]\n"
                    + "From = 2026-12-24 18:00\nuntil: 2026-12-26 06:00 ; early\nparams.Hit.power=2"),
            read("a.yaml", "events: [login]\ntime_zone: CEST\n" + lines.replace("=", ": ")),
            new ConfigMap(
                    Map.of(
                        "houserules",
                        Map.of("use", "house", "time_zone", "Europe/Paris", "events.Noël", event)))
                .read())) {
      assertThat(nextSpan(config, "2026-12-22T00:00:00Z"))
          .containsExactly(
              Instant.parse("2026-12-24T17:00:00Z"), Instant.parse("2026-12-26T05:00:00Z"));
      assertThat(config.calendar().events().get(0).params().get(0).name()).isEqualTo("Hit");
    }
  }

  @Test
  @SuppressWarnings("JavaUtilDate") // As SnakeYAML gives a server its timestamps.
  void aDateThatAnotherReaderHasPutInAZoneIsRefused() {
    Map<String, Object> keys =
        Map.of("use", "house", "events.e.from", new Date(0), "events.e.until", "2026-12-26 06:00");
    assertThatThrownBy(new ConfigMap(keys)::read).hasMessageContaining("put it in quotes");
  }
}
