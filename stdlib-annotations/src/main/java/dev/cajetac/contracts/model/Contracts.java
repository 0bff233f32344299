package dev.cajetac.contracts.model;

import dev.cajetac.frontend.model.MethodSymbol;
import org.jspecify.annotations.Nullable;

/** The declared effects of methods whose bodies are out of sight. */
public interface Contracts {
  /** Null if no contract lists the method. */
  @Nullable Effects effectsOf(MethodSymbol method);
}
