package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberPrinter;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.ExampleText;
import java.util.Map;

/** An example, with its values read as the rule's types. */
public record CheckedExample(ExampleText text, Map<String, Value> given, Num expect) {
  /** With no tolerance, the expected value may also be the result as it prints, or to 12 digits. */
  public boolean accepts(Num result) {
    Num within = text.within();
    if (within == null) {
      return expect.equals(result)
          || expect.typedText().equals(result.toString())
          || expect.typedText().equals(NumberPrinter.toTwelveDigits(result));
    }
    try {
      return result.minus(expect).abs().compareTo(within) <= 0;
    } catch (Fault tooFarApart) {
      return false;
    }
  }
}
