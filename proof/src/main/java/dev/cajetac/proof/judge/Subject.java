package dev.cajetac.proof.judge;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ownership.OwnershipCheck;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.proof.generate.Generator;
import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Unfit;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A program that passes the official ownership check, with the model's prediction.
 *
 * @param own the generated text
 * @param whole that text with its part of the library
 */
public record Subject(String own, String whole, Prediction prediction) {
  /** The seed decides whether the program is safe, and drafts are made until one is so. */
  public static Subject generate(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    boolean safe = random.nextBoolean();
    while (true) {
      Subject subject = of(Generator.program(random), safe);
      if (subject != null) {
        return subject;
      }
    }
  }

  /**
   * Null if the text is unfit, is not as safe as wanted, has dead code, or has an ownership error.
   */
  static @Nullable Subject of(String own, boolean safe) {
    String whole = Library.complete(own);
    Prediction prediction;
    try {
      prediction = Prediction.of(whole);
    } catch (Unfit unfit) {
      return null;
    }
    if (prediction.isSafe() != safe) {
      return null;
    }
    // A fault in code that never runs would make a right finding count as a false alarm.
    long ownLines = (Library.IMPORTS + own).lines().count();
    if (safe && prediction.unreached().stream().anyMatch(line -> line <= ownLines)) {
      return null;
    }
    Program program = Linter.bind(whole);
    List<Diagnostic> errors = new ArrayList<>(program.diagnostics());
    errors.addAll(OwnershipCheck.check(program));
    if (errors.stream().anyMatch(error -> error.severity() == Diagnostic.Severity.ERROR)) {
      return null;
    }
    return new Subject(own, whole, prediction);
  }

  static RootedUnit parse(String name, String text) {
    CompilationUnit unit = Parser.parse(new SourceFile(name, text, SourceFile.Origin.PROJECT));
    if (!unit.diagnostics().isEmpty()) {
      throw new IllegalStateException(unit.diagnostics().getFirst() + " in\n" + text);
    }
    return new RootedUnit(unit, "");
  }

  static String lineOf(String text, int line) {
    return text.lines().skip(line - 1L).findFirst().orElseThrow().strip();
  }
}
