package dev.houserules.internal.front.merge;

import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * The params and tables that any rule of a set may read.
 *
 * @param changes by name, what each overlay that changed a part adds to a rule that reads it
 */
public record SharedParts(Map<String, RulePart> parts, Map<String, List<RuleLayer>> changes) {
  static final SharedParts NONE = new SharedParts(Map.of(), Map.of());

  SharedParts under(Map<String, RulePart> own, BinaryOperator<RulePart> merger) {
    Map<String, RulePart> merged = new LinkedHashMap<>(parts);
    Map<String, List<RuleLayer>> changed = new HashMap<>(changes);
    own.forEach(
        (name, part) -> {
          RulePart before = parts.get(name);
          RulePart after = merged.merge(name, part, merger);
          if (before != null && !meaning(before).equals(meaning(after))) {
            List<RuleLayer> layers = new ArrayList<>(changes.getOrDefault(name, List.of()));
            layers.add(new RuleLayer(part.origin(), part.position(), OwnTextHash.ofNothing()));
            changed.put(name, layers);
          }
        });
    return new SharedParts(merged, changed);
  }

  public <T extends RulePart> List<T> all(Class<T> kind) {
    return parts.values().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /**
   * A rule with the shared parts that it reads among its own. A set that changed one of them
   * answers for the rule, as with an empty override.
   */
  public RuleText joinedTo(RuleText rule, List<RulePart> read, List<String> lineage) {
    List<RuleLayer> layers = new ArrayList<>(rule.layers());
    int added = lineage.indexOf(layers.get(0).origin().set());
    for (RulePart part : read) {
      for (RuleLayer change : changes.getOrDefault(part.name(), List.of())) {
        String set = change.origin().set();
        if (lineage.indexOf(set) > added
            && layers.stream().noneMatch(layer -> layer.origin().set().equals(set))) {
          layers.add(change);
        }
      }
    }
    layers.sort(Comparator.comparing(layer -> lineage.indexOf(layer.origin().set())));
    // A shared part has no version of its own: it takes the one that its set gave the rule.
    Map<String, RuleOrigin> origins = new HashMap<>();
    layers.forEach(layer -> origins.put(layer.origin().set(), layer.origin()));
    Map<String, RulePart> all = new LinkedHashMap<>();
    read.forEach(
        part ->
            all.put(part.name(), from(part, origin -> origins.getOrDefault(origin.set(), origin))));
    all.putAll(rule.parts());
    return rule.with(layers, all);
  }

  private static RulePart from(RulePart part, UnaryOperator<RuleOrigin> origins) {
    RuleOrigin origin = origins.apply(part.origin());
    if (part instanceof RulePart.ParamText param) {
      return new RulePart.ParamText(
          part.name(), part.position(), origin, part.title(), param.value(), param.isBool());
    }
    RulePart.TableText table = (RulePart.TableText) part;
    // A view, since many rules may read one long table.
    List<RulePart.CellText> cells =
        new AbstractList<>() {
          @Override
          public RulePart.CellText get(int index) {
            RulePart.CellText cell = table.cells().get(index);
            return new RulePart.CellText(cell.keys(), cell.value(), origins.apply(cell.origin()));
          }

          @Override
          public int size() {
            return table.cells().size();
          }
        };
    return new RulePart.TableText(
        part.name(),
        part.position(),
        origin,
        part.title(),
        table.otherwise(),
        cells,
        table.misread());
  }

  private static Object meaning(RulePart part) {
    return part instanceof RulePart.TableText table
        ? List.of(
            Optional.ofNullable(table.otherwise()),
            table.currentCells().stream().map(RulePart.CellText::value).toList())
        : OwnTextHash.hash(part);
  }
}
