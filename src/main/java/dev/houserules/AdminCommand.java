package dev.houserules;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.front.input.Assignments;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.config.ServerEvent;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.FallbackLog;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.RulesFolder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out the words of an in-game admin command, as things stood when they were typed. */
record AdminCommand(LiveRules live, SetsInUse<RuleSet> sets, FallbackLog fallbacks, Instant now) {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|[^\\s\\p{Zs}])++");
  private static final List<String> OPTIONS = List.of("--seed", "--key", "--lang");
  private static final String HELP =
      """
      status: the set in use, its events, and what has gone wrong
      reload: read the config and the rule files again
      use SET: run on another set until a restart
      explain RULE NAME=VALUE...: work out a result, step by step; also --seed N, --key KEY, --lang fr\
      """;

  String run(@Nullable String @Nullable [] typed) {
    String line =
        String.join(
            " ", Stream.ofNullable(typed).flatMap(Stream::of).filter(Objects::nonNull).toList());
    List<String> words =
        WORD.matcher(line).results().map(word -> word.group().replace("\"", "")).toList();
    List<String> rest = words.stream().skip(1).toList();
    try {
      return switch (words.isEmpty() ? "" : words.get(0).toLowerCase(Locale.ROOT)) {
        case "status" -> rest.isEmpty() ? status() : HELP;
        case "reload" -> rest.isEmpty() ? live.reload().toString() : HELP;
        case "use" -> rest.isEmpty() ? HELP : live.use(String.join(" ", rest)).toString();
        case "explain" -> rest.isEmpty() ? HELP : explain(rest);
        default -> HELP;
      };
    } catch (Refusal | RuleException refused) {
      return String.valueOf(refused.getMessage());
    }
  }

  private String status() {
    List<String> lines = new ArrayList<>(List.of("Using " + sets.main() + "."));
    ServerConfig config = sets.loaded().config();
    if (config != null) {
      String configured = RulesFolder.normalised(config.use().text());
      if (live.reloader.hasChoice()) {
        lines.add(
            "It was chosen with 'use', and wins over any event's set. 'use %s' goes back to the config."
                .formatted(configured));
      }
      config.calendar().events().forEach(event -> lines.add(line(config.calendar(), event)));
      ServerConfig.Experiment experiment = config.experiment();
      if (experiment != null) {
        lines.add(
            "Experiment %s: %s."
                .formatted(
                    experiment.name(),
                    sets.active().variant() == null
                        ? "off"
                        : experiment.percent() + "% on " + sets.variant()));
      }
      if (config.fallback() != null) {
        lines.add(
            "Fallback %s: %s."
                .formatted(
                    config.fallback().text(),
                    sets.active().fallbacks().isEmpty()
                        ? "off"
                        : "calls answered: " + fallbacks.answers()));
      }
    }
    fallbacks.reported().stream().map(place -> "  " + place.brief()).sorted().forEach(lines::add);
    Reload last = live.lastReload();
    if (!last.applied()) {
      lines.add("The last reload was refused:");
    }
    last.diagnostics().forEach(each -> lines.add(each.toString()));
    return String.join("\n", lines);
  }

  private String line(EventCalendar calendar, ServerEvent event) {
    Optional<String> next = calendar.nextChange(event, now).map(calendar::shown);
    String state;
    if (!event.span().holds(now, calendar.zone())) {
      state = next.map(when -> "starts " + when).orElse("over");
    } else if (sets.active().events().contains(event.name())) {
      state = "on until " + next.orElseThrow();
    } else {
      state = "due now, but off until the files are mended";
    }
    return "Event " + event.name() + ": " + state + ".";
  }

  /** An admin's trial is no call of the server's, so it is neither counted nor logged. */
  private String explain(List<String> typed) {
    Map<String, String> options = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (int i = 0; i < typed.size(); i++) {
      String[] halves = typed.get(i).split("=", 2);
      if (!halves[0].startsWith("--")) {
        words.add(typed.get(i));
      } else if (!OPTIONS.contains(halves[0])) {
        throw Refusal.ofCall(
            "unknown option '" + halves[0] + "'",
            NameMatching.suggest(halves[0], OPTIONS, "options"));
      } else if (halves.length == 1 && i + 1 == typed.size()) {
        throw Refusal.ofCall(halves[0] + " has no value", "write one after it");
      } else {
        options.put(halves[0], halves.length == 2 ? halves[1] : typed.get(++i));
      }
    }
    if (words.isEmpty()) {
      return HELP;
    }
    List<String> lines = new ArrayList<>();
    FallbackLog shown = new FallbackLog(problem -> lines.add(ProblemText.render(problem)));
    RuleSet set =
        new RuleSet(
            sets.forKey(options.get("--key")).loaded(),
            null,
            new Fallback(sets.active().fallbacks(), shown),
            new PublicBindingHost(),
            type -> {});
    Map<String, String> inputs = Assignments.single(words.subList(1, words.size()));
    Explanation why = set.explain(words.get(0), inputs, seed(options.get("--seed")));
    lines.add(why.text(Locale.forLanguageTag(options.getOrDefault("--lang", "en"))));
    return String.join("\n", lines);
  }

  private static long seed(@Nullable String typed) {
    try {
      return typed == null ? Dice.anySeed() : Long.parseLong(typed);
    } catch (NumberFormatException e) {
      throw Refusal.ofCall("'" + typed + "' is not a seed", "write a whole number");
    }
  }
}
