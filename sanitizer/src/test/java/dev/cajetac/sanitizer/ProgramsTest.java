package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the scenarios under {@code programs/}. Each mode builds them all into one executable. */
class ProgramsTest {
  private static final List<BuildOptions> MODES =
      List.of(
          Programs.options(false, RuntimeMode.BORROW),
          Programs.options(true, RuntimeMode.BORROW),
          Programs.options(true, RuntimeMode.REGISTRY),
          Programs.options(true, RuntimeMode.PLAIN),
          Programs.options(false, RuntimeMode.ADDRESS));

  @TestFactory
  List<DynamicNode> everyScenarioDoesTheSameInEveryMode(@TempDir Path directory)
      throws IOException {
    List<SourceFile> files = new ArrayList<>();
    List<Scenario> scenarios = new ArrayList<>();
    try (Stream<Path> listing = Files.list(Path.of("src/test/resources/programs"))) {
      for (Path path :
          listing.filter(file -> file.toString().endsWith(".cajeta")).sorted().toList()) {
        String name = path.getFileName().toString();
        String packageName = name.replace(".cajeta", "").replace('-', '_');
        SourceFile file =
            Programs.file(name, "package " + packageName + "; " + Files.readString(path));
        List<Scenario> found = Scenario.in(file, packageName);
        assertFalse(found.isEmpty(), name + " marks no method with `// run`");
        files.add(file);
        scenarios.addAll(found);
      }
    }
    String choices = scenarios.stream().map(Scenario::dispatch).collect(Collectors.joining());
    files.add(
        Programs.file(
            "Entry.cajeta",
            "class Entry { static int32 main(String[] args) {\n" + choices + "return 99; } }"));
    Program program = Programs.bind(files);
    List<DynamicNode> modes = new ArrayList<>();
    for (BuildOptions options : MODES) {
      String mode = (options.optimise() ? "-O2 " : "-O0 ") + options.mode();
      Path executable = build(program, options, Files.createDirectory(directory.resolve(mode)));
      modes.add(
          dynamicContainer(
              mode,
              scenarios.stream()
                  .filter(scenario -> !scenario.isStale() || options.mode() == RuntimeMode.BORROW)
                  .map(
                      scenario ->
                          dynamicTest(scenario.name(), () -> check(scenario, executable, mode)))));
    }
    return modes;
  }

  private static Path build(Program program, BuildOptions options, Path directory)
      throws IOException {
    try {
      return Programs.build(program, options, directory);
    } catch (BuildException e) {
      throw new AssertionError(String.join("\n", Programs.describe(e.diagnostics())), e);
    }
  }

  private static void check(Scenario scenario, Path executable, String mode)
      throws IOException, InterruptedException {
    Execution run = Execution.of(executable, scenario.name());
    String context = scenario.name() + " at " + mode + "\n" + run.err();
    assertEquals(scenario.out(), run.out().lines().toList(), context);
    assertEquals(scenario.status(), run.status(), context);
    assertEquals(scenario.err().isEmpty(), run.err().isEmpty(), context);
    for (Scenario.Message message : scenario.err()) {
      assertTrue(
          run.err().contains(message.text()) && run.err().contains(message.place()),
          message + " is missing: " + context);
    }
  }
}
