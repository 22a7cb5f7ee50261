package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.declare.YamlFields;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Reads a config's {@code time_zone} and {@code events}. */
final class EventReader {
  private static final List<String> EVENT_KEYS = List.of("from", "until", "use", "params");

  /** Each combination is a set that is checked, compiled and kept ready. */
  private static final int MOST_COMBINATIONS = 200;

  private final Problems problems;

  EventReader(Problems problems) {
    this.problems = problems;
  }

  EventCalendar read(YamlFields config) {
    ZoneId zone = config.scalar("time_zone").flatMap(this::zone).orElseGet(ZoneId::systemDefault);
    List<ServerEvent> events = new ArrayList<>();
    config.children("events").forEach(entry -> event(entry, zone).ifPresent(events::add));
    EventCalendar calendar = new EventCalendar(zone, List.copyOf(events));
    List<List<ServerEvent>> combinations =
        events.size() > MOST_COMBINATIONS ? List.of() : calendar.combinations();
    if (Math.max(events.size(), combinations.size() - 1) > MOST_COMBINATIONS) {
      problems.error(
          config.entry("events").orElseThrow().position(),
          "these events can be on in more ways than the limit of " + MOST_COMBINATIONS,
          "remove those that are over");
    } else {
      combinations.forEach(this::refuseClashes);
    }
    return calendar;
  }

  private Optional<ZoneId> zone(Scalar typed) {
    String name = typed.text().strip().replace(' ', '_');
    List<String> known = List.copyOf(new TreeSet<>(ZoneId.getAvailableZoneIds()));
    try {
      return Optional.of(
          ZoneId.of(
              known.stream()
                  .filter(name::equalsIgnoreCase)
                  .findFirst()
                  .orElse(name.replace("_", "").toUpperCase(Locale.ROOT))));
    } catch (DateTimeException unknown) {
      problems.error(
          typed.position(),
          "'" + typed.text() + "' is not a time zone",
          known.stream()
              .filter(id -> NameMatching.folded(id).endsWith("/" + NameMatching.folded(name)))
              .findFirst()
              .or(() -> NameMatching.close(name, known).filter(id -> id.contains("/")))
              .map(id -> "did you mean '" + id + "'?")
              .orElse("name a region and its city, as in Europe/Paris, which follows summer time"));
      return Optional.empty();
    }
  }

  private Optional<ServerEvent> event(Entry entry, ZoneId zone) {
    String owner = "event '" + entry.name() + "'";
    int errors = problems.errorsReported();
    YamlFields fields =
        new YamlFields(entry.value(), entry.position(), owner, EVENT_KEYS, problems);
    if (problems.errorsReported() == errors) {
      fields.require("from", "friday 18:00");
      fields.require("until", "monday 06:00");
    }
    Optional<TypedTime> from = fields.scalar("from").flatMap(this::time);
    Optional<TypedTime> until = fields.scalar("until").flatMap(this::time);
    Scalar use = fields.scalar("use").orElse(null);
    List<Entry> params = fields.named("params");
    if (from.isEmpty() || until.isEmpty()) {
      return Optional.empty();
    }
    if (use == null && params.isEmpty() && problems.errorsReported() == errors) {
      problems.warning(
          entry.position(), owner + " changes nothing", "indent 'params' or 'use' under it");
    }
    return span(from.get(), until.get(), fields.scalar("until").orElseThrow(), zone)
        .map(span -> new ServerEvent(entry.name(), entry.position(), span, use, params));
  }

  private Optional<TypedTime> time(Scalar typed) {
    try {
      return Optional.of(TypedTime.parse(typed.text()));
    } catch (Fault fault) {
      problems.add(Problem.error(typed.position(), fault));
      return Optional.empty();
    }
  }

  private Optional<EventSpan> span(TypedTime from, TypedTime until, Scalar end, ZoneId zone) {
    SourcePosition at = end.position();
    String wholeDay = "to include that day, write " + end.text() + " 24:00";
    if (from.isWeekly() != until.isWeekly()) {
      problems.error(
          at,
          "one end of this event is a date, and the other a day of the week",
          "write two dates for an event that happens once, or two days for a weekly one");
      return Optional.empty();
    }
    Instant first = from.instant(zone);
    Instant last = until.instant(zone);
    if (from.isWeekly() ? from.secondOfWeek() == until.secondOfWeek() : !first.isBefore(last)) {
      problems.error(
          at,
          "this event would never be on: 'until' is not after 'from'",
          until.hasTimeOfDay() || last.isBefore(first) ? "check both days and times" : wholeDay);
      return Optional.empty();
    }
    if (!until.hasTimeOfDay()) {
      problems.warning(
          at,
          "this event ends as " + end.text() + " begins",
          wholeDay + "; to leave it out, " + end.text() + " 00:00");
    } else if (from.isWeekly()
        && from.time().getDayOfWeek() == until.time().getDayOfWeek()
        && until.secondOfWeek() < from.secondOfWeek()) {
      problems.warning(
          at,
          "this event lasts nearly all week: it ends on the day that it starts, a week later",
          "for one night, name the next day");
    }
    return Optional.of(
        from.isWeekly()
            ? new EventSpan.Weekly(from.secondOfWeek(), until.secondOfWeek())
            : new EventSpan.Dated(first, last));
  }

  private void refuseClashes(List<ServerEvent> together) {
    Map<String, String> setBy = new HashMap<>();
    for (ServerEvent event : together) {
      settings(event)
          .forEach(
              (setting, at) -> {
                String other = setBy.putIfAbsent(setting, event.name());
                if (other != null) {
                  problems.error(
                      at,
                      "the events '%s' and '%s' can be on together, and both set %s"
                          .formatted(other, event.name(), setting),
                      "set it in one of them, or change their times so that they do not overlap");
                }
              });
    }
  }

  private static Map<String, SourcePosition> settings(ServerEvent event) {
    Map<String, SourcePosition> settings = new LinkedHashMap<>();
    if (event.use() != null) {
      settings.put("'use'", event.use().position());
    }
    for (Entry entry : event.params()) {
      if (entry.value() instanceof Mapping own) {
        own.entries()
            .forEach((name, param) -> settings.put(entry.name() + "." + name, param.position()));
      } else {
        settings.put(entry.name(), entry.position());
      }
    }
    return settings;
  }
}
