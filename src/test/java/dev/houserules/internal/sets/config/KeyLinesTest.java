package dev.houserules.internal.sets.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeyLinesTest {
  private static final List<String> OTHER_LINES =
      List.of(
          "",
          "\n",
          "# note \\\n",
          "! a=b\n",
          "=x\\\nhidden=1\n",
          "motd=a\\\n  hidden=1\n",
          "dir=c\\\\\n",
          "flag\n");
  private static final List<String> GAPS = List.of("", " ", "\t", "\\\n", " \\\n  ", "\\\n\\\n\f");
  private static final List<String> JOINS = List.of("", "", "\\\n", "\\\n \t");

  @Test
  void aLineMayBeContinuedWhereverPropertiesAllowsIt() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      for (List<String> part :
          List.of(
              OTHER_LINES,
              GAPS,
              List.of("houserules.", "a\\ b\\="),
              JOINS,
              List.of("use", "\\u0075se"),
              GAPS,
              List.of("=", ":", " "),
              GAPS,
              List.of("ba", "\\u00e9"),
              JOINS,
              List.of("se\n", "\\\\\n"),
              OTHER_LINES)) {
        text.append(part.get(random.nextInt(part.size())));
      }
      Properties expected = new Properties();
      expected.load(new StringReader(text.toString()));
      expected.remove("");
      Map<Object, Object> read = new HashMap<>();
      KeyLines.properties(new SourceFile("a.properties", text.toString()))
          .forEach(entry -> read.put(entry.name(), ((Scalar) entry.value()).text()));
      assertThat(read).as(text.toString()).isEqualTo(new HashMap<>(expected));
    }
  }
}
