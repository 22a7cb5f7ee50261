package dev.houserules.internal.sets.release;

import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one rule differs from the release before. Its origins are absent where the rule is. */
public record ReleaseChange(
    String rule, ChangeKind kind, @Nullable RuleOrigin before, @Nullable RuleOrigin after) {
  /** What happened to the rule. */
  public enum ChangeKind {
    ADDED,
    REMOVED,
    CHANGED,
    /** Its own text is the same; a rule that it calls, or something that its set shares, is not. */
    AFFECTED
  }

  /** The earlier set is absent for a first release. */
  public static List<ReleaseChange> between(@Nullable LoadedSet earlier, LoadedSet later) {
    Map<String, CallableRule> before = earlier == null ? Map.of() : earlier.rules();
    List<ReleaseChange> changes = new ArrayList<>();
    later
        .rules()
        .forEach(
            (name, rule) -> {
              CallableRule old = before.get(name);
              if (old == null) {
                changes.add(new ReleaseChange(name, ChangeKind.ADDED, null, origin(rule)));
              } else if (!old.definition()
                  .whole()
                  .fingerprint()
                  .equals(rule.definition().whole().fingerprint())) {
                ChangeKind kind =
                    hashes(old).equals(hashes(rule)) ? ChangeKind.AFFECTED : ChangeKind.CHANGED;
                changes.add(new ReleaseChange(name, kind, origin(old), origin(rule)));
              }
            });
    before.forEach(
        (name, rule) -> {
          if (!later.rules().containsKey(name)) {
            changes.add(new ReleaseChange(name, ChangeKind.REMOVED, origin(rule), null));
          }
        });
    return changes;
  }

  private static RuleOrigin origin(CallableRule rule) {
    return rule.definition().text().origin();
  }

  private static List<String> hashes(CallableRule rule) {
    return rule.definition().text().layers().stream().map(RuleLayer::hash).toList();
  }
}
