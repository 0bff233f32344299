package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.ownership.OwnershipCheck;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds programs from text. */
final class Programs {
  /** Keeps the compiled runtimes between runs of the tests. */
  static final Map<String, String> ENVIRONMENT = Map.of("CAJETAC_CACHE_DIR", "target/test-cache");

  private Programs() {}

  static BuildOptions options(boolean optimise, RuntimeMode mode) {
    return new BuildOptions(optimise, mode, mode != RuntimeMode.PLAIN, true, false, null);
  }

  static SourceFile file(String name, String text) {
    return new SourceFile(name, text, SourceFile.Origin.PROJECT);
  }

  static Program bind(String text) {
    return bind(List.of(file("Main.cajeta", text)));
  }

  /** The files must be free of syntax and ownership errors. */
  static Program bind(List<SourceFile> files) {
    List<RootedUnit> units = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    for (SourceFile file : files) {
      var parsed = Parser.parse(file);
      errors.addAll(parsed.diagnostics());
      units.add(new RootedUnit(parsed, ""));
    }
    Program program = Binder.bind(units, new CoreLibrary(), Dialect.TODAY);
    errors.addAll(program.diagnostics());
    errors.addAll(OwnershipCheck.check(program));
    errors.removeIf(diagnostic -> diagnostic.severity() != Diagnostic.Severity.ERROR);
    assertEquals(List.of(), describe(errors));
    return program;
  }

  static List<String> describe(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(found -> found.span() + ": " + found.message()).toList();
  }

  /** The IR after LLVM's passes at -O2. */
  static String optimised(String source, RuntimeMode mode) {
    return new Build(bind(source), options(true, mode)).ir();
  }

  static Path build(Program program, BuildOptions options, Path directory, Path... nativeFiles)
      throws IOException {
    NativeInputs inputs = new NativeInputs(List.of(nativeFiles), List.of(), List.of(), List.of());
    return new Build(program, options)
        .executable(inputs, ENVIRONMENT, new Workspace(directory))
        .executable();
  }
}
