package dev.houserules.tools.site;

import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.EventSpan;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.config.ServerEvent;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A config's events, in the form that the scripts of a site and of an export read. */
public record ScriptCalendar(EventCalendar calendar) {
  /** With no event, the machine's zone must not reach a file. */
  public static ScriptCalendar of(@Nullable ServerConfig config) {
    return new ScriptCalendar(
        config == null || config.calendar().events().isEmpty()
            ? new EventCalendar(ZoneOffset.UTC, List.of())
            : config.calendar());
  }

  /** A name, or seconds ahead of UTC. */
  public Object zone() {
    ZoneId zone = calendar.zone().normalized();
    return zone instanceof ZoneOffset fixed ? fixed.getTotalSeconds() : zone.getId();
  }

  public List<List<Object>> spans() {
    return calendar.events().stream().map(ScriptCalendar::span).toList();
  }

  /** What stands for these events being on together: their positions. */
  public String key(List<String> on) {
    List<String> names = EventCalendar.names(calendar.events());
    return on.stream()
        .map(name -> String.valueOf(names.indexOf(name)))
        .collect(Collectors.joining(" "));
  }

  private static List<Object> span(ServerEvent event) {
    if (event.span() instanceof EventSpan.Weekly weekly) {
      return List.of(weekly.from(), weekly.until(), true);
    }
    EventSpan.Dated dated = (EventSpan.Dated) event.span();
    return List.of(dated.from().getEpochSecond(), dated.until().getEpochSecond(), false);
  }
}
