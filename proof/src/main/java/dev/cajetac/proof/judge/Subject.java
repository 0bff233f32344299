package dev.cajetac.proof.judge;

import dev.cajetac.frontend.check.TypeCheck;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ownership.OwnershipCheck;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.proof.generate.Feature;
import dev.cajetac.proof.generate.Generator;
import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Unfit;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A program that passes the checks of types and ownership, with the model's prediction.
 *
 * @param own the generated text
 * @param whole that text with its part of the library
 */
public record Subject(String own, String whole, Prediction prediction) {
  /** The seed decides whether the program is safe, and drafts are made until one is so. */
  public static Subject generate(long seed, Feature feature) {
    SplittableRandom random = new SplittableRandom(seed);
    boolean safe = random.nextBoolean();
    if (feature == Feature.LARGE) {
      return LargePrograms.generate(random, safe);
    }
    while (true) {
      Subject subject = of(Generator.program(random, feature, safe), safe);
      if (subject != null) {
        return subject;
      }
    }
  }

  /** The first draft that is fit and compiles, which costs less than one of a chosen kind. */
  public static Subject generateAny(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    while (true) {
      Subject subject = predicted(Generator.program(random, Feature.BASICS, false));
      if (subject != null && compiles(subject.whole())) {
        return subject;
      }
    }
  }

  private static @Nullable Subject predicted(String own) {
    String whole = Library.complete(own);
    try {
      return new Subject(own, whole, Prediction.of(whole));
    } catch (Unfit unfit) {
      return null;
    }
  }

  /** Null if the text is unfit, is not as safe as wanted, has dead code, or does not compile. */
  static @Nullable Subject of(String own, boolean safe) {
    Subject subject = unchecked(own, safe);
    return subject != null && compiles(subject.whole()) ? subject : null;
  }

  /** The same by the model alone. */
  static @Nullable Subject unchecked(String own, boolean safe) {
    Subject subject = predicted(own);
    if (subject == null || subject.prediction().isSafe() != safe) {
      return null;
    }
    // A fault in code that never runs would make a right finding count as a false alarm.
    long ownLines = (Library.IMPORTS + own.split(Generator.DESIGNED, -1)[0]).lines().count();
    if (safe && subject.prediction().unreached().stream().anyMatch(line -> line <= ownLines)) {
      return null;
    }
    return subject;
  }

  static boolean compiles(String whole) {
    Program program = Linter.bind(whole);
    List<Diagnostic> errors = new ArrayList<>(program.diagnostics());
    errors.addAll(OwnershipCheck.check(program));
    errors.addAll(TypeCheck.check(program, false));
    return errors.stream().noneMatch(error -> error.severity() == Diagnostic.Severity.ERROR);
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
