package dev.houserules.tools.csv;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The inputs that a file of cases may give.
 *
 * @param described the same inputs, with their titles
 * @param fixed those that the command gives for every row
 * @param expected the columns that hold results to check, as they were named, with their types
 */
public record WantedInputs(
    List<RuleInput> inputs,
    List<InputText> described,
    Set<String> fixed,
    Map<String, Type> expected) {
  /** The names by which the header is known. */
  List<String> columns() {
    return Stream.concat(names().stream(), expected.keySet().stream().map(CsvDialect::withoutUnit))
        .toList();
  }

  List<String> names() {
    return inputs.stream().map(RuleInput::name).toList();
  }

  RuleInput input(String name) {
    return inputs.get(names().indexOf(name));
  }
}
