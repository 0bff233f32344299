package dev.cajetac.cli.suite;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.TestLayout;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.sanitizer.reach.EntryPoint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the project's own tests: its {@code @Test} methods, and suites behind an entry method. */
final class Discovery {
  private static final Pattern SUITE_NAME = Pattern.compile("(TestMain|SelfTest)\\.(main|run)");
  private static final Pattern TEST_PACKAGE = Pattern.compile("(^|\\.)(self)?tests?\\.");

  private final Program program;
  private final Project project;

  Discovery(Program program, Project project) {
    this.program = program;
    this.project = project;
  }

  /**
   * The tests in source order, after the suites, which take longest.
   *
   * @param script what the project's test script says
   */
  List<TestCase> tests(TestScript script) {
    List<TestCase> tests = new ArrayList<>();
    for (MethodSymbol method : ownMethods()) {
      if (method.annotation("Test") != null) {
        tests.add(new TestCase(method, false));
      }
    }
    List<TestCase> suites = new ArrayList<>();
    for (MethodSymbol entry : entries(script, tests.isEmpty())) {
      if (entry.annotation("Test") == null && !onlyRunsAnnotatedTests(entry)) {
        suites.add(new TestCase(entry, true));
      }
    }
    tests.addAll(0, suites);
    return tests;
  }

  private List<MethodSymbol> ownMethods() {
    return program.ownClasses().stream().flatMap(type -> type.methods().stream()).toList();
  }

  private List<MethodSymbol> entries(TestScript script, boolean hasNoOtherTests) {
    Manifest manifest = project.manifest();
    if (manifest != null && manifest.testEntry() != null) {
      return List.of(EntryPoint.find(program, manifest.testEntry()));
    }
    List<MethodSymbol> starts = ownMethods().stream().filter(MethodSymbol::canStart).toList();
    List<MethodSymbol> entries = starts.stream().filter(script::buildsExecutableOf).toList();
    if (entries.isEmpty()) {
      entries = starts.stream().filter(Discovery::hasUsualName).toList();
    }
    if (entries.isEmpty() && hasNoOtherTests) {
      entries =
          starts.stream()
              .filter(method -> method.name().equals("main") && isTestCode(method))
              .toList();
    }
    Set<ClassSymbol> owners = new HashSet<>();
    return entries.stream().filter(entry -> owners.add(entry.owner())).toList();
  }

  private static boolean hasUsualName(MethodSymbol method) {
    return SUITE_NAME.matcher(method.owner().simpleName() + "." + method.name()).matches();
  }

  private boolean isTestCode(MethodSymbol method) {
    Manifest manifest = project.manifest();
    if (manifest == null || TEST_PACKAGE.matcher(method.owner().name()).find()) {
      return true;
    }
    Path testRoot = TestLayout.testRoot(manifest);
    return testRoot != null && Places.of(method.span().file()).startsWith(testRoot);
  }

  /** Such an entry would run every {@code @Test} a second time, the dependencies' too. */
  private boolean onlyRunsAnnotatedTests(MethodSymbol entry) {
    Body body = program.body(entry);
    if (body == null) {
      return false;
    }
    List<String> called = new ArrayList<>();
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Call call) {
          if (call.callee() instanceof Callee.Method method
              && method.symbol().span().file().origin() != SourceFile.Origin.STDLIB) {
            called.add(method.symbol().name());
          } else if (call.callee() instanceof Callee.Unresolved unresolved) {
            called.add(unresolved.name());
          }
        }
      }
    }
    return called.equals(List.of("runAll"));
  }
}
