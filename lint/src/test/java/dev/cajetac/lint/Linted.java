package dev.cajetac.lint;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.paths.Coverage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** One program, linted together with the classes of the prelude. */
record Linted(Program program, LintResult result, List<Diagnostic> diagnostics) {
  static final Path PROGRAMS = Path.of("src/test/resources/programs");

  static Linted of(String text) {
    return of(text, Dialect.TODAY, Coverage.NONE);
  }

  static Linted of(String text, Dialect dialect, Coverage coverage) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    List<RootedUnit> units = new ArrayList<>();
    for (SourceFile file :
        List.of(
            source("Main.cajeta", text),
            source("Prelude.cajeta", read(PROGRAMS.resolveSibling("Prelude.cajeta"))))) {
      units.add(new RootedUnit(Parser.parse(file), file.name()));
      diagnostics.addAll(units.getLast().unit().diagnostics());
    }
    ContractSet contracts = ContractSet.shipped();
    Program program = Binder.bind(units, contracts, dialect);
    LintResult result =
        BorrowLint.run(
            program, new LintOptions(contracts, Set.of(), coverage), (done, total) -> {});
    diagnostics.addAll(program.diagnostics());
    diagnostics.addAll(result.diagnostics());
    diagnostics.sort(Comparator.comparing(Diagnostic::span));
    return new Linted(program, result, diagnostics);
  }

  private static SourceFile source(String name, String text) {
    return new SourceFile(name, text, SourceFile.Origin.PROJECT);
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
