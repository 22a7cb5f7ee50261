package dev.houserules.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class JarsIT {
  private static final String LIBRARY = "target/" + System.getProperty("build.name");

  private static List<String> entries(String file) throws IOException {
    try (ZipFile zip = new ZipFile(file)) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  @Test
  void bothLibraryJarsAreTheModuleDevHouserules() {
    for (String jar : List.of(LIBRARY + ".jar", "target/houserules-embed.jar")) {
      assertThat(ModuleFinder.of(Path.of(jar)).find("dev.houserules")).as(jar).isPresent();
    }
  }

  @Test
  void theSourcesJarHasTheInsideToo() throws IOException {
    assertThat(entries(LIBRARY + "-sources.jar"))
        .contains("dev/houserules/RuleBook.java", "dev/houserules/internal/base/number/Num.java");
  }

  @Test
  void theJavadocHasThePublicPackageAlone() throws IOException {
    assertThat(entries(LIBRARY + "-javadoc.jar"))
        .contains("dev/houserules/RuleBook.html")
        .noneMatch(name -> name.contains("/internal/") || name.contains("/tools/"));
  }
}
