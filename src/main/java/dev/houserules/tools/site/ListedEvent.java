package dev.houserules.tools.site;

import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.EventSpan;
import dev.houserules.internal.sets.config.ServerEvent;
import dev.houserules.internal.sets.load.LoadedSet;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One event, as the home page lists it. */
record ListedEvent(String title, String when, List<Change> changes) {
  /** A rule that it changes, and the params that it sets there. */
  record Change(String path, String title, String params) {}

  private static final LocalDateTime A_MONDAY =
      LocalDateTime.of(2001, 1, 1, 0, 0).with(DayOfWeek.MONDAY);

  static List<ListedEvent> of(SiteCalendar site, SiteWording words) {
    EventCalendar calendar = site.times().calendar();
    return calendar.events().stream()
        .map(
            event ->
                new ListedEvent(
                    words.title(Translations.NONE, event.name()),
                    when(event.span(), calendar.zone(), words),
                    changes(event, site, words)))
        .toList();
  }

  /** Over every combination, as its params may be for a set that only another event brings. */
  private static List<Change> changes(ServerEvent event, SiteCalendar site, SiteWording words) {
    Map<String, Change> changes = new LinkedHashMap<>();
    LoadedSet usual = site.usual().written();
    site.byEvents()
        .forEach(
            (on, during) -> {
              if (!on.contains(event.name())) {
                return;
              }
              for (String rule : during.set().rules().keySet()) {
                String params =
                    words.values(
                        during.set(),
                        during.configured(rule).stream()
                            .filter(param -> param.origin().set().equals(event.origin()))
                            .toList());
                if (!params.isEmpty()
                    || (event.use() != null
                        && SetAncestry.changes(usual, during.written(), rule))) {
                  changes.putIfAbsent(
                      rule,
                      new Change(
                          words.language() + "/" + SiteContents.fileName(rule),
                          words.title(during.set().rule(rule).definition().text()),
                          params));
                }
              }
            });
    return List.copyOf(changes.values());
  }

  private static String when(EventSpan span, ZoneId zone, SiteWording words) {
    String place = zone.getId().equals("Z") ? "UTC" : zone.getId();
    if (span instanceof EventSpan.Weekly weekly) {
      return words.say(
          "event.weekly",
          shown(A_MONDAY.plusSeconds(weekly.from()), "EEEE", words),
          shown(A_MONDAY.plusSeconds(weekly.until()), "EEEE", words),
          place);
    }
    EventSpan.Dated dated = (EventSpan.Dated) span;
    return words.say(
        "event.dated",
        shown(dated.from().atZone(zone), "d MMMM uuuu", words),
        shown(dated.until().atZone(zone), "d MMMM uuuu", words),
        place);
  }

  private static String shown(TemporalAccessor time, String day, SiteWording words) {
    return DateTimeFormatter.ofPattern(day + " HH:mm:ss", Locale.forLanguageTag(words.language()))
        .format(time)
        .replaceFirst(":00$", "");
  }
}
