package dev.cajetac.lint.paths;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Follows the programs that test the builds: a path must do what the built program does. */
class AgreementTest {
  private static final Path SCENARIOS = Path.of("../sanitizer/src/test/resources/programs");
  private static final Path SUITES = Path.of("../cli/src/test/cajeta/core-library");

  @Test
  void aPathPrintsAndFaultsAsABuildDoes() throws IOException {
    List<String> differences = new ArrayList<>();
    int followed = 0;
    for (Path file : sources(SCENARIOS)) {
      Program program = bind(List.of(file));
      for (MethodSymbol method : program.findClass("Main").methods()) {
        String heading = method.span().file().lineText(method.span().line());
        if (!heading.contains("// run")) {
          continue;
        }
        StringBuilder printed = new StringBuilder();
        Exploration paths = explore(program, method, printed);
        boolean isStale = heading.contains("stale") || heading.contains("status 66");
        boolean isWhole = paths.gap() == null;
        followed += isWhole ? 1 : 0;
        if (paths.seen.witnesses.isEmpty() ? isStale && isWhole : !isStale) {
          differences.add(method.span() + ": the verdict");
        }
        // Each path prints anew. A path does not share the bytes of a long String with its array.
        if (isWhole
            && !isStale
            && !method.name().equals("shortPartOfAnAdoptedArrayIsACopy")
            && !printed.toString().contains(expectedOutput(method))) {
          differences.add(method.span() + " prints " + printed);
        }
      }
    }
    assertEquals("", String.join("\n", differences));
    assertTrue(followed > 100, followed + " scenarios were followed to their end");
  }

  @Test
  void theCoreLibraryPassesItsChecksOnAPath() throws IOException {
    Program program = bind(sources(SUITES));
    int followed = 0;
    for (String suite :
        List.of(
            "Strings",
            "Values",
            "Lists",
            "Maps",
            "Streams",
            "OrderedMaps",
            "Concurrency",
            "Json")) {
      for (MethodSymbol method : program.findClass(suite).methods()) {
        if (method.canStart()) {
          StringBuilder failures = new StringBuilder();
          Exploration paths = explore(program, method, failures);
          assertEquals("", failures.toString(), method.span().toString());
          assertEquals(Set.of(), paths.seen.witnesses.keySet());
          followed += paths.gap() == null ? 1 : 0;
        }
      }
    }
    assertTrue(followed > 15, followed + " methods were followed to their end");
  }

  private static Exploration explore(Program program, MethodSymbol entry, StringBuilder printed) {
    Exploration paths =
        new Exploration(new Image(program), new Budget(), entry, program.ownClasses());
    paths.seen.output =
        words -> {
          String text = words.getFirst();
          for (String word : words.subList(1, words.size())) {
            int hole = words.size() > 2 ? text.indexOf("{}") : -1;
            text =
                hole < 0 ? text + word : text.substring(0, hole) + word + text.substring(hole + 2);
          }
          printed.append(
              new String(text.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
        };
    paths.run();
    return paths;
  }

  private static String expectedOutput(MethodSymbol method) {
    StringBuilder expected = new StringBuilder();
    SourceFile file = method.span().file();
    for (int line = 1; line <= file.lineCount(); line++) {
      boolean isInside = line >= method.extent().line() && line <= method.extent().endLine();
      String marker = isInside ? "// out: " : "// out for " + method.name() + ": ";
      int at = file.lineText(line).indexOf(marker);
      if (at >= 0) {
        expected.append(file.lineText(line).substring(at + marker.length())).append('\n');
      }
    }
    return expected.toString();
  }

  private static List<Path> sources(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".cajeta")).sorted().toList();
    }
  }

  private static Program bind(List<Path> files) throws IOException {
    List<RootedUnit> units = new ArrayList<>();
    for (Path file : files) {
      String name = file.getFileName().toString();
      SourceFile source = new SourceFile(name, Files.readString(file), SourceFile.Origin.PROJECT);
      units.add(new RootedUnit(Parser.parse(source), "programs"));
    }
    return Binder.bind(units, ContractSet.shipped(), Dialect.TODAY);
  }
}
