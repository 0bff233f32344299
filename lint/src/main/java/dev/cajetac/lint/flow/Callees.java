package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.Graph;
import dev.cajetac.lint.summary.Summary;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the analysis of one body needs to know of the rest of the program. */
public interface Callees {
  Program program();

  Graph graphOf(Body body);

  /** With {@code virtual}, the join over all overrides. */
  Summary of(MethodSymbol method, boolean virtual);

  /** The summary of a template whose arguments are all numbers, which are never borrows. */
  Summary ofNumeric(Callee.Method callee);

  /** Null unless the project has the method's real code, and its analysis came to an end. */
  @Nullable Body bodyOf(MethodSymbol method);

  /**
   * The drops of the faults that a body has for any caller. Its summary must have been asked for.
   */
  Set<Span> faultyDrops(Body body);

  /** Parameter 0 of a lambda is its closure. */
  Summary ofLambda(Body lambda);

  /** The destructors that run when an object of this class is dropped, in order. */
  List<MethodSymbol> destructors(ClassSymbol type);

  /** A field's step, with what is known of the titles that it holds. */
  Step step(FieldSymbol field);
}
