package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A value and the title bit that it delivers. The span is the expression as written. */
public sealed interface Operand {
  Type type();

  Span span();

  /** The local that is read, unless this is a constant. */
  default @Nullable Local source() {
    if (this instanceof Lend lend) {
      return lend.local();
    }
    return this instanceof Move move ? move.local() : null;
  }

  /**
   * A literal, an enum constant or a constant static. It delivers no title.
   *
   * @param value null, or a Boolean, Long (also for chars and enums), BigInteger, Double or String
   */
  record Constant(@Nullable Object value, Type type, Span span) implements Operand {}

  /** Delivers no title. Also the way to read a local that is no reference. */
  record Lend(Local local, Span span) implements Operand {
    @Override
    public Type type() {
      return local.type();
    }
  }

  /** Delivers the local's bit and clears it. The local keeps its pointer, now as a borrow. */
  record Move(Local local, Span span) implements Operand {
    @Override
    public Type type() {
      return local.type();
    }
  }
}
