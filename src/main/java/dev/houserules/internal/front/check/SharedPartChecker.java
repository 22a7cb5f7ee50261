package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.tree.CheckedRule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows which rules read a set's shared params and tables, and reports those that none does. */
final class SharedPartChecker {
  private final MergedSet set;
  private final Problems problems;
  private final Set<String> read = new LinkedHashSet<>();

  SharedPartChecker(MergedSet set, Problems problems) {
    this.set = set;
    this.problems = problems;
  }

  /** The rule's text, with the shared parts that it reads. */
  RuleText joined(RuleText text, CheckedRule rule) {
    List<RulePart> parts = noteReads(text, rule);
    return parts.isEmpty() ? text : set.shared().joinedTo(text, parts, set.lineage());
  }

  /** Counts as read, and gives, the shared parts that a rule or its guarantee reaches. */
  List<RulePart> noteReads(RuleText text, CheckedRule rule) {
    List<String> defaults = new ParamDefaults(set, text).named();
    List<RulePart> parts =
        set.shared().parts().values().stream()
            .filter(part -> rule.reaches(part.name()) && !text.parts().containsKey(part.name()))
            .filter(
                part -> !text.inputs().containsKey(part.name()) || defaults.contains(part.name()))
            .toList();
    parts.forEach(part -> read.add(part.name()));
    return parts;
  }

  /**
   * An inherited part is left alone. So is any, where a mistake may hide the formula that reads it.
   */
  void checkUnread() {
    if (problems.hasErrors() || !set.complete()) {
      return;
    }
    for (RulePart part : set.shared().parts().values()) {
      if (part.origin().set().equals(set.name())) {
        check(part);
      }
    }
  }

  private void check(RulePart part) {
    String name = part.name();
    boolean isSetting = set.isOverlay() && part instanceof RulePart.ParamText;
    List<String> hiding =
        set.rules().values().stream()
            .filter(rule -> hides(rule.parts().get(name), part))
            .map(RuleText::name)
            .toList();
    if (!read.contains(name)) {
      problems.add(
          new Problem(
              isSetting,
              part.position(),
              "no rule reads the set-wide "
                  + part.kind()
                  + " '"
                  + name
                  + "'"
                  + (isSetting ? ", so setting it changes nothing" : ""),
              hiding.isEmpty() ? unreadFix(part) : ownFix(hiding.get(0), part)));
    } else if (set.isOverlay()) {
      for (String rule : hiding) {
        problems.warning(
            part.position(),
            "rule '"
                + rule
                + "' has its own "
                + part.kind()
                + " '"
                + name
                + "', which this does not change",
            ownFix(rule, part));
      }
    }
  }

  /** A set that writes both knows of both. */
  private static boolean hides(@Nullable RulePart own, RulePart shared) {
    return own != null
        && own.kind().equals(shared.kind())
        && !own.origin().set().equals(shared.origin().set());
  }

  private static String ownFix(String rule, RulePart part) {
    return "to change the rule's own, set it under that rule in 'overrides:'"
        + (part instanceof RulePart.ParamText
            ? "; in a config or a command, write " + rule + "." + part.name()
            : "");
  }

  private String unreadFix(RulePart part) {
    if (set.rules().containsKey(part.name()) && part instanceof RulePart.ParamText) {
      return "this is a rule: name one of its params too, as in " + part.name() + ".NAME";
    }
    return NameMatching.close(part.name(), read)
        .map(meant -> "did you mean '" + meant + "'?")
        .orElse(
            "use it in a formula, or remove it; 'houserules show SET RULE' lists what a rule reads");
  }
}
