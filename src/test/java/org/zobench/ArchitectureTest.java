package org.zobench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.zobench");

  private static String[] packages(String... names) {
    return Stream.of(names).map(name -> "org.zobench." + name + "..").toArray(String[]::new);
  }

  @Test
  void aPackageImportsOnlyThoseBeforeIt() {
    String[] layers =
        packages(
            "support",
            "data",
            "kernel",
            "problem",
            "oracle",
            "method",
            "experiment",
            "bench",
            "report",
            "study",
            "app",
            "cli");
    for (int i = 1; i < layers.length; i++) {
      String[] later = Stream.of(layers).skip(i).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(layers[i - 1])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(SOURCE);
    }
  }

  @Test
  void onlyTheVectorKernelsImportTheVectorApi() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("kernel.vector"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(SOURCE);
  }

  @Test
  void aMethodCannotSeeTheData() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("method"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "org\\.zobench\\.[\\w.]+\\.(\\w*Matrix|Samples|Dataset|Layout|LinearModel|\\w*Problem|Classification)")
        .check(SOURCE);
  }

  @Test
  void noTwoClassesShareAName() {
    List<String> names =
        SOURCE.stream()
            .filter(type ->
                type.isTopLevelClass()
                    && !type.getName().matches(".*(package-info|jmh_generated).*"))
            .map(type -> type.getSimpleName())
            .toList();
    assertEquals(
        List.of(), names.stream().filter(name -> Collections.frequency(names, name) > 1).toList());
  }

  @Test
  void theCommandLineOnlyParses() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("cli"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("org\\.zobench\\.[\\w.]+\\.(Lab|Trial|Problem|Section|Report|Publisher)")
        .check(SOURCE);
  }
}
