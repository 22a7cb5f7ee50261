package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SetText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One thing that a set writes, and that another set could write otherwise.
 *
 * @param address equal for two settings of the same thing
 * @param label what a message calls it
 * @param meaning equal for two settings that say the same, however they are laid out
 */
record ModSetting(
    List<String> address, String label, SourcePosition position, Object meaning, SettingKind kind) {

  /** What can be done when two sets disagree on it. */
  enum SettingKind {
    VALUE,
    /** A formula or step that could use {@code parent()}, and does not. */
    CALCULATION,
    BUILDS_ON_PARENT,
    NEW_RULE
  }

  /** Titles and other prose are left out: the last set to give them wins. */
  static List<ModSetting> of(SetText set, MergedSet under, ReplacedSteps replaced) {
    List<ModSetting> all = new ArrayList<>();
    set.inputs().values().forEach(input -> addInput(input, "", all));
    set.shared()
        .values()
        .forEach(part -> addPart(shaped(part, under.shared().parts()), "", replaced, all));
    for (RuleText rule : set.rules().values()) {
      all.add(
          new ModSetting(
              List.of("rule", rule.name()),
              "rule '" + rule.name() + "'",
              rule.position(),
              rule.layers().get(0).hash(),
              SettingKind.NEW_RULE));
    }
    for (RuleText override : set.overrides().values()) {
      String owner = " of rule '" + override.name() + "'";
      override.inputs().values().forEach(input -> addInput(input, owner, all));
      for (GuaranteeText guarantee : override.guarantees().values()) {
        all.add(
            new ModSetting(
                List.of("guarantee", owner, guarantee.name()),
                "guarantee '" + guarantee.name() + "'" + owner,
                guarantee.position(),
                guarantee.text().replace(" ", ""),
                SettingKind.VALUE));
      }
      RuleText inherited = under.rules().get(override.name());
      Map<String, RulePart> parts = inherited == null ? Map.of() : inherited.parts();
      override.parts().values().forEach(part -> addPart(shaped(part, parts), owner, replaced, all));
    }
    return all;
  }

  /**
   * In a table of one column, two mods may write the same cell with and without the column's name.
   */
  private static RulePart shaped(RulePart part, Map<String, RulePart> inherited) {
    if (!(part instanceof RulePart.TableText table
        && inherited.get(part.name()) instanceof RulePart.TableText base)) {
      return part;
    }
    List<RulePart.CellText> all = RulePart.TableText.joined(base.cells(), table.cells());
    return new RulePart.TableText(
        part.name(),
        part.position(),
        part.origin(),
        part.title(),
        table.otherwise(),
        all.subList(base.cells().size(), all.size()),
        table.misread());
  }

  private static void addInput(InputText input, String owner, List<ModSetting> all) {
    input
        .settings()
        .forEach(
            (key, value) -> {
              if (!key.equals("typical")) {
                all.add(
                    new ModSetting(
                        List.of("input", owner, input.name(), key),
                        "'" + key + "' for input '" + input.name() + "'" + owner,
                        value.position(),
                        OwnTextHash.hash(value),
                        SettingKind.VALUE));
              }
            });
  }

  /** Params, tables and steps share their names, so two mods may also disagree on the kind. */
  private static void addPart(
      RulePart part, String owner, ReplacedSteps replaced, List<ModSetting> all) {
    boolean isFormula = part.name().equals(RulePart.StepText.RESULT);
    String label = (isFormula ? "the formula" : part.kind() + " '" + part.name() + "'") + owner;
    Object meaning = part.kind();
    SettingKind kind = SettingKind.VALUE;
    if (part instanceof RulePart.TableText table) {
      addCells(table, label, all);
    } else if (part instanceof RulePart.ParamText param) {
      meaning = param.value();
    } else {
      meaning = OwnTextHash.hash(part);
      kind = replaced.buildsOnParent(part) ? SettingKind.BUILDS_ON_PARENT : SettingKind.CALCULATION;
    }
    all.add(
        new ModSetting(List.of("part", owner, part.name()), label, part.position(), meaning, kind));
  }

  private static void addCells(RulePart.TableText table, String label, List<ModSetting> all) {
    if (table.otherwise() != null) {
      all.add(
          new ModSetting(
              List.of("default", label),
              "the default of " + label,
              table.position(),
              table.otherwise(),
              SettingKind.VALUE));
    }
    for (RulePart.CellText cell : table.currentCells()) {
      String keys =
          cell.keys().stream().map(key -> "[" + key.text() + "]").collect(Collectors.joining());
      all.add(
          new ModSetting(
              List.of("cell", label, cell.address().toString()),
              "cell " + keys + " of " + label,
              cell.keys().get(cell.keys().size() - 1).position(),
              cell.value(),
              SettingKind.VALUE));
    }
  }
}
