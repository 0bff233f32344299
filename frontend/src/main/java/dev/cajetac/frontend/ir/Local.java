package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;

/**
 * A variable of one body. Each declaration has its own, also where names repeat. Compared by
 * identity.
 *
 * @param name empty for a temporary
 * @param mark a formal's mark, else plain
 * @param span the declared name; for a temporary, the expression whose value it holds
 */
public record Local(int index, String name, Type type, Kind kind, Mark mark, Span span)
    implements Place {
  public enum Kind {
    RECEIVER,
    FORMAL,
    CAPTURE,
    VARIABLE,
    TEMPORARY
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    // The index alone would put the receivers of a whole program into one bucket.
    return index + 31 * (span.start() + 31 * span.file().name().hashCode());
  }
}
