package dev.houserules.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.internal.base.diagnostic.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlEditTest {
  private static YamlEdit edit(String text) {
    return new YamlEdit(new SourceFile("set.yaml", text.replace('¶', '\n')));
  }

  private static List<String> path(String dotted) {
    return List.of(dotted.split("\\."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          a:  1   # one¶b: 2¶                | a     | 3           | a:  3   # one¶b: 2¶
          a:¶    b: 1 # b¶¶# end¶c: 2        | a.d   | 3           | a:¶    b: 1 # b¶    d: 3¶¶# end¶c: 2
          a: 1¶# end                         | b.c   | 3           | a: 1¶b:¶  c: 3¶# end
          a: {b: 1} # x                      | a.c.d | 0,5         | a: {b: 1, c: {d: '0,5'}} # x
          a: {}                              | a.b   | 1           | a: {b: 1}
          b: 1¶                              | a     | §§          | b: 1¶a: ''¶
          a: {b: [1, {c: 2}],¶  }¶           | d     | 1           | a: {b: [1, {c: 2}],¶  }¶d: 1¶
          {"a": {"b": 1}}                    | a.b   | max(1, 2)   | {"a": {"b": 'max(1, 2)'}}
          a: # later¶b: 1¶                   | a.c   | 2           | a: # later¶  c: 2¶b: 1¶
          a:¶b: 1¶                           | a     | 2           | a: 2¶b: 1¶
          a: >-¶  x +¶  y¶¶b: 1¶             | a     | x           | a: x¶¶b: 1¶
          a: >- # why¶  x¶b: 1¶              | a     | y           | a: y # why¶b: 1¶
          a:¶  b: >¶    x¶¶# next¶c: 1¶      | a.d   | 2           | a:¶  b: >¶    x¶  d: 2¶¶# next¶c: 1¶
          a: "x"¶                            | a     | t ? 1 : 2   | a: 't ? 1 : 2'¶
          a: 1¶                              | a     | !crit       | a: '!crit'¶
          a: 1¶                              | a     | it's # 1    | a: 'it''s # 1'¶
          a: 1¶                              | a     | -5          | a: -5¶
          a: 1¶                              | a     | null        | a: 'null'¶
          a: 1¶                              | a     | §§          | a: ''¶
          t: 😀¶a: {b: é}¶                   | a.b   | è           | t: 😀¶a: {b: è}¶
          """)
  void aValueIsWrittenInTheStyleAroundItAndNothingElseMoves(
      String text, String path, String value, String expected) {
    assertThat(edit(text).set(path(path), value).text()).isEqualTo(expected.replace('¶', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:¶  # why¶  b: 1¶  c: 2¶          | a.b | a:¶  # why¶  c: 2¶
          a:¶  b:¶    # why¶    c: 1¶d: 1¶   | a.b | a:¶    # why¶d: 1¶
          a:¶  b: 1 # one # 1¶  c: 2¶        | a.b | a:¶  # one # 1¶  c: 2¶
          a: # x¶  b: ["1 # 2", c#]¶d: 1¶    | a   | # x¶d: 1¶
          a: > # x¶  b # c¶d: 1¶             | a   | # x¶d: 1¶
          a: {b: 1, c: 2}                    | a.b | a: {c: 2}
          a: {b: 1, c: {d: 2}}               | a.c | a: {b: 1}
          a: {b: 1}                          | a.b | a: {}
          a: {b: 1}                          | a.z | a: {b: 1}
          """)
  void aValueIsTakenOutAndCommentsStay(String text, String path, String expected) {
    assertThat(edit(text).remove(path(path)).text()).isEqualTo(expected.replace('¶', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:¶  - b: 1¶    c: 2¶d: 1¶  | a:¶  - b: 1¶    c: 2¶  - b: 3¶d: 1¶
          a:¶- b: 1¶                  | a:¶- b: 1¶- b: 3¶
          a: [{b: 1}]                 | a: [{b: 1}, {b: 3}]
          d: 1¶                       | d: 1¶a:¶  - b: 3¶
          """)
  void anItemJoinsItsList(String text, String expected) {
    assertThat(edit(text).append(path("a"), Map.of("b", "3")).text())
        .isEqualTo(expected.replace('¶', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: &x 1¶b: *x¶                 | a
          a: &x 1¶b: *x¶                 | b
          a: &x {c: 1}¶b: *x¶            | a.d
          a: &x {c: 1}¶b:¶  <<: *x¶      | b.c
          """)
  void aLineThatAnAnchorSharesIsLeftToTheAdmin(String text, String path) {
    assertThatThrownBy(() -> edit(text).set(path(path), "2"))
        .hasMessageContaining("cannot change safely");
  }
}
