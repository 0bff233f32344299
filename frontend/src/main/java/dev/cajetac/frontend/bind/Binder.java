package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.generate.Components;
import dev.cajetac.frontend.generate.Generators;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.resolve.ClassTable;
import java.util.List;

/** The way from syntax trees to a program. */
public final class Binder {
  private Binder() {}

  /** Declares the project's classes and resolves their supertypes. The rest is done on demand. */
  public static Program bind(List<RootedUnit> units, Library library, Dialect dialect) {
    return new BoundProgram(
        new ClassTable(units, library, Generators.forProgram()),
        dialect,
        Components.DEFAULT_PROFILE);
  }

  /**
   * Brings a program up to date with an edit that changed no declaration. It keeps its symbols, and
   * the bodies of the other files. No other thread may be using it.
   *
   * @return false, with the program as it was, if it must be bound afresh
   */
  public static boolean revise(Program program, List<RootedUnit> units) {
    return program instanceof BoundProgram bound && bound.revise(units);
  }
}
