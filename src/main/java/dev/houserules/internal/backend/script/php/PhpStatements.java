package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.php.PhpWord.Risk;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.ShortestDecimal;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The statements of one method, as they are written. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
final class PhpStatements {
  /** The method would be too long to be worth its place in the file. */
  static final class TooLong extends RuntimeException {
    TooLong() {
      super(null, null, false, false);
    }
  }

  /** Statements that are not placed yet, and the value that they lead to. */
  record PhpArm(List<CharSequence> lines, PhpValue value) {}

  /** Characters written and terms visited. */
  static final int MOST_WORK = 40_000;

  private final String prefix;
  private List<CharSequence> lines = new ArrayList<>();
  private int variables;
  private int work;

  /** No parameter's name starts with the prefix. */
  PhpStatements(String prefix) {
    this.prefix = prefix;
  }

  void spend(int amount) {
    work += amount;
    if (work > MOST_WORK) {
      throw new TooLong();
    }
  }

  PhpWord variable() {
    return PhpWord.sure("$" + prefix + variables++);
  }

  void add(String format, Object... parts) {
    String line = format.formatted(parts);
    spend(line.length());
    lines.add(line);
  }

  /** A line that can still be written to, until its block is placed. */
  StringBuilder openLine() {
    StringBuilder line = new StringBuilder();
    lines.add(line);
    return line;
  }

  void leaveIf(String format, Object... parts) {
    add("if (%s) goto exact;", format.formatted(parts));
  }

  /** The words stand for nothing, as what follows is never reached. */
  PhpValue leave(Type type) {
    add("goto exact;");
    return constant(type.is(Type.Kind.APPROXIMATE) ? Num.ONE.widened() : Num.ONE, type);
  }

  PhpWord stored(String format, Object... parts) {
    PhpWord variable = variable();
    add("%s = %s;", variable, format.formatted(parts));
    return variable;
  }

  /** The word, tested, and in a form that can be read again. */
  PhpWord held(PhpWord word) {
    PhpWord held = word.isAtom() ? PhpWord.sure(word.code()) : stored("%s", word);
    if (word.risk() != Risk.NONE) {
      leaveIf(word.risk() == Risk.OVERFLOW ? "!\\is_int(%s)" : "%1$s - %1$s !== 0.0", held);
    }
    return held.natural(word.natural());
  }

  PhpValue held(PhpValue value) {
    return new PhpValue(value.words().stream().map(this::held).toList(), value.constant());
  }

  PhpValue constant(Num number, Type type) {
    if (type.is(Type.Kind.BOOL)) {
      return new PhpValue(
          List.of(number.isTrue() ? PhpWord.TRUE : PhpWord.FALSE, PhpWord.ONE), number);
    }
    if (number.isApproximate()) {
      String digits = ShortestDecimal.ofDouble(number.toDouble()).toString();
      String literal = digits.matches("-?\\d+") ? digits + ".0" : digits;
      boolean natural = number.signum() >= 0;
      return new PhpValue(
          List.of(
              PhpWord.sure(natural ? literal : "(" + literal + ")").natural(natural),
              number.plain().equals(number) ? PhpWord.FALSE : PhpWord.TRUE),
          number);
    }
    return isNative(number)
        ? new PhpValue(
            List.of(PhpWord.of(number.numerator()), PhpWord.of(number.denominator())), number)
        : leave(type);
  }

  static boolean isNative(Num number) {
    return number.isSmall() && number.numerator() != Long.MIN_VALUE;
  }

  PhpArm arm(Supplier<PhpValue> writing) {
    List<CharSequence> outer = lines;
    lines = new ArrayList<>();
    PhpValue value = writing.get();
    PhpArm arm = new PhpArm(lines, value);
    lines = outer;
    return arm;
  }

  void block(String head, Runnable writing) {
    add("%s {", head);
    List<CharSequence> outer = lines;
    lines = new ArrayList<>();
    writing.run();
    lines.stream().filter(line -> !line.isEmpty()).forEach(line -> outer.add("  " + line));
    lines = outer;
    add("}");
  }

  /** The value of the first arm whose test holds. The last arm has no test. */
  PhpValue merged(List<PhpWord> tests, List<PhpArm> arms) {
    List<PhpWord> merged = new ArrayList<>();
    List<Integer> differing = new ArrayList<>();
    boolean inline = arms.size() == 2 && arms.stream().allMatch(arm -> arm.lines().isEmpty());
    for (int i = 0; i < arms.get(0).value().words().size(); i++) {
      int position = i;
      List<PhpWord> sides = arms.stream().map(arm -> arm.value().words().get(position)).toList();
      boolean natural = sides.stream().allMatch(PhpWord::natural);
      if (sides.stream().distinct().count() == 1) {
        merged.add(sides.get(0));
      } else if (inline) {
        Risk risk = sides.get(sides.get(0).risk() == Risk.NONE ? 1 : 0).risk();
        merged.add(new PhpWord(tests.get(0).either(sides.get(0), sides.get(1)), risk, natural));
      } else {
        merged.add(variable().natural(natural));
        differing.add(i);
      }
    }
    for (int i = 0; !inline && i < arms.size(); i++) {
      PhpArm arm = arms.get(i);
      block(
          i == tests.size() ? "else" : (i == 0 ? "if (" : "elseif (") + tests.get(i) + ")",
          () -> {
            lines.addAll(arm.lines());
            differing.forEach(
                each -> add("%s = %s;", merged.get(each), tested(arm.value().words().get(each))));
          });
    }
    return new PhpValue(merged, null);
  }

  /** The word, tested, to be read once. */
  PhpWord tested(PhpWord word) {
    return word.risk() == Risk.NONE ? word : held(word);
  }

  List<String> text() {
    return lines.stream().filter(line -> !line.isEmpty()).map(CharSequence::toString).toList();
  }
}
