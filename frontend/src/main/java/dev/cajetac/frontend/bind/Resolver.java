package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;

/** The side of a bound program that knows its syntax, which the IR does not. */
public interface Resolver {
  Lookups lookups();

  Resolution resolution(MethodSymbol method);

  Resolution resolution(MethodSymbol host, Expression value, Type type);
}
