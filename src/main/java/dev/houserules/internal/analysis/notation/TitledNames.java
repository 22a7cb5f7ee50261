package dev.houserules.internal.analysis.notation;

import static dev.houserules.internal.analysis.notation.BuiltinNotation.infix;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.word;

import dev.houserules.internal.analysis.notation.Notation.Compound;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How a page shows a rule's dotted names: army.axe is "Army (Axe)", fight.hp "HP of Fight". */
record TitledNames(RuleDefinition rule, Function<String, RuleDefinition> callees) {
  static Notation input(RuleDefinition owner, int index) {
    RuleInput input = owner.checked().inputs().get(index);
    return input.per() == null
        ? new Token(Role.INPUT, input.name(), owner.inputs().get(index).title())
        : forValue(declared(owner.text(), input.declaredName()), input.per().name(), input.name());
  }

  /** An input or a step, with no value of its choice. */
  static Notation declared(RuleText text, String name) {
    InputText input = text.inputs().get(name);
    RulePart step = text.parts().get(name);
    return input != null
        ? new Token(Role.INPUT, name, input.title())
        : new Token(Role.STEP, name, step == null ? Translations.NONE : step.title());
  }

  static Notation step(RuleText text, String name) {
    RulePart.StepText step = text.step(name);
    Notation title = new Token(Role.STEP, step.name(), step.title());
    Scalar per = step.traits().per();
    return per == null || name.equals(step.name()) ? title : forValue(title, per.text(), name);
  }

  /** As loose as a sum, or "turn of Fight × 2" would have two readings. */
  static Notation partOf(Notation part, Notation whole) {
    return new Compound(
        Shape.UNBROKEN, Tightness.SUM, infix(part, word("math.of"), whole, Tightness.SUM));
  }

  /** What has a value for each value of a choice: NAME, or STEP.RESULT. */
  Notation byChoice(String name) {
    String[] path = name.split("\\.", 2);
    Notation first = declared(rule.text(), path[0]);
    return path.length == 1
        ? first
        : partOf(
            rule.checked().steps().stream()
                .filter(step -> step.name().equals(path[0]))
                .findFirst()
                .flatMap(step -> called(step.body()))
                .map(callee -> declared(callee, path[1]))
                .orElseGet(() -> new Token(Role.STEP, path[1])),
            first);
  }

  /** One of the values of a repeat, or one of the results of a call. */
  Notation member(Term group, int index) {
    Type.Member member = group.type().members().get(index);
    RuleText callee = called(group).orElse(null);
    if (callee == null) {
      // The one value of a repeat goes by its step's name.
      return rule.text().parts().get(member.name()) instanceof RulePart.StepText step
              && step.body() instanceof BodyText.RoundsText rounds
              && rounds.ofOneValue()
          ? declared(rule.text(), step.name())
          : new Token(Role.STEP, member.name());
    }
    return member.name().isEmpty()
        ? new Token(Role.STEP, callee.name(), callee.prose().title())
        : step(callee, member.name());
  }

  private Optional<RuleText> called(Term group) {
    Term bare = NotationBuilder.bare(group);
    return bare.as(Term.StepRef.class)
        .flatMap(step -> called(rule.checked().steps().get(step.index()).body()))
        .or(() -> bare.as(Term.Call.class).map(call -> callees.apply(call.callee().name()).text()));
  }

  private static Notation forValue(Notation owner, String choice, String dotted) {
    Notation value = new Token(Role.CHOICE_VALUE, choice + dotted.substring(dotted.indexOf('.')));
    return new Compound(Shape.INDEXED, Tightness.POWER, List.of(owner, value));
  }
}
