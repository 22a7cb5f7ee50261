package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.base.number.Num;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value as two words: an int over a positive int, not reduced; a float, and whether it minds
 * edges; or a bool or a list, and 1. A group has two for each member.
 *
 * @param constant present where it is known when the file is written
 */
record PhpValue(List<PhpWord> words, @Nullable Num constant) {
  PhpValue(PhpWord top, PhpWord bottom) {
    this(List.of(top, bottom), null);
  }

  PhpValue(PhpWord top) {
    this(top, PhpWord.ONE);
  }

  PhpWord top() {
    return words.get(0);
  }

  PhpWord bottom() {
    return words.get(1);
  }

  PhpValue member(int index) {
    return new PhpValue(words.subList(2 * index, 2 * index + 2), null);
  }

  PhpValue natural(boolean known) {
    return new PhpValue(List.of(top().natural(known), bottom()), constant);
  }
}
