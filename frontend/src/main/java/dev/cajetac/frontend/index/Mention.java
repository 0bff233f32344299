package dev.cajetac.frontend.index;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;

/** A name in the source, and what it stands for. */
public record Mention(Span span, Symbol symbol) {
  public boolean isDeclaration() {
    return span.equals(symbol.declaration());
  }
}
