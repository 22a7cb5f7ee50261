package dev.houserules.tools.csv;

import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.tree.RuleInput;
import java.util.List;
import java.util.Set;

/**
 * The inputs that a file of cases may give.
 *
 * @param described the same inputs, with their titles
 * @param fixed those that the command gives for every row
 */
public record WantedInputs(List<RuleInput> inputs, List<InputText> described, Set<String> fixed) {
  List<String> names() {
    return inputs.stream().map(RuleInput::name).toList();
  }

  RuleInput input(String name) {
    return inputs.get(names().indexOf(name));
  }
}
