package dev.houserules.internal.sets.config;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A config's events, in its order, and the time zone that it speaks in. */
public record EventCalendar(ZoneId zone, List<ServerEvent> events) {
  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("EEEE uuuu-MM-dd HH:mm:ss", Locale.ENGLISH);

  /** Two weeks and a day: a change of summer time can skip a short weekly event once. */
  private static final Duration EVERY_WEEKLY_CASE = Duration.ofDays(15);

  /** Those that are on. */
  public List<ServerEvent> at(Instant now) {
    return events.stream().filter(event -> event.span().holds(now, zone)).toList();
  }

  /** When this event next starts or ends. */
  public Optional<Instant> nextChange(ServerEvent event, Instant now) {
    return event.span().edges(now, zone).filter(now::isBefore).min(Comparator.naturalOrder());
  }

  /** When any event next starts or ends. */
  public Optional<Instant> nextChange(Instant now) {
    return events.stream()
        .flatMap(event -> nextChange(event, now).stream())
        .min(Comparator.naturalOrder());
  }

  /**
   * Every list that {@link #at} can give, the shorter first, starting with the empty one. Past
   * events count, so that whether a config loads does not depend on the day.
   */
  public List<List<ServerEvent>> combinations() {
    List<Instant> dates =
        Stream.concat(
                Stream.of(Instant.EPOCH),
                events.stream()
                    .filter(event -> event.span() instanceof EventSpan.Dated)
                    .flatMap(event -> event.span().edges(Instant.EPOCH, zone)))
            .distinct()
            .sorted()
            .toList();
    Set<List<ServerEvent>> found = new LinkedHashSet<>(Set.of(List.of()));
    for (int i = 0; i < dates.size(); i++) {
      Instant end = dates.get(i).plus(EVERY_WEEKLY_CASE);
      end = i + 1 < dates.size() && dates.get(i + 1).isBefore(end) ? dates.get(i + 1) : end;
      for (Instant now = dates.get(i); now.isBefore(end); now = nextChange(now).orElse(end)) {
        found.add(at(now));
      }
    }
    return found.stream().sorted(Comparator.comparingInt(List::size)).toList();
  }

  /** As the zone's clocks show it. */
  public String shown(Instant instant) {
    return SHOWN.format(instant.atZone(zone)).replaceFirst(":00$", "") + " (" + zone + ")";
  }

  public static List<String> names(List<ServerEvent> events) {
    return events.stream().map(ServerEvent::name).toList();
  }

  /** "the event a", or "the events a, b". */
  public static String phrase(List<String> names) {
    return (names.size() == 1 ? "the event " : "the events ") + String.join(", ", names);
  }
}
