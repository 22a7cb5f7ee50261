package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseChange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One set as a page sees it.
 *
 * @param saved absent where its files on disk have a mistake
 * @param edited with the unsaved texts; absent where they have a mistake
 * @param parent the first set that it extends
 */
record EditedSet(
    String name,
    @Nullable LoadedSet saved,
    @Nullable LoadedSet edited,
    @Nullable LoadedSet parent,
    List<Problem> problems) {
  static EditedSet of(SavedRules rules, EditorRequest request) {
    String name = request.text("set");
    rules.loader().requireExisting(name);
    SetLoader loader = rules.with(request.drafts());
    LoadedSet saved = rules.loader().tryLoad(name).orElse(null);
    try {
      LoadedSet edited = loader.load(name);
      return new EditedSet(name, saved, edited, parentOf(edited, loader), edited.warnings());
    } catch (Refusal broken) {
      return new EditedSet(
          name,
          saved,
          null,
          saved == null ? null : parentOf(saved, rules.loader()),
          broken.problems());
    }
  }

  private static @Nullable LoadedSet parentOf(LoadedSet set, SetLoader loader) {
    return set.parents().isEmpty() ? null : loader.load(set.parents().get(0));
  }

  /** The latest state that loads. */
  @Nullable LoadedSet shown() {
    return edited == null ? saved : edited;
  }

  /** What the unsaved texts change. */
  List<ReleaseChange> unsavedChanges() {
    return saved == null || edited == null ? List.of() : ReleaseChange.between(saved, edited);
  }

  static @Nullable CallableRule ruleOf(@Nullable LoadedSet set, String rule) {
    return set == null ? null : set.rules().get(rule);
  }
}
