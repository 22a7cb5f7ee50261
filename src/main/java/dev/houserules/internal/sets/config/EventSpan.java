package dev.houserules.internal.sets.config;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.util.stream.Stream;

/**
 * When an event is on: from its start, up to but not including its end. A time of day is reached
 * when the clocks first show it or a later one, so a change of summer time neither loses a start
 * nor repeats it.
 */
public sealed interface EventSpan {
  boolean holds(Instant now, ZoneId zone);

  /** Starts and ends, in no order. The first one after this instant is among them. */
  Stream<Instant> edges(Instant now, ZoneId zone);

  /** Happens once. */
  record Dated(Instant from, Instant until) implements EventSpan {
    @Override
    public boolean holds(Instant now, ZoneId zone) {
      return !now.isBefore(from) && now.isBefore(until);
    }

    @Override
    public Stream<Instant> edges(Instant now, ZoneId zone) {
      return Stream.of(from, until);
    }
  }

  /**
   * Happens every week. Both ends are seconds on the clock since Monday 00:00, and {@code until} is
   * the smaller one where the event runs into the next week.
   */
  record Weekly(int from, int until) implements EventSpan {
    static final int WEEK = 7 * 24 * 60 * 60;

    @Override
    public boolean holds(Instant now, ZoneId zone) {
      return mondays(now, zone)
          .map(monday -> monday.plusSeconds(from))
          .anyMatch(
              start ->
                  !now.isBefore(reached(start, zone))
                      && now.isBefore(
                          reached(start.plusSeconds(Math.floorMod(until - from, WEEK)), zone)));
    }

    @Override
    public Stream<Instant> edges(Instant now, ZoneId zone) {
      return mondays(now, zone)
          .flatMap(monday -> Stream.of(monday.plusSeconds(from), monday.plusSeconds(until)))
          .map(time -> reached(time, zone));
    }

    private static Stream<LocalDateTime> mondays(Instant now, ZoneId zone) {
      LocalDateTime monday =
          now.atZone(zone)
              .toLocalDate()
              .with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY))
              .atStartOfDay();
      return Stream.of(-1, 0, 1, 2).map(monday::plusWeeks);
    }
  }

  /** When the zone's clocks first show this time or a later one. */
  static Instant reached(LocalDateTime time, ZoneId zone) {
    ZoneOffsetTransition change = zone.getRules().getTransition(time);
    return change != null && change.isGap() ? change.getInstant() : time.atZone(zone).toInstant();
  }
}
