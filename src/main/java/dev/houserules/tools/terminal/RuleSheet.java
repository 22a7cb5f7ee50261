package dev.houserules.tools.terminal;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
            + (rule.checked().rollsDice() ? ", with dice" : "")
            + ". From "
            + text.origins().stream()
                .map(RuleOrigin::label)
                .collect(Collectors.joining(", changed by "))
            + ".");
    texts("Why", prose.why().isEmpty() ? List.of() : List.of(prose.why()));
    inputs();
    parts("Params", text.all(RulePart.ParamText.class));
    parts("Tables", text.all(RulePart.TableText.class));
    parts("Steps", text.all(RulePart.StepText.class));
    parts("Formula", List.of(text.formula()));
    texts("Assumes", prose.assumes());
    texts("Source", prose.source());
    examples();
  }

  private void inputs() {
    TextColumns table = new TextColumns("");
    for (int i = 0; i < definition.inputs().size(); i++) {
      InputText described = definition.inputs().get(i);
      RuleInput input = rule.checked().inputs().get(i);
      table.row(
          input.name(),
          input.limits(),
          described.description().in(language, described.title().in(language)));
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
    return part instanceof RulePart.StepText step
        ? body(step.name(), step.body())
        : table((RulePart.TableText) part);
  }

  private static List<String> body(String name, BodyText body) {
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
    List<ExampleRun> runs = ExampleRun.all(set, rule);
    heading("Examples", runs);
    for (ExampleRun run : runs) {
      String note =
          switch (run.verdict()) {
            case PASSED -> "";
            case CHANGED ->
                terminal.faint(
                    "  (" + run.expected() + " in " + run.example().text().origin().set() + ")");
            case FAILED, OFF_THE_EDGE -> terminal.bad("  (fails: expects " + run.expected() + ")");
          };
      out.println("  " + run.given() + " gives " + run.actual() + note);
    }
  }

  private void heading(String heading, List<?> content) {
    if (!content.isEmpty()) {
      out.println();
      out.println(terminal.bold(heading));
    }
  }
}
