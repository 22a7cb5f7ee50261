package dev.houserules.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A new or upgraded library fails these until NOTICE and licenses/ give it its due. */
class NoticesIT {
  record Library(String coordinates, Path jar) {}

  /** Maven's own list of what the command line's jar bundles. The embed jar has a part of it. */
  static List<Library> bundled() throws IOException {
    return Pattern.compile("(?m)^ +([^:]+:[^:]+):.*?:(?:compile|runtime):(.+?\\.jar)(?=\\s|\\e)")
        .matcher(Files.readString(Path.of("target/bundled.txt")))
        .results()
        .map(line -> new Library(line.group(1), Path.of(line.group(2))))
        .toList();
  }

  private static List<String> licenceFiles(String text) {
    return Pattern.compile("licenses/\\S+")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  /** The files on the library's line of NOTICE, where a final * stands for any ending. */
  private static List<String> licenceFiles(Library library) throws IOException {
    return Pattern.compile("(?m)(\\S+?)(\\*?) +(licenses/.*)$")
        .matcher(Files.readString(Path.of("NOTICE")))
        .results()
        .filter(
            line ->
                line.group(2).isEmpty()
                    ? library.coordinates().equals(line.group(1))
                    : library.coordinates().startsWith(line.group(1)))
        .flatMap(line -> licenceFiles(line.group(3)).stream())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void aLibraryIsListedWithEveryNoticeThatItsOwnJarHolds(Library library) throws IOException {
    assertThat(licenceFiles(library))
        .as("the line of %s in NOTICE", library.coordinates())
        .isNotEmpty();
    StringBuilder ours = new StringBuilder();
    for (String file : licenceFiles(library)) {
      ours.append(Files.readString(Path.of(file)));
    }
    try (ZipFile jar = new ZipFile(library.jar().toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches(".*(LICENSE|NOTICE)(\\.txt|\\.md)?")) {
          assertThat(terms(ours.toString())).as(entry.getName()).contains(terms(text(jar, entry)));
        }
      }
    }
  }

  /**
   * Copies of the Apache licence differ in their address and their appendix, which are no terms.
   */
  private static String terms(String text) {
    return text.replaceAll("(?s)APPENDIX: How to apply.*?limitations under the License\\.", "")
        .replaceAll("https?:|\\s", "");
  }

  @Test
  void bothShadedJarsAndTheArchiveCarryTheNotices() throws IOException {
    String name = System.getProperty("build.name");
    assertCarriesTheNotices("target/houserules-cli.jar", "META-INF/houserules/");
    assertCarriesTheNotices("target/houserules-embed.jar", "META-INF/houserules/");
    assertCarriesTheNotices("target/" + name + ".zip", name + "/");
  }

  private static void assertCarriesTheNotices(String archive, String folder) throws IOException {
    List<String> files = new ArrayList<>(List.of("LICENSE", "NOTICE"));
    files.addAll(licenceFiles(Files.readString(Path.of("NOTICE"))));
    try (ZipFile zip = new ZipFile(archive)) {
      for (String file : files) {
        ZipEntry entry = zip.getEntry(folder + file);
        assertThat(entry).as("%s in %s", file, archive).isNotNull();
        assertThat(text(zip, entry)).isEqualTo(Files.readString(Path.of(file)));
      }
    }
  }

  private static String text(ZipFile zip, ZipEntry entry) throws IOException {
    return new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
  }
}
