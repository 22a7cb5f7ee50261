package dev.houserules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String INTERNAL = "dev.houserules.internal.";

  /** Each may use only those before it. */
  private static final List<String> STAGES =
      List.of(
          "base.number",
          "base.diagnostic",
          "base.io",
          "base.csv",
          "tree",
          "front.yaml",
          "front.syntax",
          "front.declare",
          "front.merge",
          "front.input",
          "front.check",
          "backend.mvel",
          "backend.jvm.linked",
          "backend.jvm.ir",
          "backend.jvm.lower",
          "backend.jvm.optimise",
          "backend.jvm.emit",
          "backend.jvm",
          "backend.interpreter",
          "backend.script",
          "backend.script.php",
          "runtime.call",
          "runtime.bind",
          "sets.load",
          "sets.release",
          "sets.config",
          "sets.live",
          "analysis.notation",
          "analysis.explain",
          "analysis.odds",
          "analysis.compare",
          "analysis.solve");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.houserules");

  @Test
  void dataPassesThroughTheStagesInOneDirection() {
    List<JavaClass> inside =
        CLASSES.stream().filter(each -> each.getPackageName().startsWith(INTERNAL)).toList();
    assertThat(inside)
        .extracting(each -> each.getPackageName().substring(INTERNAL.length()))
        .hasSameElementsAs(STAGES);
    assertThat(inside.stream().flatMap(each -> each.getDirectDependenciesFromSelf().stream()))
        .filteredOn(use -> stage(use.getTargetClass()) > stage(use.getOriginClass()))
        .isEmpty();
  }

  private static int stage(JavaClass type) {
    return STAGES.indexOf(type.getPackageName().replace(INTERNAL, ""));
  }

  @Test
  void onlyTheVisitorTellsTheKindsOfTermApart() {
    assertThat(CLASSES.stream().flatMap(type -> type.getInstanceofChecks().stream()))
        .filteredOn(check -> check.getRawType().isAssignableTo(Term.class))
        .isEmpty();
    assertThat(TermVisitor.class.getMethods())
        .noneMatch(Method::isDefault)
        .extracting(method -> (Object) method.getParameterTypes()[0])
        .containsExactlyInAnyOrder((Object[]) Term.class.getPermittedSubclasses());
  }

  /** With no default, the compiler asks for a case for each new built-in. */
  @Test
  void noSwitchPassesOverABuiltIn() throws IOException {
    String names =
        Arrays.stream(Builtin.values()).map(Builtin::name).collect(Collectors.joining("|"));
    // The formatter keeps the cases of one switch at one depth.
    Pattern lenient =
        Pattern.compile("(?m)^( +)case (?:" + names + ")\\b.*\n(?:\\1.*\n)*?\\1default\\b");
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(lenient.matcher(Files.readString(file)).find()).as("%s", file).isFalse();
      }
    }
  }

  @Test
  void noClassNameIsUsedTwice() {
    assertThat(
            CLASSES.stream().map(JavaClass::getSimpleName).filter(name -> name.matches("[A-Z].*")))
        .doesNotHaveDuplicates();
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
            "de.siegmar.fastcsv..",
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
