package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.ReleaseHeader;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.EventSpan;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.config.ServerEvent;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.VersionCheck;
import dev.houserules.tools.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the config has in use, its events, and the releases of a set. */
final class ServerOverview {
  /** Older releases are listed with no changes, as each has to be loaded for that. */
  private static final int DETAILED_RELEASES = 12;

  private static final LocalDate A_MONDAY = LocalDate.of(2024, 1, 1);

  private final EditedFolder folder;
  private final SavedRules rules;
  private final String set;
  private final String language;
  private final TimeBudget budget = new TimeBudget(Duration.ofSeconds(2), () -> true);

  ServerOverview(EditedFolder folder, EditorRequest request) {
    this.folder = folder;
    rules = folder.rules();
    set = request.text("set");
    language = request.language();
  }

  /** Whether a name is that of this set, or of one of its releases. */
  static boolean isOf(String use, String set) {
    return RulesFolder.normalised(use).replaceFirst("@\\d+$", "").equals(set);
  }

  /** By RULE.NAME, or by NAME for a set-wide one. */
  static Map<String, String> params(List<Entry> params) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Entry entry : params) {
      if (entry.value() instanceof Mapping own) {
        params(List.copyOf(own.entries().values()))
            .forEach((name, value) -> values.put(entry.name() + "." + name, value));
      } else if (entry.value() instanceof Scalar value) {
        values.put(entry.name(), value.text());
      }
    }
    return values;
  }

  JsonObject json(Instant now) {
    rules.loader().requireExisting(set);
    StoredFile stored = folder.storedConfig();
    JsonObject json =
        history()
            .with("file", EditedFolder.shown(stored.path()))
            .with("exists", stored.exists())
            .with("variables", folder.variables(stored));
    try {
      if (stored.exists()) {
        ServerConfig config = folder.read(stored);
        json.with(
            "config",
            config(config, now)
                .with("namesZone", stored.text().matches("(?s)(.*\n)?[^#\n]*time_zone.*")));
        CandidateSets sets = CandidateSets.load(config, null, rules.loader());
        json.with("inForce", sets.at(now).main().name())
            .with("settings", settings(sets.main()))
            .with("problems", rules.json(sets.warnings()));
      }
    } catch (Refusal refusal) {
      json.with("problems", rules.json(refusal.problems()));
    }
    return json;
  }

  private JsonObject config(ServerConfig config, Instant now) {
    ServerConfig.Experiment experiment = config.experiment();
    return new JsonObject()
        .with("use", RulesFolder.normalised(config.use().text()))
        .with("watch", config.watch())
        .with("params", JsonObject.of(params(config.params())))
        .withAny("variant", experiment == null ? null : experiment.variant().text())
        .withAny("percent", experiment == null ? null : experiment.percent().toString())
        .withAny("fallback", config.fallback() == null ? null : config.fallback().text())
        .with("zone", config.calendar().zone().getId())
        .with(
            "events",
            config.calendar().events().stream()
                .map(event -> event(event, config.calendar(), now))
                .toList());
  }

  private static JsonObject event(ServerEvent event, EventCalendar calendar, Instant now) {
    JsonObject json =
        new JsonObject()
            .with("name", event.name())
            .with(
                "state",
                event.span().holds(now, calendar.zone())
                    ? "on"
                    : calendar.nextChange(event, now).isPresent() ? "coming" : "over")
            .withAny("use", event.use() == null ? null : event.use().text())
            .with("params", JsonObject.of(params(event.params())));
    if (event.span() instanceof EventSpan.Weekly weekly) {
      return json.with("weekly", true)
          .with("from", A_MONDAY.atStartOfDay().plusSeconds(weekly.from()))
          .with("until", A_MONDAY.atStartOfDay().plusSeconds(weekly.until()));
    }
    EventSpan.Dated dated = (EventSpan.Dated) event.span();
    return json.with("from", dated.from().atZone(calendar.zone()).toLocalDateTime())
        .with("until", dated.until().atZone(calendar.zone()).toLocalDateTime());
  }

  /** The params that an event can set. */
  private List<JsonObject> settings(LoadedSet used) {
    List<JsonObject> settings = new ArrayList<>();
    used.text()
        .shared()
        .all(RulePart.ParamText.class)
        .forEach(param -> settings.add(setting(param.name(), "", param)));
    for (CallableRule callable : used.rules().values()) {
      RuleDefinition rule = callable.definition();
      for (RulePart.ParamText param : rule.ownText().all(RulePart.ParamText.class)) {
        if (rule.whole().reaches(param.name())) {
          settings.add(
              setting(
                  rule.name() + "." + param.name(),
                  rule.text().prose().title().in(language, rule.name()),
                  param));
        }
      }
    }
    return settings;
  }

  private JsonObject setting(String name, String rule, RulePart.ParamText param) {
    return new JsonObject()
        .with("name", name)
        .with("rule", rule)
        .with("title", param.title().in(language, param.name()))
        .with("value", param.valueText());
  }

  /** Newest first. */
  private JsonObject history() {
    List<String> names = rules.loader().folder().releasesOf(set);
    List<JsonObject> releases = new ArrayList<>();
    LoadedSet previous = null;
    for (int i = 0; i < names.size(); i++) {
      JsonObject json = new JsonObject().with("name", names.get(i));
      releases.add(0, json);
      if (i >= names.size() - DETAILED_RELEASES - 1) {
        try {
          LoadedSet release = rules.loader().load(names.get(i));
          ReleaseHeader header = release.release().orElseThrow();
          json.with("date", header.date())
              .with("note", header.note())
              .withAny(
                  "changes",
                  previous == null
                      ? null
                      : new RuleReach(previous, release, language).json(budget));
          previous = release;
        } catch (Refusal broken) {
          json.with("problems", rules.json(broken.problems()));
          previous = null;
        }
      }
    }
    LoadedSet saved = rules.loader().tryLoad(set).orElse(null);
    return new JsonObject()
        .with("releases", releases)
        .withAny(
            "unreleased",
            previous == null || saved == null
                ? null
                : new RuleReach(previous, saved, language).json(budget))
        .with(
            "staleVersions",
            previous != null
                && saved != null
                && !new VersionCheck(saved, previous).stale().isEmpty());
  }
}
