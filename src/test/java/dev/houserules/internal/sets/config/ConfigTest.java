package dev.houserules.internal.sets.config;

import static dev.houserules.ServerFolder.hit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.LiveRules;
import dev.houserules.ServerFolder;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConfigTest {
  private ServerFolder server;

  @BeforeEach
  void create(@TempDir Path folder) {
    server = new ServerFolder(folder).create();
  }

  /** Each names its set with SET, and sets the power to 7. */
  static List<Arguments> files() {
    return List.of(
        Arguments.of(
            "houserules.yaml",
            "UTF-8",
            "# réglages\nuse:   SET   # the set\nparams:\n  hit: {power: 7}\n"),
        Arguments.of("quoted.YML", "UTF-16", "params: {hit.power: 7}\r\nuse: \"SET\"\r\n"),
        Arguments.of(
            "server.yaml",
            "UTF-8",
            "\ufeffuse: !!mysql db\nhouserules: {use: 'SET', params: {hit: {power: 7}}}\nport: 1\n"),
        Arguments.of(
            "server.properties",
            "windows-1252",
            "! été\r\nmotd=a\\\r\n  houserules.use=no\r\nhouse_rules=on\r\nhouserules.use = SET \r\nhouserules.params.\\\r\n  hit.p\\u006fwer:7"),
        Arguments.of(
            "server.ini",
            "UTF-8",
            "[db]\nuse=db\nflag\n[houserules]\nuse = SET ; the set\n[houserules.params]\nhit.power=\"7\"\n"),
        Arguments.of(
            "documents.yml",
            "UTF-8",
            "port: 1\n---\n- a\n---\nport: 2\nhouserules:\n  use: SET\n---\nhouserules.params.hit.power: 7\n"),
        Arguments.of(
            "php.yaml",
            "UTF-8",
            "{\"rules\":\".\\/rules\",\"use\":\"SET\",\"params\":{\"hit\":{\"power\":7}}}"),
        Arguments.of(
            "continued.properties",
            "UTF-8",
            "//houserules.use=old\nhouserules.use \\\n  = \\\n  SET\nhouserules.params.hit.power=7\n"),
        Arguments.of(
            "flat.ini", "UTF-8", "[game]\nhouserules.use=SET\nhouserules.params.hit.power=7\n"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void useChangesTheSetsNameAndNoOtherByte(String name, String charset, String text)
      throws IOException {
    Path file =
        Files.writeString(
            server.folder().resolve(name), text.replace("SET", "house"), Charset.forName(charset));
    assertThat(
            Run.of("release", "base", "--rules", server.folder().resolve("rules").toString())
                .status())
        .isZero();
    assertThat(Run.of("use", "base@1", "--config", file.toString()).err()).isEmpty();
    assertThat(file)
        .hasBinaryContent(text.replace("SET", "base@1").getBytes(Charset.forName(charset)));
    try (LiveRules live = LiveRules.open(file)) {
      assertThat(List.of(live.current().name(), hit(live.current()))).containsExactly("base@1", 7);
    }
  }

  @Test
  void useLeavesTheConfigAloneWhereTheSetIsNotFit() {
    Path config = server.config("use: base\n");
    server.setPower("oops");
    assertThat(Run.of("use", "house", "--config", config.toString()).status()).isOne();
    assertThat(Run.of("use", "nothing", "--config", config.toString()).status()).isEqualTo(2);
    assertThat(config).hasContent("use: base\n");
  }

  @Test
  void useDoesNotChangeAValueThatOtherKeysShare() {
    String text = "default: &set base\nhouserules:\n  use: *set\n";
    Path config = server.config(text);
    assertThat(Run.of("use", "house", "--config", config.toString()).err())
        .contains("cannot be changed safely");
    assertThat(config).hasContent(text);
  }

  @Test
  void useRollsBackFromASetThatIsBroken() {
    Path config = server.config("use: house\n");
    server.setPower("oops");
    assertThat(Run.of("use", "base", "--config", config.toString()).status()).isZero();
    assertThat(config).hasContent("use: base\n");
  }

  @Test
  void mapsAndPropertiesMayBeNestedOrDotted() {
    Path rules = server.folder().resolve("rules");
    Properties defaults = new Properties();
    defaults.setProperty("houserules.rules", rules.toString());
    Properties properties = new Properties(defaults);
    properties.putAll(
        Map.of(
            "houserules.use", "house", "houserules.params.hit.power", 7, "db.password", "secret"));
    for (LiveRules live :
        List.of(
            LiveRules.open(properties),
            LiveRules.open(
                Map.of(
                    "rules",
                    rules,
                    "use",
                    "house",
                    "params",
                    Map.of("hit", Map.of("power", 100 * 0.07)))),
            LiveRules.open(
                Map.of(
                    "port",
                    1,
                    "houserules",
                    Map.of("rules", rules, "use", "house", "params.hit.power", "7"))))) {
      try (live) {
        assertThat(hit(live.current())).isEqualTo(7);
      }
    }
    assertThatThrownBy(() -> LiveRules.open(Map.of("rules", rules, "use", "house", "wacth", true)))
        .hasMessageContaining("did you mean 'watch'?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "houserules.wacth=true | :2:12: error: unknown key 'wacth'",
        "houserule.watch=true | did you mean 'houserules'?",
        "houserules_watch=true | unknown key 'houserules_watch'",
        "houserules.watch=maybe | :2:18: error: 'maybe' is neither true nor false",
        "houserules.use=base | 'use' is given twice; the first is at",
        "houserules.params.hit.pwer=1 | :2:23: error: nothing reads param 'pwer'",
        "houserules.params.hti.power=1 | did you mean 'hit'?",
        "houserules.params.hit.power=1,500 | write 1500 or 1.5",
        "houserules.experiment.percent=120 | 'percent' must be from 0 to 100",
        "houserules.record.one_in=0 | 'one_in' must be a whole number from 1"
      })
  void aWrongKeyOfOursIsAnError(String line, String message) {
    Path file =
        server.write("server.properties", "houserules.use=house\n" + line + "\nwacth=theirs\n");
    assertThatThrownBy(() -> LiveRules.open(file)).hasMessageContaining(message);
  }

  private String checked(String name, String text) {
    Run run = Run.of("check", "--config", server.write(name, text.replace("NL", "\n")).toString());
    return run.status() + " " + run.err();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.yaml | use: baseNLparams:NL  hit:NL    power: 2 // weekend | error: the comment '// weekend'",
        "a.yaml | // mineNLuse: base | the // line above",
        "a.yaml | use: baseNL// mineNLwatch: true | does not take // for a comment",
        "a.yaml | use: baseNLwatch: true# on | error: the comment '# on'",
        "a.yaml | use: base // the old one | warning: the comment '// the old one'",
        "a.yaml | use: baseNLrecord:NL  folder: calls ; here | warning: the comment '; here'",
        "a.properties | houserules.use=baseNLhouserules.params.hit.power=2//x | error: the comment '//x'",
        "a.ini | [houserules]NLuse=baseNLparams.hit.power=2 /* x */ | error: the comment '/* x */'",
        "a.yaml | houserules: {use: base}NL---NLhouserules: {use: house} | 'use' is given twice"
      })
  void whatCannotBeReadAsMeantIsNamed(String name, String text, String message) {
    assertThat(checked(name, text)).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.yaml | port: 1NLparams: {hit: {power: 3}}NLhouserules: {use: base}",
        "a.yaml | game: {params: {hit.power: 3}}NLhouserules: {use: base}",
        "a.properties | port=1NLparams.hit.power=3NLhouserules.use=base",
        "a.properties | hit.power=3NLhouserules.use=base",
        "a.ini | [params.hit]NLpower=3NL[houserules]NLuse=base"
      })
  void aParamAmongTheServersKeysGetsAWarning(String name, String text) {
    assertThat(checked(name, text))
        .startsWith("0 ")
        .containsOnlyOnce("warning: '")
        .contains("write houserules.params.hit.power");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "port: 1NLparams: {hit: {sound: 3}, db: {power: 1}}NLhouserules: {use: base}",
        "port: 1NLparams: &p {hit: {power: 3}}NLhouserules: {use: base, params: *p}",
        "hit: {power: 3}NLhouserules: {use: base, params: {hit.power: 4}}"
      })
  void theServersOwnKeysGetNoWarning(String text) {
    assertThat(checked("a.yaml", text)).isEqualTo("0 ");
  }

  @Test
  void aSetWideParamAmongTheServersKeysGetsAWarning() {
    server.write(
        "rules/wide/set.yaml",
        "format: 1\nparams: {rate: 2}\nrules: {xp: {version: 1, formula: rate}}\n");
    assertThat(checked("a.yaml", "rate: 1NLparams: {rate: 3}NLhouserules: {use: wide}"))
        .startsWith("0 ")
        .containsOnlyOnce("write houserules.params.rate");
  }

  @Test
  void aParamAmongAMapsOtherKeysGetsAWarning() {
    Map<String, ?> ours = Map.of("rules", server.folder().resolve("rules"), "use", "base");
    try (LiveRules live =
        LiveRules.open(Map.of("houserules", ours, "params", Map.of("hit", Map.of("power", 3))))) {
      assertThat(hit(live.current())).isEqualTo(10);
      assertThat(live.lastReload().diagnostics())
          .singleElement()
          .asString()
          .contains("'params.hit.power' is outside 'houserules'");
    }
  }

  @Test
  void useChangesTheFileThatAContainerHolds() throws IOException {
    Path config = server.config("use: house\n");
    Path mounted = Files.createLink(server.folder().resolve("mounted.yaml"), config);
    assertThat(Run.of("use", "base", "--config", config.toString()).status()).isZero();
    assertThat(mounted).hasContent("use: base\n");
  }
}
