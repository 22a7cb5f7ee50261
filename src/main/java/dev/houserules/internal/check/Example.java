package dev.houserules.internal.check;

import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.ExampleText;
import java.util.Map;

/** An example, with its values read as the rule's types. */
public record Example(ExampleText text, Map<String, Value> given, Num expect) {
  /** With no tolerance, the expected value may also be the result as it prints. */
  public boolean accepts(Num result) {
    Num within = text.within();
    if (within == null) {
      return expect.equals(result) || expect.typedText().equals(result.toString());
    }
    try {
      return result.minus(expect).abs().compareTo(within) <= 0;
    } catch (Fault tooFarApart) {
      return false;
    }
  }
}
