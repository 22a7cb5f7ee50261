package dev.houserules.tools.cli;

import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.RuleJson;
import dev.houserules.tools.terminal.TextColumns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the sets, or the rules of one set.")
final class ListCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SET",
      description = "A set's name: its path under the rules folder.")
  @Nullable String set;

  @Override
  public Integer call() {
    if (set == null) {
      listSets();
    } else {
      listRules(top.set(set));
    }
    return Main.DONE;
  }

  private void listSets() {
    List<JsonObject> all = new ArrayList<>();
    TextColumns table = new TextColumns("lr");
    for (String name : top.loader().folder().everySet()) {
      LoadedSet loaded = top.loader().tryLoad(name).orElse(null);
      if (loaded == null) {
        all.add(new JsonObject().with("set", name).with("broken", true));
        table.row(
            terminal().bold(name),
            "",
            "",
            "",
            terminal().bad("has errors; see 'houserules check " + name + "'"));
        continue;
      }
      all.add(
          new RuleJson(top.language())
              .set(loaded)
              .with("rules", loaded.rules().size())
              .with("releases", top.loader().folder().releasesOf(name)));
      int last = top.loader().folder().lastRelease(name);

      long own = loaded.rules().values().stream().filter(rule -> isOwn(loaded, rule)).count();
      table.row(
          terminal().bold(name),
          TextColumns.counted(loaded.rules().size(), "rule"),
          loaded.parents().isEmpty()
              ? ""
              : own + " of its own, over " + String.join(" + ", loaded.parents()),
          last == 0 ? "" : "released @" + last,
          loaded.text().title().in(top.language()));
    }
    if (top.json()) {
      new JsonObject().with("sets", all).print(out());
    } else {
      table.print(out(), "");
    }
  }

  private void listRules(LoadedSet loaded) {
    if (top.json()) {
      new RuleJson(top.language()).rules(loaded).print(out());
      return;
    }
    TextColumns table = new TextColumns("");
    boolean extendsAnother = !loaded.parents().isEmpty();
    for (CallableRule rule : loaded.rules().values()) {
      RuleText text = rule.definition().text();
      String origin = text.origin().label();
      table.row(
          terminal().bold(text.name()),
          extendsAnother && isOwn(loaded, rule)
              ? terminal().accent(origin)
              : terminal().faint(origin),
          text.prose().title().in(top.language())
              + (rule.definition().whole().rollsDice() ? " [dice]" : "")
              + (text.results().isEmpty()
                  ? ""
                  : " [" + TextColumns.counted(text.results().size(), "result") + "]"));
    }
    table.print(out(), "");
  }

  private static boolean isOwn(LoadedSet set, CallableRule rule) {
    return rule.definition().text().origin().set().equals(set.name());
  }
}
