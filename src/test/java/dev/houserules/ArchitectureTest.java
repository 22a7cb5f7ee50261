package dev.houserules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String INTERNAL = "dev.houserules.internal.";

  /** Each may use only those before it. */
  private static final List<String> STAGES =
      List.of(
          "number",
          "diagnostic",
          "store",
          "yaml",
          "parse",
          "read",
          "merge",
          "tree",
          "input",
          "check",
          "mvel",
          "bytecode",
          "run",
          "load",
          "walk",
          "explain",
          "odds",
          "compare",
          "bind",
          "release",
          "config",
          "live");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.houserules");

  @Test
  void dataPassesThroughTheStagesInOneDirection() {
    assertThat(
            CLASSES.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.startsWith(INTERNAL))
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            STAGES.stream().map(stage -> INTERNAL + stage).toList());
    for (int i = 0; i < STAGES.size() - 1; i++) {
      String[] later =
          STAGES.stream().skip(i + 1L).map(stage -> INTERNAL + stage).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(INTERNAL + STAGES.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void theInsideNeverImportsThePublicApi() {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + ".")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.houserules")
        .check(CLASSES);
  }

  @Test
  void theLibraryNeedsNeitherTheToolsNorTheirDependencies() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.houserules.tools..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(
            "dev.houserules",
            INTERNAL + ".",
            "java..",
            "org.mvel2..",
            "org.yaml..",
            "com.github.benmanes..",
            "org.objectweb.asm",
            "org.jspecify..")
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.houserules.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }
}
