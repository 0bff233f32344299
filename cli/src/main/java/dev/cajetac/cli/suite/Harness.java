package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.reach.TestInitializers;
import java.util.ArrayList;
import java.util.List;

/**
 * The Cajeta code that calls the tests as cajeta-unit's runner does: a fresh object for each, and
 * the {@code @BeforeEach} and {@code @AfterEach} methods of its own class around it.
 */
public final class Harness {
  /** The start of the names of its classes. */
  public static final String CLASS = "CajetacHarness";

  /** The entry method. Its argument is the index of a test. */
  public static final String ENTRY = CLASS + ".main";

  private Harness() {}

  /**
   * A class for each test, and one that chooses among them. They are generated code, which may call
   * private methods, and whose places are shown as that of the test.
   */
  public static List<RootedUnit> of(List<TestCase> tests, Project project) {
    List<RootedUnit> units = new ArrayList<>();
    String root = project.directory() + "/";
    StringBuilder choice = new StringBuilder();
    for (int at = 0; at < tests.size(); at++) {
      TestCase test = tests.get(at);
      String method = "@" + TestInitializers.ANNOTATION + "(" + at + ") static int32 run()";
      units.add(unit(CLASS + at, method, body(test), test.method().span(), root));
      choice.append(
          "if (arguments[0].equals(\"" + at + "\")) { return " + CLASS + at + ".run(); }\n");
    }
    Span start = new Span(project.units().getFirst().unit().file(), 0, 0);
    units.add(
        unit(CLASS, "static int32 main(String[] arguments)", choice + "return 1;\n", start, root));
    return units;
  }

  private static RootedUnit unit(
      String name, String method, String body, Span anchor, String root) {
    String text = "final class " + name + " {\n" + method + " {\n" + body + "}\n}\n";
    return new RootedUnit(Parser.parse(SourceFile.generated(text, anchor)), root);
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
