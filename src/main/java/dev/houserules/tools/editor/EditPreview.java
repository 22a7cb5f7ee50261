package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.prove.Prover;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** What the page shows beside an edit. A quick answer comes first, and a thorough one follows. */
final class EditPreview {
  private static final Duration QUICK = Duration.ofMillis(120);
  private static final Duration THOROUGH = Duration.ofSeconds(20);

  private final EditedFolder folder;
  private final AtomicLong questions = new AtomicLong();
  private final Object oneAtATime = new Object();
  private List<Object> lastChecked = List.of();
  private JsonObject lastCheck = new JsonObject();

  EditPreview(EditedFolder folder) {
    this.folder = folder;
  }

  JsonObject quick(EditorRequest request) {
    questions.incrementAndGet();
    EditedSet set = EditedSet.of(folder.rules(), request);
    JsonObject json = effects(set, request, () -> new TimeBudget(QUICK, () -> true));
    CallableRule rule = EditedSet.ruleOf(set.shown(), request.text("rule"));
    try {
      json.withAny(
          "form",
          rule == null ? null : new RuleForm(folder, set, rule.definition(), request).json());
    } catch (Refusal notYaml) {
      // The problems say so, and the file can still be opened.
    }
    return json.with("problems", folder.rules().json(set.problems()))
        .with("loads", set.edited() != null)
        .with("mends", set.edited() != null && set.saved() == null)
        .withAny("parent", set.parent() == null ? null : set.parent().name())
        .with("rules", FolderOverview.rules(set, request.language()))
        .with("files", folder.rules().filesOf(set.name()).keySet());
  }

  /** All that {@code check} says, and proofs. It gives way as soon as the admin goes on. */
  JsonObject thorough(EditorRequest request) {
    long ticket = questions.get();
    synchronized (oneAtATime) {
      SavedRules rules = folder.rules();
      EditedSet set = EditedSet.of(rules, request);
      Supplier<TimeBudget> budgets =
          () -> new TimeBudget(THOROUGH, () -> questions.get() == ticket);
      if (!request.flag("proofs")) {
        return effects(set, request, budgets).with("interrupted", questions.get() != ticket);
      }
      // Going from rule to rule asks the same again.
      List<Object> asked = List.of(rules.with(request.drafts()), set.name(), request.language());
      if (!asked.equals(lastChecked)) {
        JsonObject json = checked(set, request, budgets);
        if (questions.get() != ticket) {
          return json.with("interrupted", true);
        }
        lastChecked = asked;
        lastCheck = json;
      }
      return lastCheck;
    }
  }

  private JsonObject checked(EditedSet set, EditorRequest request, Supplier<TimeBudget> budgets) {
    SavedRules rules = folder.rules();
    JsonObject json = new JsonObject();
    if (set.edited() != null && !set.unsavedChanges().isEmpty()) {
      RuleReach reach = new RuleReach(set.saved(), set.edited(), request.language());
      try {
        json.withAny(
            "guarantees",
            budgets.get().attempt(() -> reach.provedGuarantees(Prover.load())).orElse(null));
      } catch (Refusal noProver) {
        json.with("unproved", rules.json(noProver.problems()));
      }
    }
    SetLoader loader = rules.with(request.drafts());
    return json.withAny(
        "problems",
        budgets
            .get()
            .attempt(() -> rules.json(SetCheck.of(loader, set.name()).problems()))
            .orElse(null));
  }

  private JsonObject effects(EditedSet set, EditorRequest request, Supplier<TimeBudget> budgets) {
    JsonObject json = new JsonObject();
    CallableRule rule = EditedSet.ruleOf(set.shown(), request.text("rule"));
    if (rule != null) {
      json.with("trial", new RuleTrial(set, rule, request).json(budgets.get()));
    }
    LoadedSet edited = set.edited();
    if (edited != null) {
      RuleReach reach =
          new RuleReach(set.saved() == null ? edited : set.saved(), edited, request.language());
      TimeBudget budget = budgets.get();
      json.withAny(
              "examples", budget.attempt(() -> reach.brokenExamples(folder.rules())).orElse(null))
          .withAny("guarantees", budget.attempt(reach::brokenGuarantees).orElse(null))
          .with("reach", reach.json(budget));
    }
    return json;
  }
}
