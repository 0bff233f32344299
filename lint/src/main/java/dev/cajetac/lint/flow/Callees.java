package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.summary.Summary;
import java.util.List;

/** What the analysis of one body needs to know of the rest of the program. */
public interface Callees {
  Program program();

  /** With {@code virtual}, the join over all overrides. */
  Summary of(MethodSymbol method, boolean virtual);

  /** The summary of a project's method for a call that departs from the usual assumptions. */
  Summary inContext(MethodSymbol method, CallContext context);

  /** Parameter 0 of a lambda is its closure. */
  Summary ofLambda(Body lambda);

  /** The destructors that run when an object of this class is dropped, in order. */
  List<MethodSymbol> destructors(ClassSymbol type);

  /** A field's step, with what is known of the titles that it holds. */
  Step step(FieldSymbol field);
}
