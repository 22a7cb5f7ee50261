package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.front.yaml.YamlNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what one set wrote of a rule, without its prose, examples, layout, callees or parent.
 * Releases store these hashes, so what goes into one must never change.
 */
public final class OwnTextHash {
  private final StringBuilder text = new StringBuilder();

  private OwnTextHash() {}

  /** Of one part alone. */
  public static String hash(RulePart part) {
    return hash(null, List.of(), List.of(part));
  }

  /** Of one input alone. */
  public static String hash(InputText input) {
    return hash(null, List.of(input), List.of());
  }

  /** Of one setting of an input. */
  public static String hash(YamlNode setting) {
    OwnTextHash own = new OwnTextHash();
    own.node(setting);
    return Sha256.hex(own.text.toString());
  }

  /** Of a rule as its overrides leave it. Nothing stores this one. */
  public static String ofCurrent(RuleText rule, Collection<InputText> inputs) {
    return hash(
        rule.returns(), inputs, rule.parts().values().stream().map(OwnTextHash::current).toList());
  }

  private static RulePart current(RulePart part) {
    return part instanceof RulePart.TableText table
        ? new RulePart.TableText(
            table.name(),
            table.position(),
            table.origin(),
            table.title(),
            table.otherwise(),
            List.copyOf(table.currentCells()),
            table.misread())
        : part;
  }

  /** Of an override that holds only its version. */
  public static String ofNothing() {
    return hash(null, List.of(), List.of());
  }

  static String hash(
      YamlNode.@Nullable Scalar returns, Collection<InputText> inputs, Collection<RulePart> parts) {
    OwnTextHash own = new OwnTextHash();
    own.node(returns);
    for (InputText input : inputs) {
      own.word("input").word(input.name());
      new TreeMap<>(input.settings())
          .forEach(
              (key, value) -> {
                if (!key.equals("typical")) {
                  own.word(key).node(value);
                }
              });
    }
    parts.stream().sorted(Comparator.comparing(RulePart::name)).forEach(own::part);
    return Sha256.hex(own.text.toString());
  }

  private void part(RulePart part) {
    word(part.kind()).word(part.name());
    if (part instanceof RulePart.ParamText param) {
      word(param.valueText());
    } else if (part instanceof RulePart.TableText table) {
      word(table.otherwise() == null ? "" : table.otherwise().typedText());
      table.cells().stream()
          .map(cell -> cell.address() + cell.value().typedText())
          .sorted()
          .forEach(this::word);
    } else if (part instanceof RulePart.StepText step) {
      word(step.body() instanceof BodyText.RepeatText ? "repeat" : "");
      step.body().formulas().forEach(formula -> syntax(formula.syntax()));
      step.body().outline().forEach(this::word);
      step.traits().outline().forEach(this::word);
    }
  }

  private void node(@Nullable YamlNode node) {
    if (node instanceof YamlNode.Sequence list) {
      list.items().forEach(this::node);
    } else if (node instanceof YamlNode.Mapping mapping) {
      new TreeMap<>(mapping.entries()).forEach((key, entry) -> word(key).node(entry.value()));
    }
    word(node instanceof YamlNode.Scalar scalar ? RulePart.CellText.spelling(scalar.text()) : "");
  }

  private void syntax(@Nullable Syntax syntax) {
    text.append('(');
    if (syntax instanceof Syntax.Literal literal) {
      word(literal.value().typedText());
    } else if (syntax instanceof Syntax.Quoted quoted) {
      word("'" + RulePart.CellText.spelling(quoted.text()));
    } else if (syntax instanceof Syntax.Name name) {
      word(name.name());
    } else if (syntax instanceof Syntax.Unary unary) {
      word(unary.operator()).syntax(unary.operand());
    } else if (syntax instanceof Syntax.Binary binary) {
      word(binary.operator()).all(List.of(binary.left(), binary.right()));
    } else if (syntax instanceof Syntax.Conditional branch) {
      word("if").all(List.of(branch.test(), branch.then(), branch.otherwise()));
    } else if (syntax instanceof Syntax.Index index) {
      word(index.table() + "[").all(index.keys());
    } else if (syntax instanceof Syntax.Each each) {
      word(each.function() + " in").syntax(each.item());
      all(each.source());
      syntax(each.filter());
      all(Stream.ofNullable(each.value()).toList());
    } else if (syntax instanceof Syntax.Access access) {
      word("." + access.name()).syntax(access.owner());
    } else if (syntax instanceof Syntax.Invocation call) {
      word(call.name() + (call.passesOn() ? "..." : ""));
      for (Syntax.Argument argument : call.arguments()) {
        if (argument.name() != null) {
          word(argument.name().name() + "=");
        }
        syntax(argument.value());
      }
    }
    text.append(')');
  }

  private void all(List<Syntax> operands) {
    for (Syntax operand : operands) {
      syntax(operand);
    }
  }

  private OwnTextHash word(String word) {
    text.append(word.length()).append(':').append(word);
    return this;
  }
}
