package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.generate.Components;
import dev.cajetac.frontend.generate.Generators;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;
import java.util.List;
import java.util.Map;

/** The way from syntax trees to a program. */
public final class Binder {
  private Binder() {}

  /** Declares the project's classes and resolves their supertypes. The rest is done on demand. */
  public static Program bind(List<RootedUnit> units, Library library, Dialect dialect) {
    return bind(units, library, new Dialects(dialect, Map.of()));
  }

  /** The same, where dependencies have versions of their own. */
  public static Program bind(List<RootedUnit> units, Library library, Dialects dialects) {
    return bind(units, library, dialects, false);
  }

  /** A program that {@code isEdited} pays for knowing what an edit of a member affects. */
  public static Program bind(
      List<RootedUnit> units, Library library, Dialects dialects, boolean isEdited) {
    return new BoundProgram(
        new ClassTable(units, library, Generators.forProgram(), new Lookups(isEdited)),
        dialects,
        Components.DEFAULT_PROFILE);
  }

  /**
   * Brings a program up to date with an edit that left the headers of the classes in use. It keeps
   * the symbols and the bodies that are not affected. No other thread may be using it.
   *
   * @return false, with the program as it was, if it must be bound afresh
   */
  public static boolean revise(Program program, List<RootedUnit> units) {
    return program instanceof BoundProgram bound && bound.revise(units);
  }

  public static Lookups lookups(Program program) {
    return ((Resolver) program).lookups();
  }

  /** What a method's body means. Its instructions and locals are those of {@link Program#body}. */
  public static Resolution resolution(Program program, MethodSymbol method) {
    return ((Resolver) program).resolution(method);
  }

  /** The same for a formal's default, or a constant with its class's static initializer as host. */
  public static Resolution resolution(
      Program program, MethodSymbol host, Expression value, Type type) {
    return ((Resolver) program).resolution(host, value, type);
  }
}
