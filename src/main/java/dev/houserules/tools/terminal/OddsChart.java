package dev.houserules.tools.terminal;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.analysis.odds.Distribution.ValueChance;
import dev.houserules.internal.analysis.odds.Probability;
import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.report.SummaryFigures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints a distribution as a table with a bar for each line. */
public final class OddsChart {
  private static final int MOST_LINES = 25;
  private static final int BAR_WIDTH = 40;
  private static final String EIGHTHS = "▏▎▍▌▋▊▉";

  /** The outcomes from first to last, both included. */
  private record OddsRow(int first, int last, double chance) {}

  private final Terminal terminal;
  private final String language;
  private final ExplanationWording wording;
  private final CallableRule rule;
  private final Distribution odds;
  private final List<ValueChance> outcomes;

  public OddsChart(Terminal terminal, String language, CallableRule rule, Distribution odds) {
    this.terminal = terminal;
    this.language = language;
    this.rule = rule;
    this.odds = odds;
    wording = new ExplanationWording(language);
    outcomes = odds.outcomes();
  }

  public void print(String set, boolean all) {
    RuleProse prose = rule.definition().text().prose();
    Type type = rule.checked().type();
    terminal
        .out()
        .println(
            terminal.bold(prose.title().in(language, rule.checked().name())) + " (" + set + ")");
    terminal
        .out()
        .println(wording.say("mean", wording.value(odds.mean(), Type.FRACTION, prose.unit())));
    SampleSpread sample = odds.sample();
    if (sample != null) {
      terminal
          .out()
          .println(
              wording.say(
                  "estimate",
                  sample.calls(),
                  wording.decimal(SummaryFigures.margin(sample.meanError())),
                  wording.decimal(SummaryFigures.chanceMargin(sample.calls()))));
    }
    terminal.out().println();
    List<OddsRow> lines = lines(all || outcomes.size() <= MOST_LINES ? Num.ZERO : rangeWidth());
    double tallest = lines.stream().mapToDouble(OddsRow::chance).max().orElseThrow();
    double[] atLeast = odds.atLeast();
    TextColumns table =
        new TextColumns("rrr")
            .row(wording.say("result"), wording.say("chance"), wording.say("at_least"), "");
    for (OddsRow line : lines) {
      String first = wording.value(outcomes.get(line.first()).value(), type);
      String last = wording.value(outcomes.get(line.last()).value(), type);
      table.row(
          line.first() == line.last() ? first : wording.say("range", first, last),
          percent(line.chance(), lines.size() == 1),
          percent(atLeast[line.first()], line.first() == 0),
          terminal.accent(bar(line.chance() / tallest)));
    }
    table.print(terminal.out(), "");
    if (lines.size() < outcomes.size()) {
      terminal.out().println();
      terminal.out().println(wording.say("grouped", outcomes.size()));
    }
  }

  /** A width of 0 gives each outcome its own line. */
  private List<OddsRow> lines(Num width) {
    List<OddsRow> lines = new ArrayList<>();
    int first = 0;
    Probability chance = Probability.NEVER;
    for (int i = 0; i < outcomes.size(); i++) {
      chance = chance.plus(outcomes.get(i).chance());
      if (i + 1 == outcomes.size()
          || width.signum() == 0
          || !range(i, width).equals(range(i + 1, width))) {
        lines.add(new OddsRow(first, i, chance.value()));
        first = i + 1;
        chance = Probability.NEVER;
      }
    }
    return lines;
  }

  /** Ranges start at the lowest outcome, so that only the last can be narrower. */
  private Num range(int outcome, Num width) {
    return outcomes.get(outcome).value().minus(outcomes.get(0).value()).over(width).floor();
  }

  /** The smallest of 1, 2 or 5 times a power of ten that keeps the lines few. */
  private Num rangeWidth() {
    Num span = outcomes.get(outcomes.size() - 1).value().minus(outcomes.get(0).value());
    BigDecimal least =
        span.over(Num.of(MOST_LINES - 1)).toBigDecimal(new MathContext(3, RoundingMode.UP));
    BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen(least.precision() - least.scale() - 1);
    return Stream.of(1, 2, 5, 10)
        .map(factor -> power.multiply(BigDecimal.valueOf(factor)))
        .filter(width -> width.compareTo(least) >= 0)
        .map(Num::of)
        .findFirst()
        .orElseThrow();
  }

  /** Rounding can make 1 of a chance that only comes close to it. */
  private String percent(double chance, boolean certain) {
    return wording.decimal(
        SummaryFigures.chance(
            certain ? 1 : Math.min(Math.max(chance, Double.MIN_VALUE), Math.nextDown(1.0))));
  }

  private static String bar(double share) {
    int eighths = (int) Math.round(share * BAR_WIDTH * 8);
    return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8 - 1));
  }
}
