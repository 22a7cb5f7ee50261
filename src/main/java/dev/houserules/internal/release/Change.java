package dev.houserules.internal.release;

import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.read.Layer;
import dev.houserules.internal.read.Origin;
import dev.houserules.internal.run.CallableRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one rule differs from the release before. Its origins are absent where the rule is. */
public record Change(String rule, Kind kind, @Nullable Origin before, @Nullable Origin after) {
  /** What happened to the rule. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    /** Its own text is the same; a rule that it calls, or a shared input or choice, is not. */
    AFFECTED
  }

  /** The earlier set is absent for a first release. */
  public static List<Change> between(@Nullable LoadedSet earlier, LoadedSet later) {
    Map<String, CallableRule> before = earlier == null ? Map.of() : earlier.rules();
    List<Change> changes = new ArrayList<>();
    later
        .rules()
        .forEach(
            (name, rule) -> {
              CallableRule old = before.get(name);
              if (old == null) {
                changes.add(new Change(name, Kind.ADDED, null, origin(rule)));
              } else if (!old.checked().fingerprint().equals(rule.checked().fingerprint())) {
                Kind kind = hashes(old).equals(hashes(rule)) ? Kind.AFFECTED : Kind.CHANGED;
                changes.add(new Change(name, kind, origin(old), origin(rule)));
              }
            });
    before.forEach(
        (name, rule) -> {
          if (!later.rules().containsKey(name)) {
            changes.add(new Change(name, Kind.REMOVED, origin(rule), null));
          }
        });
    return changes;
  }

  private static Origin origin(CallableRule rule) {
    return rule.definition().text().origin();
  }

  private static List<String> hashes(CallableRule rule) {
    return rule.definition().text().layers().stream().map(Layer::hash).toList();
  }
}
