package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A lambda, or a method for one list of template arguments, with the blocks that paths reached. */
final class Routine {
  final MethodSymbol method;
  final @Nullable Body body;
  final boolean isProject;
  final BitSet reached = new BitSet();

  Routine(MethodSymbol method, @Nullable Body body) {
    this.method = method;
    this.body = body;
    this.isProject = method.span().isInProject() && !method.span().isGenerated();
  }

  boolean isLambda() {
    return body != null && body.isLambda();
  }
}
