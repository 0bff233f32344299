package dev.cajetac.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the compiled classes to the boundaries that {@code docs/architecture.md} states. */
class ArchitectureTest {
  private static final String ROOT = "dev.cajetac.";
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("dev.cajetac");

  @Test
  void packagesFormNoCycle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          org.antlr         | frontend.parser
          org.bytedeco      | sanitizer.backend
          org.eclipse.lsp4j | cli.lsp
          picocli           | cli
          """)
  void aLibraryStaysInOnePackage(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frontend        | contracts lint runtime sanitizer cli
          contracts       | lint sanitizer cli
          lint            | runtime sanitizer cli
          runtime         | contracts lint sanitizer cli
          sanitizer       | contracts lint cli
          frontend.syntax | frontend.resolve frontend.ir
          frontend.ir     | frontend.syntax frontend.resolve
          lint.flow       | frontend.syntax lint.report lint.fix
          lint.heap       | frontend.syntax lint.report lint.fix
          sanitizer       | frontend.syntax
          cli.driver      | sanitizer cli.report
          cli.fix         | sanitizer cli.report
          cli.lsp         | sanitizer
          cli.report      | sanitizer
          """)
  void aPartDoesNotKnowOthers(String part, String others) {
    noClasses()
        .that()
        .resideInAPackage(ROOT + part + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            Arrays.stream(others.split(" ", -1)).map(it -> ROOT + it + "..").toArray(String[]::new))
        .check(PRODUCT);
  }

  @Test
  void theMapHasEveryPackage() throws IOException {
    String map = Files.readString(Path.of("../docs/architecture.md"));
    List<String> missing =
        PRODUCT.stream()
            .map(JavaClass::getPackageName)
            .distinct()
            .map(name -> name.substring(ROOT.length()))
            .filter(name -> !map.contains("`" + name + "`"))
            .toList();
    assertEquals(List.of(), missing);
  }
}
