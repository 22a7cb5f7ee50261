package dev.houserules.tools.terminal;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.StepTraits;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a merged rule for a person to read. */
public final class RuleSheet {
  private final Terminal terminal;
  private final PrintWriter out;
  private final String language;
  private final LoadedSet set;
  private final CallableRule rule;
  private final RuleDefinition definition;
  private final RuleText text;

  public RuleSheet(Terminal terminal, String language, LoadedSet set, CallableRule rule) {
    this.terminal = terminal;
    this.language = language;
    this.set = set;
    this.rule = rule;
    out = terminal.out();
    definition = rule.definition();
    text = definition.text();
  }

  public void print() {
    RuleProse prose = text.prose();
    out.println(
        terminal.bold(text.name())
            + (prose.title().isEmpty() ? "" : ": " + prose.title().in(language)));
    if (!prose.description().isEmpty()) {
      out.println(prose.description().in(language));
    }
    out.println(
        "Returns "
            + rule.checked().type().declared()
            + (prose.unit().isEmpty() ? "" : ", in " + prose.unit().in(language))
            + (definition.whole().rollsDice() ? ", with dice" : "")
            + ". From "
            + text.origins().stream()
                .map(RuleOrigin::label)
                .collect(Collectors.joining(", changed by "))
            + ".");
    texts("Why", prose.why().isEmpty() ? List.of() : List.of(prose.why()));
    inputs();
    parts("Params", text.all(RulePart.ParamText.class));
    parts("Tables", text.all(RulePart.TableText.class));
    parts("Steps", definition.plainSteps());
    parts("Formula", text.hasFormula() ? List.of(text.formula()) : List.of());
    parts("Results", definition.results() == null ? List.of() : text.results());
    heading("Guarantees", definition.guarantees());
    definition
        .guarantees()
        .forEach(each -> out.println("  " + each.text().name() + ": " + each.text().text()));
    texts("Assumes", prose.assumes());
    texts("Source", prose.source());
    examples();
  }

  private void inputs() {
    TextColumns table = new TextColumns("");
    for (DeclaredInput declared : DeclaredInput.of(rule.checked())) {
      InputText described = set.described(definition, declared);
      RuleInput input = declared.first();
      table.row(
          declared.name(),
          declared.limits(),
          described.description().in(language, described.title().in(language)));
      if (input.per() != null) {
        table.row("    for each of " + String.join(", ", input.per().values()));
      }
      if (input.type().is(Type.Kind.CHOICE)) {
        table.row("    one of " + String.join(", ", input.type().values().values()));
      }
    }
    heading("Inputs", definition.inputs());
    table.print(out, "  ");
  }

  private void parts(String heading, List<? extends RulePart> parts) {
    heading(heading, parts);
    for (RulePart part : parts) {
      String title = part.title().isEmpty() ? "" : part.title().in(language) + "; ";
      String place = part.position().file().name() + ":" + part.position().line();
      String comment = "# " + title + part.origin().label() + ", " + place;
      boolean changed = !part.origin().equals(text.origins().get(0));
      out.println("  " + (changed ? terminal.accent(comment) : terminal.faint(comment)));
      lines(part).forEach(line -> out.println("  " + line));
    }
  }

  private List<String> lines(RulePart part) {
    if (part instanceof RulePart.ParamText param) {
      return List.of(part.name() + ": " + param.valueText());
    }
    return part instanceof RulePart.StepText step ? step(step) : table((RulePart.TableText) part);
  }

  /** As a rule file has it: on one line where it has nothing but a formula. */
  private List<String> step(RulePart.StepText step) {
    StepTraits traits = step.traits();
    List<String> keys = new ArrayList<>();
    Stream.ofNullable(traits.per()).forEach(per -> keys.add("per: " + per.text()));
    Stream.ofNullable(traits.returns()).forEach(kind -> keys.add("returns: " + kind.text()));
    if (!traits.unit().isEmpty()) {
      keys.add("unit: " + traits.unit().in(language));
    }
    if (keys.isEmpty()) {
      return body(step.name(), step.body());
    }
    boolean repeats =
        step.body() instanceof BodyText.RepeatText || step.body() instanceof BodyText.RoundsText;
    keys.addAll(body(repeats ? "" : "formula", step.body()));
    return under(step.name(), keys);
  }

  private List<String> rounds(BodyText.RoundsText rounds) {
    List<String> lines = new ArrayList<>(body("repeat", rounds.count()));
    Stream.ofNullable(rounds.index()).forEach(index -> lines.add("index: " + index.text()));
    lines.addAll(values("start", rounds.start(), rounds.ofOneValue()));
    Stream.ofNullable(rounds.until()).forEach(until -> lines.addAll(body("until", until)));
    if (!rounds.steps().isEmpty()) {
      lines.addAll(
          under("steps", rounds.steps().stream().flatMap(each -> step(each).stream()).toList()));
    }
    lines.addAll(values("next", rounds.next(), rounds.ofOneValue()));
    return lines;
  }

  private List<String> values(String key, Map<String, BodyText> values, boolean isOne) {
    List<String> lines = new ArrayList<>();
    values.forEach((name, value) -> lines.addAll(body(isOne ? key : name, value)));
    return isOne ? lines : under(key, lines);
  }

  private List<String> body(String name, BodyText body) {
    if (body instanceof BodyText.Formula formula) {
      return List.of(name.isEmpty() ? formula.text() : name + ": " + formula.text());
    }
    List<String> inner = new ArrayList<>();
    if (body instanceof BodyText.Cases cases) {
      cases
          .cases()
          .forEach(
              each ->
                  inner.addAll(
                      List.of("- when: " + each.when().text(), "  then: " + each.then().text())));
      inner.add("- else: " + cases.otherwise().text());
    } else if (body instanceof BodyText.RepeatText repeat) {
      inner.addAll(body("repeat", repeat.count()));
      inner.addAll(body("start", repeat.start()));
      inner.addAll(body("next", repeat.next()));
    } else if (body instanceof BodyText.RoundsText rounds) {
      inner.addAll(rounds(rounds));
    }
    return name.isEmpty() ? inner : under(name, inner);
  }

  /** A cell that an override set names that set. */
  private List<String> table(RulePart.TableText table) {
    Map<String, List<String>> rows = new LinkedHashMap<>();
    for (RulePart.CellText cell : table.currentCells()) {
      String column = cell.keys().size() == 1 ? "" : cell.keys().get(1).text() + ": ";
      String changed =
          cell.origin().equals(text.origins().get(0)) ? "" : " (" + cell.origin().set() + ")";
      rows.computeIfAbsent(cell.keys().get(0).text(), row -> new ArrayList<>())
          .add(column + cell.value().typedText() + changed);
    }
    List<String> lines = new ArrayList<>();
    rows.forEach(
        (row, cells) ->
            lines.add(
                row
                    + ": "
                    + (cells.get(0).contains(": ")
                        ? "{" + String.join(", ", cells) + "}"
                        : cells.get(0))));
    if (table.otherwise() != null) {
      lines.add("default: " + table.otherwise().typedText());
    }
    return under(table.name(), lines);
  }

  private static List<String> under(String name, List<String> inner) {
    List<String> lines = new ArrayList<>(List.of(name + ":"));
    inner.forEach(line -> lines.add("  " + line));
    return lines;
  }

  private void texts(String heading, List<Translations> texts) {
    heading(heading, texts);
    texts.forEach(each -> out.println("  " + each.in(language)));
  }

  private void examples() {
    List<ExampleRun> runs = ExampleRun.walked(set, rule);
    heading("Examples", runs);
    String lastGiven = null;
    for (ExampleRun run : runs) {
      String note =
          switch (run.verdict()) {
            case PASSED -> "";
            case CHANGED ->
                terminal.faint(
                    "  (" + run.expected() + " in " + run.example().text().origin().set() + ")");
            case FAILED, OFF_THE_EDGE -> terminal.bad("  (fails: expects " + run.expected() + ")");
          };
      String result = run.example().text().result();
      if (result.isEmpty()) {
        out.println("  " + run.given() + " gives " + run.actual() + note);
        lastGiven = null;
        continue;
      }
      if (!run.given().equals(lastGiven)) {
        out.println("  " + run.given() + " gives");
        lastGiven = run.given();
      }
      out.println("    " + result + ": " + run.actual() + note);
    }
  }

  private void heading(String heading, List<?> content) {
    if (!content.isEmpty()) {
      out.println();
      out.println(terminal.bold(heading));
    }
  }
}
