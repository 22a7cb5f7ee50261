package dev.houserules.internal.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.houserules.ChildJava;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  @TempDir Path folder;

  /** Stops in the middle of a write, and says so. */
  static final class StalledWriter {
    private StalledWriter() {}

    public static void main(String[] arguments) throws IOException {
      try (Drafts drafts = Drafts.beside(Path.of(arguments[0]))) {
        Files.writeString(drafts.next(), "half");
        System.out.println("stalled");
        System.in.read();
      }
    }
  }

  @Test
  void aWritersDraftsStayWhileItLivesAndGoOnceItIsKilled() throws Exception {
    Path file = folder.resolve("a.yaml");
    Files.writeString(folder.resolve(".notes.tmp"), "not ours");
    List<String> command = new ArrayList<>(ChildJava.running(StalledWriter.class));
    command.add(file.toString());
    Process writer = new ProcessBuilder(command).start();
    try {
      assertThat(writer.inputReader(UTF_8).readLine()).isEqualTo("stalled");
      List<String> drafts = names();
      AtomicFile.replace(file, bytes("one"));
      assertThat(names()).hasSize(4).containsAll(drafts);
    } finally {
      writer.destroyForcibly().waitFor();
    }
    assertThat(AtomicFile.create(folder.resolve("b.yaml"), bytes("two"))).isTrue();
    assertThat(names()).containsExactlyInAnyOrder("a.yaml", "b.yaml", ".notes.tmp");
  }

  @Test
  void aDraftThatTheFirstReleaseLeftGoesOnceItIsOld() throws IOException {
    String recent = ".00000000-0000-4000-8000-00000000000a.tmp";
    Files.writeString(folder.resolve(recent), "half");
    for (String old : List.of(recent.replace('a', 'b'), ".notes.tmp")) {
      Files.setLastModifiedTime(Files.createFile(folder.resolve(old)), FileTime.fromMillis(0));
    }
    AtomicFile.replace(folder.resolve("a"), bytes("one"));
    assertThat(names()).containsExactlyInAnyOrder("a", recent, ".notes.tmp");
  }

  @Test
  void anotherThreadsDraftStays() throws IOException {
    try (Drafts drafts = Drafts.beside(folder.resolve("a"))) {
      Files.writeString(drafts.next(), "half");
      AtomicFile.replace(folder.resolve("b"), bytes("one"));
      assertThat(drafts.next()).hasContent("half");
    }
    assertThat(names()).containsExactly("b");
  }

  /** A hard link holds on to a file just as a mount does. */
  @ParameterizedTest
  @ValueSource(strings = {"a", "a longer text"})
  void anEditIsSeenByWhoeverHoldsTheFile(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("host"), "before");
    Path mounted = Files.createLink(folder.resolve("guest"), file);
    assertThat(AtomicFile.edit(file, bytes(text))).isTrue();
    assertThat(mounted).hasBinaryContent(bytes(text));
    assertThat(Files.isSameFile(file, mounted)).isTrue();
    assertThat(names()).containsExactlyInAnyOrder("host", "guest");
  }

  @Test
  void nobodyGainsOrLosesAccess() throws Exception {
    Path file = Files.writeString(folder.resolve("a"), "before");
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/setfacl")), "needs setfacl");
    output("setfacl", "--set", "u::rw,u:4242:r,g::-,o::-", file.toString());
    String access = output("getfacl", "-n", file.toString());
    assumeTrue(access.contains("user:4242:r--"), "needs a disk with access lists");
    AtomicFile.edit(file, bytes("edited"));
    assertThat(output("getfacl", "-n", file.toString())).isEqualTo(access);
    AtomicFile.replace(file, bytes("new"));
    assertThat(output("getfacl", "-n", file.toString())).isEqualTo(access);
    assertThat(file).hasContent("new");
  }

  @Test
  void anInterruptedThreadStillReplacesAFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "before");
    Thread.currentThread().interrupt();
    try {
      AtomicFile.replace(file, bytes("new"));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(file).hasContent("new");
  }

  @Test
  void aRefusedRenameIsTriedAgainButNotForEver() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    AtomicFile.patiently(() -> heldUntil(3, tries));
    assertThat(tries).hasValue(3);
    assertThatThrownBy(() -> AtomicFile.patiently(() -> heldUntil(100, tries)))
        .isInstanceOf(AccessDeniedException.class);
  }

  private static void heldUntil(int free, AtomicInteger tries) throws IOException {
    if (tries.incrementAndGet() < free) {
      throw new AccessDeniedException("held");
    }
  }

  private static String output(String... command) throws IOException {
    return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
