package dev.houserules.tools.terminal;

import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.tools.json.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints what changed from one release to the next. */
public final class ReleaseChangesText {
  private ReleaseChangesText() {}

  public static void print(PrintWriter out, List<ReleaseChange> changes, boolean isFirst) {
    if (isFirst || changes.isEmpty()) {
      out.println(
          isFirst
              ? "  first release, with " + TextColumns.counted(changes.size(), "rule")
              : "  no rule changed");
      return;
    }
    TextColumns table = new TextColumns("");
    for (ReleaseChange change : changes) {
      String detail =
          switch (change.kind()) {
            case ADDED -> origin(change.after());
            case REMOVED -> "";
            case CHANGED -> origin(change.before()) + " -> " + origin(change.after());
            case AFFECTED -> "through a rule that it calls, or a shared input";
          };
      table.row(kind(change), change.rule(), detail);
    }
    table.print(out, "  ");
  }

  public static JsonObject json(ReleaseChange change) {
    return new JsonObject()
        .with("rule", change.rule())
        .with("change", kind(change))
        .withAny("before", json(change.before()))
        .withAny("after", json(change.after()));
  }

  private static @Nullable JsonObject json(@Nullable RuleOrigin origin) {
    return origin == null
        ? null
        : new JsonObject().with("defined_in", origin.set()).with("version", origin.version());
  }

  private static String kind(ReleaseChange change) {
    return change.kind().name().toLowerCase(Locale.ROOT);
  }

  private static String origin(@Nullable RuleOrigin origin) {
    return origin == null ? "" : origin.label();
  }
}
