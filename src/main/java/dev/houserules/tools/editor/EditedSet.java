package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseChange;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One set as a page sees it.
 *
 * @param saved absent where its files on disk have a mistake
 * @param edited with the unsaved texts; absent where they have a mistake
 * @param shown the latest state that loads
 * @param shownDrafts the unsaved texts of that state
 * @param parent all that it extends
 */
record EditedSet(
    String name,
    @Nullable LoadedSet saved,
    @Nullable LoadedSet edited,
    @Nullable LoadedSet shown,
    Map<String, String> shownDrafts,
    @Nullable LoadedSet parent,
    List<Problem> problems) {
  static EditedSet of(SavedRules rules, EditorRequest request) {
    String name = request.text("set");
    rules.loader().requireExisting(name);
    LoadedSet saved = rules.loader().tryLoad(name).orElse(null);
    Map<String, String> drafts = request.drafts();
    SetLoader loader = rules.with(drafts);
    try {
      LoadedSet edited = loader.load(name);
      return new EditedSet(
          name, saved, edited, edited, drafts, parentOf(edited, loader), edited.warnings());
    } catch (Refusal broken) {
      // A rule that is not saved yet must not vanish while its formula is half typed.
      for (Map<String, String> earlier : List.of(request.lastLoaded(), Map.<String, String>of())) {
        SetLoader then = rules.with(earlier);
        LoadedSet shown = then.tryLoad(name).orElse(null);
        if (shown != null) {
          return new EditedSet(
              name, saved, null, shown, earlier, parentOf(shown, then), broken.problems());
        }
      }
      return new EditedSet(name, null, null, null, Map.of(), null, broken.problems());
    }
  }

  private static @Nullable LoadedSet parentOf(LoadedSet set, SetLoader loader) {
    return switch (set.parents().size()) {
      case 0 -> null;
      case 1 -> loader.tryLoad(set.parents().get(0)).orElse(null);
      default -> set.bareStack().orElse(null);
    };
  }

  /** What the unsaved texts change. */
  List<ReleaseChange> unsavedChanges() {
    return saved == null || edited == null ? List.of() : ReleaseChange.between(saved, edited);
  }

  static @Nullable CallableRule ruleOf(@Nullable LoadedSet set, String rule) {
    return set == null ? null : set.rules().get(rule);
  }
}
