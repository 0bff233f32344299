package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The Cajeta class that calls the tests as cajeta-unit's runner does: a fresh object for each, and
 * the {@code @BeforeEach} and {@code @AfterEach} methods of its own class around it.
 */
public final class Harness {
  /** What stacks call its file. */
  public static final String FILE = "<harness>";

  private static final String CLASS = "CajetacHarness";

  /** The entry method. Its argument is the index of a test. */
  public static final String ENTRY = CLASS + ".main";

  private Harness() {}

  /** The project with a harness for these tests. */
  public static Project around(Project project, List<TestCase> tests) {
    StringBuilder text = new StringBuilder("public final class " + CLASS + " {\n");
    text.append("public static int32 main(String[] arguments) {\n");
    for (int at = 0; at < tests.size(); at++) {
      text.append(
          "if (arguments[0].equals(\"" + at + "\")) { return " + CLASS + ".test" + at + "(); }\n");
    }
    text.append("return 1;\n}\n");
    for (int at = 0; at < tests.size(); at++) {
      text.append("static int32 test" + at + "() {\n" + body(tests.get(at)) + "}\n");
    }
    SourceFile file = new SourceFile(FILE, text + "}\n", SourceFile.Origin.DEPENDENCY);
    List<RootedUnit> units = new ArrayList<>(project.units());
    units.add(new RootedUnit(Parser.parse(file), project.directory() + "/"));
    return new Project(
        project.directory(), project.manifest(), units, project.reported(), project.diagnostics());
  }

  private static String body(TestCase test) {
    MethodSymbol method = test.method();
    if (method.isStatic()) {
      String call = test.name() + (method.formals().isEmpty() ? "()" : "(heap String[0])");
      return test.isEntry() && method.result() != Type.Primitive.VOID
          ? "return " + call + " == 0 ? 0 : 1;\n"
          : call + ";\nreturn 0;\n";
    }
    String type = test.className();
    String before = calls(method.owner(), "BeforeEach");
    String after = calls(method.owner(), "AfterEach");
    String run = before + "subject." + method.name() + "();\n";
    // Where the test and its teardown both throw, the test's exception is the one to show.
    String guarded =
        "boolean passed = false;\ntry {\n"
            + run
            + "passed = true;\n} finally {\nif (passed) {\n"
            + after
            + "} else {\ntry {\n"
            + after
            + "} catch (cajeta.error.Exception later) {}\n}\n}\n";
    return type
        + " subject = heap "
        + type
        + "();\n"
        + (after.isEmpty() ? run : guarded)
        + "return 0;\n";
  }

  private static String calls(ClassSymbol type, String annotation) {
    StringBuilder calls = new StringBuilder();
    for (MethodSymbol method : type.methods()) {
      if (method.annotation(annotation) != null) {
        calls.append((method.isStatic() ? type.name() : "subject") + "." + method.name() + "();\n");
      }
    }
    return calls.toString();
  }
}
