package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The words, values and numbers of a report or of patch notes. charts.js writes numbers alike. */
final class ReportWording {
  /** Powers of ten outside which a figure has too many zeros to count. */
  private static final int HIGHEST_PLAIN = 14;

  private static final int LOWEST_PLAIN = -6;

  private final ExplanationWording wording;
  private final RuleTitles titles;

  ReportWording(SetPair sets, String language) {
    wording = new ExplanationWording(language, ReportWording.class);
    titles = new RuleTitles(sets, language);
  }

  RuleTitles titles() {
    return titles;
  }

  String say(String key, Object... fillers) {
    Object[] written = fillers.clone();
    for (int i = 0; i < written.length; i++) {
      written[i] = written[i] instanceof Number count ? number(count.toString()) : written[i];
    }
    return wording.say(key, written);
  }

  Map<String, String> section(String prefix) {
    return wording.section(prefix);
  }

  String list(List<String> items) {
    return wording.list(items);
  }

  /** A result's title follows its rule's. */
  String title(CallableRule rule) {
    String own = titles.own(rule);
    if (own.isEmpty()) {
      return rule.checked().name();
    }
    return rule.owner().equals(rule) ? own : say("labelled", title(rule.owner()), own);
  }

  /** A set's name, with any params that were tried on it. */
  String set(String name, Map<String, String> params) {
    return params.isEmpty()
        ? name
        : say("with", name, list(params.entrySet().stream().map(Object::toString).toList()));
  }

  /** Digits as Java prints them, with this language's decimal mark, and thousands set apart. */
  String number(String digits) {
    return wording.decimal(FigureText.grouped(digits));
  }

  /** As it is written in a file. */
  String decimal(String digits) {
    return wording.decimal(digits);
  }

  /** With just the digits that tell it from the one beside it. */
  String figure(Num number, Num beside) {
    BigDecimal value = new BigDecimal(SummaryFigures.brief(number, beside));
    int power = value.precision() - value.scale() - 1;
    if (value.signum() == 0 || (power >= LOWEST_PLAIN && power <= HIGHEST_PLAIN)) {
      return number(value.toPlainString());
    }
    MathContext digits = SummaryFigures.telling(number, beside);
    BigDecimal rounded = SummaryFigures.decimal(number).round(digits);
    power = rounded.precision() - rounded.scale() - 1;
    return decimal(rounded.movePointLeft(power).stripTrailingZeros().toPlainString()) + "E" + power;
  }

  String unit(RulePair pair, ResultScale scale) {
    return switch (scale) {
      case NUMBER -> titles.text(pair.prose().unit(), "");
      case YES_NO -> "";
      case CHANCE -> "%";
    };
  }

  /** A result or a mean, with its unit. */
  String amount(RulePair pair, ResultScale scale, Num number, Num beside) {
    return scale == ResultScale.YES_NO
        ? value(number, Type.BOOL)
        : (figure(scale.shown(number), scale.shown(beside)) + " " + unit(pair, scale)).strip();
  }

  String gap(RulePair pair, ResultScale scale, Num gap) {
    if (scale == ResultScale.YES_NO) {
      return say(gap.signum() > 0 ? "page.to_yes" : "page.to_no");
    }
    return (gap.signum() > 0 ? "+" : "") + amount(pair, scale, gap, gap);
  }

  /** An input's value, with every digit, so that it can be typed again. */
  String value(Value value, Type type) {
    if (type.is(Type.Kind.CHOICE)) {
      return titles.value(type.values(), type.print(value));
    }
    return type.isNumber() ? number(type.typed(value)) : wording.value(value, type);
  }

  /** One way that the dice can fall. */
  String outcome(RulePair pair, Num outcome, Num beside) {
    return pair.outcomeType().isNumber() ? figure(outcome, beside) : value(outcome, Type.BOOL);
  }

  /** A point's inputs under their titles, without those that sit at their default. */
  String where(RulePair pair, ComparedPoint point) {
    List<String> inputs = new ArrayList<>();
    for (int i = 0; i < point.inputs().length; i++) {
      Value value = point.inputs()[i];
      if (value != null && !pair.isDefault(i, value)) {
        inputs.add(input(pair, i, value));
      }
    }
    return inputs.isEmpty() ? say("all_defaults") : list(inputs);
  }

  String input(RulePair pair, int index, Value value) {
    InputText input = pair.described(index);
    String text = value(value, pair.inputs().get(index).type());
    return titles.text(input.title(), input.name())
        + " = "
        + FigureText.withUnit(text, titles.text(input.unit(), ""));
  }

  /** Inputs by NAME or NAME.VALUE. The values of one input share its title. */
  String inputs(RulePair pair, List<String> names) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String name : names) {
      String[] path = name.split("\\.", 2);
      List<String> own = values.computeIfAbsent(path[0], key -> new ArrayList<>());
      pair.inputs().stream()
          .filter(input -> path.length > 1 && input.name().equals(name))
          .map(RuleInput::per)
          .forEach(per -> own.add(titles.value(Objects.requireNonNull(per), path[1])));
    }
    List<String> inputs = new ArrayList<>();
    values.forEach(
        (name, own) ->
            inputs.add(
                titles.input(pair, name)
                    + (own.isEmpty() ? "" : " (" + String.join(", ", own) + ")")));
    return list(inputs);
  }
}
