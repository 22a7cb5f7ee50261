package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.sets.config.KeyTree;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays params over a set, where a caller gives them and no file does. */
public final class GivenParams {
  private GivenParams() {}

  /**
   * Throws a Refusal that blames the call.
   *
   * @param origin what results and messages call these params
   * @param params by RULE.NAME, or by NAME for a set-wide one
   */
  public static LoadedSet over(LoadedSet set, String origin, Map<String, ?> params) {
    SourceFile nowhere = new SourceFile(origin, "");
    List<Entry> entries = new ArrayList<>();
    params.forEach(
        (name, value) ->
            entries.add(
                new Entry(
                    Scalar.of(requireName(name), nowhere.start()),
                    Scalar.of(text(origin + ": " + name, value), nowhere.start()))));
    try {
      Problems clashes = new Problems();
      Mapping nested = new KeyTree(clashes).nested(entries, nowhere.start());
      if (clashes.hasErrors()) {
        throw new Refusal(Refusal.Blame.CALL, clashes.sorted());
      }
      return set.withParams(origin, List.copyOf(nested.entries().values()));
    } catch (Refusal refusal) {
      List<Problem> problems = new ArrayList<>();
      for (Problem problem : refusal.problems()) {
        boolean ours = problem.position() != null && problem.position().file().equals(nowhere);
        problems.add(
            ours ? Problem.error(null, origin + ": " + problem.message(), problem.fix()) : problem);
      }
      throw new Refusal(Refusal.Blame.CALL, problems);
    }
  }

  public static String requireName(String name) {
    if (!name.matches("[^.]+(\\.[^.]+)?")) {
      throw Refusal.ofCall(
          "'" + name + "' is not of the form RULE.NAME, or NAME for a set-wide param",
          "'houserules show SET RULE' lists a rule's params");
    }
    return NameMatching.composed(name);
  }

  /** A Java number is read as an input's would be. */
  private static String text(String label, @Nullable Object value) {
    try {
      return value instanceof CharSequence || value instanceof Boolean
          ? value.toString()
          : Type.FRACTION.typed(InputValues.of(Type.FRACTION, value));
    } catch (Fault fault) {
      throw Refusal.ofCall(label + ": " + fault.reason(), "give a number, or true or false");
    }
  }
}
