package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Fault;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A date or a day of the week, with or without a time of day, as people type them.
 *
 * @param time for a day of the week, in a week of no importance
 * @param offset present where the text has its own
 */
public record TypedTime(
    LocalDateTime time, boolean isWeekly, boolean hasTimeOfDay, @Nullable ZoneOffset offset) {
  private static final String FORMS =
      "write a date, as in 2026-12-24 18:00, or a day of the week, as in friday 18:00";
  private static final LocalDate A_MONDAY = LocalDate.of(2001, 1, 1);
  private static final List<String> DAYS =
      List.of(
          ("monday tuesday wednesday thursday friday saturday sunday"
                  + " lundi mardi mercredi jeudi vendredi samedi dimanche")
              .split(" ", -1));
  private static final List<String> MONTHS =
      List.of(
          ("january february march april may june july august september october november december"
                  + " janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre")
              .split(" ", -1));
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<y>\\d{4})[-/.](?<m>\\d\\d?)[-/.](?<d>\\d\\d?)"
              + "|(?<a>\\d\\d?)[-/.](?<b>\\d\\d?)[-/.](?<year>\\d{4})"
              + "|(?:(?<before>\\d\\d?)(?:er|st|nd|rd|th)? )?(?<month>\\p{L}{3,})\\.?"
              + "(?: (?<after>\\d\\d?)(?:st|nd|rd|th)?)?,? (?<of>\\d{4})"
              + "|(?:every )?(?<day>\\p{L}{3,})\\.?)"
              + "(?:(?:t|,? (?:at |[àa] )?)(?<hour>\\d\\d?)(?=[:h]| ?(?:h|[ap]m))"
              + "(?: ?[:h] ?(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d*)?)?| ?h)?"
              + "(?: ?(?<half>[ap])m)?"
              + "(?: ?(?<offset>z|(?:utc|gmt)(?:[+-][\\d:]+)?|[+-][\\d:]+)(?:\\[.+])?)?)?");

  /** Throws a Fault where the text is no such time, or could be two. */
  public static TypedTime parse(String typed) {
    Matcher parts =
        FORM.matcher(typed.replaceAll("[\\s\\p{Zs}]+", " ").strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new Fault("'" + typed + "' is not a day and a time", fix(typed));
    }
    try {
      boolean isWeekly = parts.group("day") != null;
      String offset = parts.group("offset");
      if (isWeekly && offset != null) {
        throw new Fault(
            "a day of the week cannot have a zone of its own",
            "leave it out: the config's time_zone gives it");
      }
      LocalDate date =
          isWeekly
              ? A_MONDAY.plusDays(position(parts.group("day"), DAYS, "day of the week"))
              : date(parts, typed);
      return new TypedTime(
          date.atStartOfDay().plusSeconds(secondOfDay(parts)),
          isWeekly,
          parts.group("hour") != null,
          offset == null
              ? null
              : ZoneId.of(offset.toUpperCase(Locale.ROOT)).getRules().getOffset(Instant.EPOCH));
    } catch (DateTimeException impossible) {
      throw new Fault(
          "there is no such time as '" + typed + "'",
          "a date is year-month-day, and a time of day is from 00:00 to 24:00");
    }
  }

  /** A day of the week is the next such day from now, or today. */
  public Instant instant(ZoneId zone, Instant now) {
    return isWeekly
        ? EventSpan.reached(
            now.atZone(zone)
                .toLocalDate()
                .with(TemporalAdjusters.nextOrSame(time.getDayOfWeek()))
                .atTime(time.toLocalTime()),
            zone)
        : instant(zone);
  }

  Instant instant(ZoneId zone) {
    return EventSpan.reached(time, Objects.requireNonNullElse(offset, zone));
  }

  int secondOfWeek() {
    return (time.getDayOfWeek().getValue() - 1) * (EventSpan.Weekly.WEEK / 7)
        + time.toLocalTime().toSecondOfDay();
  }

  private static String fix(String typed) {
    if (typed.matches("\\w{3} \\w{3} \\d\\d [\\d:]{8} \\S+ \\d{4}")) {
      return "the server's own reader has made it a java.util.Date, which may have moved it to another zone: put it in quotes";
    }
    return typed.matches(".*\\d ?(?![AP]M)[A-Z]{3,4}")
        ? "leave the zone out: the config's time_zone gives it, as in Europe/Paris"
        : FORMS;
  }

  /** The names are in two languages, one after the other. A word may be the start of one. */
  private static int position(String typed, List<String> names, String kind) {
    String word = NameMatching.folded(typed);
    int[] found =
        IntStream.range(0, names.size())
            .filter(i -> names.get(i).startsWith(word) || word.equals(names.get(i) + "s"))
            .map(i -> i % (names.size() / 2))
            .distinct()
            .toArray();
    if (found.length != 1) {
      throw new Fault(
          "'" + typed + "' is not a " + kind,
          NameMatching.close(word, names)
              .map(name -> "did you mean '" + name + "'?")
              .orElse(FORMS));
    }
    return found[0];
  }

  private static LocalDate date(Matcher parts, String typed) {
    if (parts.group("y") != null) {
      return LocalDate.of(number(parts, "y"), number(parts, "m"), number(parts, "d"));
    }
    if (parts.group("month") != null) {
      if ((parts.group("before") == null) == (parts.group("after") == null)) {
        throw new Fault("'" + typed + "' is not a day and a time", FORMS);
      }
      return LocalDate.of(
          number(parts, "of"),
          position(parts.group("month"), MONTHS, "month") + 1,
          number(parts, "before") + number(parts, "after"));
    }
    int year = number(parts, "year");
    int a = number(parts, "a");
    int b = number(parts, "b");
    if (a != b && Math.max(a, b) <= 12) {
      throw new Fault(
          "in '" + typed + "', either number could be the month",
          "write year-month-day: " + LocalDate.of(year, b, a) + " or " + LocalDate.of(year, a, b));
    }
    return LocalDate.of(year, Math.min(a, b), Math.max(a, b));
  }

  private static int secondOfDay(Matcher parts) {
    int hour = number(parts, "hour");
    int minute = number(parts, "minute");
    int second = number(parts, "second");
    String half = parts.group("half");
    if (half != null) {
      if (hour < 1 || hour > 12) {
        throw new DateTimeException("not an hour of half a day");
      }
      hour = hour % 12 + (half.equals("p") ? 12 : 0);
    }
    return hour == 24 && minute == 0 && second == 0
        ? EventSpan.Weekly.WEEK / 7
        : LocalTime.of(hour, minute, second).toSecondOfDay();
  }

  private static int number(Matcher parts, String group) {
    return Integer.parseInt(Objects.requireNonNullElse(parts.group(group), "0"));
  }
}
