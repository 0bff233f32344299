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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the project's own tests: its {@code @Test} methods, and suites behind an entry method. */
public final class Discovery {
  private final Program program;
  private final Project project;

  public Discovery(Program program, Project project) {
    this.program = program;
    this.project = project;
  }

  /**
   * The tests in source order, after the suites, which take longest.
   *
   * @param script what the project's test script says
   */
  public List<TestCase> tests(TestScript script) {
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
    Path testRoot = manifest == null ? null : TestLayout.testRoot(manifest);
    Map<ClassSymbol, MethodSymbol> scripted = new LinkedHashMap<>();
    Map<ClassSymbol, MethodSymbol> usual = new LinkedHashMap<>();
    for (MethodSymbol method : ownMethods()) {
      if (!EntryPoint.canStart(method)) {
        continue;
      }
      String owner = method.owner().simpleName();
      boolean isInTestRoot =
          testRoot != null && Places.of(method.span().file()).startsWith(testRoot);
      boolean isMain = method.name().equals("main");
      if (script.buildsExecutableOf(method)) {
        scripted.putIfAbsent(method.owner(), method);
      } else if ((owner.equals("TestMain") || owner.equals("SelfTest"))
          ? (isMain || method.name().equals("run"))
          : (isMain && hasNoOtherTests && (isInTestRoot || manifest == null))) {
        usual.putIfAbsent(method.owner(), method);
      }
    }
    return List.copyOf((scripted.isEmpty() ? usual : scripted).values());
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
