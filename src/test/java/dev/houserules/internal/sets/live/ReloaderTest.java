package dev.houserules.internal.sets.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.ServerFolder;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.UnsavedTexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ReloaderTest {
  @TempDir Path folder;
  private final List<SetStatus<CandidateSets>> swaps = new ArrayList<>();
  private Runnable whileReading = () -> {};
  private ServerFolder server;
  private ConfigFile config;
  private Path rules;
  private Reloader reloader;

  @BeforeEach
  void start() {
    server = new ServerFolder(folder).create();
    config = new ConfigFile(server.config("use: house"));
    rules = folder.resolve("rules");
    reloader = open(false);
  }

  @AfterEach
  void stop() {
    reloader.close();
  }

  private Reloader open(boolean stateless) {
    return new Reloader(
        config,
        stateless,
        (next, folders) -> {
          whileReading.run();
          return () -> swaps.add(next);
        });
  }

  private SetLoader preview(Map<String, String> texts) {
    Map<Path, String> unsaved = new HashMap<>();
    texts.forEach((file, text) -> unsaved.put(rules.resolve(file), text));
    return reloader.preview(rules, new UnsavedTexts(unsaved));
  }

  private String onDisk(String set) {
    return preview(Map.of()).load(set).fingerprint();
  }

  @Test
  void aReadingDuringWhichAFileChangesIsNeverPutInUse() {
    server.setPower(21);
    whileReading =
        () -> {
          server.setPower(300);
          whileReading = () -> {};
        };
    reloader.reload(null);
    assertThat(swaps).hasSize(2);
    assertThat(swaps.get(1).lastGood().main().fingerprint()).isEqualTo(onDisk("house"));
  }

  @Test
  void filesThatKeepChangingLeaveTheLastGoodSetInUse() {
    StringBuilder power = new StringBuilder("2");
    whileReading = () -> server.setPower(power.append('1'));
    reloader.reload(null);
    assertThat(swaps.get(1).lastGood()).isSameAs(swaps.get(0).lastGood());
    assertThat(swaps.get(1).problems())
        .extracting(Problem::message)
        .containsExactly("the files kept changing while they were read");
  }

  @Test
  void aStatelessHostNeitherWritesNorReadsTheLastGoodFile() throws IOException {
    Path lastGood = folder.resolve("houserules.yaml.last-good");
    String saved = Files.readString(lastGood);
    server.setPower(30);
    open(true).close();
    assertThat(lastGood).hasContent(saved);
    server.setPower("oops");
    assertThatThrownBy(() -> open(true)).isInstanceOf(Refusal.class);
  }

  @Test
  void unsavedTextsLoadAsTheSavedFilesWould() {
    Map<String, String> texts =
        Map.of(
            "base/set.yaml",
                "\uFEFF" + ServerFolder.BASE.replace("+ bonus", "- bonus").replace("\n", "\r\n"),
            "house/new.yaml", "rules:\n  heal: {version: 1, formula: hit(2)}\n",
            "new/season/set.yaml", "format: 1\nextends: house\n");
    String before = onDisk("house");
    SetLoader edited = preview(texts);
    String season = edited.load("new/season").fingerprint();
    assertThat(edited.folder().setNames()).containsExactly("base", "house", "new/season");
    assertThat(edited.load("house").rules()).containsOnlyKeys("hit", "heal");
    assertThat(CandidateSets.load(config.read(), null, edited).main().fingerprint())
        .isEqualTo(season);

    assertThat(onDisk("house")).isEqualTo(before).isNotEqualTo(season);
    assertThat(rules.resolve("new")).doesNotExist();
    assertThat(swaps).hasSize(1);

    texts.forEach((file, text) -> server.write("rules/" + file, text));
    assertThat(onDisk("new/season")).isEqualTo(season);
  }

  @Test
  void aMistakeInAnUnsavedTextIsShownAtItsPlace() {
    SetLoader edited = preview(Map.of("house/set.yaml", ServerFolder.house("oops")));
    assertThatThrownBy(() -> edited.load("house")).hasMessageContainingAll("set.yaml:4:", "oops");
  }

  @Test
  void aTextOutsideTheFolderMakesNoSet() {
    assertThat(preview(Map.of("../beside/set.yaml", "format: 1\n")).folder().setNames())
        .containsExactly("base", "house");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewSetIsFoundInAFolderThatIsALink() throws IOException {
    rules = Files.createSymbolicLink(folder.resolve("current"), rules);
    assertThat(preview(Map.of("new/set.yaml", ServerFolder.house(20))).load("new").fingerprint())
        .isEqualTo(onDisk("house"));
  }
}
