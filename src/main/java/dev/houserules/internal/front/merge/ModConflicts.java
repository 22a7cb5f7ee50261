package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.merge.ModSetting.SettingKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where one mod of a stack would undo another's change, though neither knows the other. */
public final class ModConflicts {
  /** A setting, with the set that wrote it and all those that this set extends. */
  private record AuthoredSetting(ModSetting setting, String set, Set<String> ancestors) {
    boolean knows(AuthoredSetting other) {
      return ancestors.contains(other.set);
    }

    boolean replaces() {
      return setting.kind() != SettingKind.BUILDS_ON_PARENT;
    }
  }

  private ModConflicts() {}

  /** The layers are in the order that they apply, under the set that stacks them. */
  public static void report(List<SetLayer> layers, SetText stack, Problems problems) {
    Map<List<String>, List<AuthoredSetting>> byAddress = new LinkedHashMap<>();
    for (SetLayer layer : layers) {
      Set<String> ancestors = Set.copyOf(layer.parent().lineage());
      for (ModSetting setting : ModSetting.of(layer.text(), layer.parent(), layer.replaced())) {
        byAddress
            .computeIfAbsent(setting.address(), address -> new ArrayList<>())
            .add(new AuthoredSetting(setting, layer.name(), ancestors));
      }
    }
    for (SetLayer layer : layers) {
      ModSetting.of(stack, layer.parent(), new ReplacedSteps(false))
          .forEach(setting -> byAddress.remove(setting.address()));
    }
    byAddress.values().forEach(writes -> reportFirst(writes, stack.name(), problems));
  }

  private static void reportFirst(List<AuthoredSetting> writes, String stack, Problems problems) {
    // What a mod's own descendant has replaced is no longer that mod's wish.
    List<AuthoredSetting> standing =
        writes.stream()
            .filter(old -> writes.stream().noneMatch(next -> next.knows(old) && next.replaces()))
            .toList();
    for (int i = 1; i < standing.size(); i++) {
      AuthoredSetting later = standing.get(i);
      for (AuthoredSetting earlier : standing.subList(0, i)) {
        if (later.replaces()
            && !later.setting.meaning().equals(earlier.setting.meaning())
            && writes.stream().noneMatch(both -> both.knows(earlier) && both.knows(later))) {
          problems.error(
              later.setting.position(), message(earlier, later, stack), fix(earlier, later, stack));
          return;
        }
      }
    }
  }

  private static String message(AuthoredSetting earlier, AuthoredSetting later, String stack) {
    return "%s stacks two sets that %s %s differently: %s here, and %s at %s"
        .formatted(
            stack,
            later.setting.kind() == SettingKind.NEW_RULE ? "define" : "set",
            later.setting.label(),
            later.set,
            earlier.set,
            earlier.setting.position());
  }

  private static String fix(AuthoredSetting earlier, AuthoredSetting later, String stack) {
    String settle = "set it in " + stack + " itself, which then decides";
    return switch (later.setting.kind()) {
      case NEW_RULE -> "rename one of the two rules, or take one set out of 'extends'";
      case VALUE -> settle + "; or remove it from one of the two";
      case CALCULATION, BUILDS_ON_PARENT ->
          settle
              + (earlier.replaces()
                  ? "; or build on parent() here, as in parent() * 2"
                  : "; or put " + earlier.set + ", which builds on parent(), later in 'extends'");
    };
  }
}
