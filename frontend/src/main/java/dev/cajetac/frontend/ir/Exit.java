package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a block ends. Blocks are named by index. */
public sealed interface Exit {
  /** The blocks that control goes to next; for a throw, the one that unwinds. */
  default List<Integer> successors() {
    if (this instanceof Branch branch) {
      return List.of(branch.ifTrue(), branch.ifFalse());
    }
    if (this instanceof Jump jump) {
      return List.of(jump.target());
    }
    return this instanceof Throw thrown ? List.of(thrown.unwind()) : List.of();
  }

  record Jump(int target) implements Exit {}

  /** A {@code switch}, {@code &&} and {@code ||} are chains of these. */
  record Branch(Operand condition, int ifTrue, int ifFalse) implements Exit {}

  /**
   * Leaves the body. The value was put in a temporary before the locals were dropped.
   *
   * @param carriesMode whether it is spelled {@code return #= x}, which promises no title
   * @param span the statement, or the closing brace
   */
  record Return(@Nullable Operand value, boolean carriesMode, Span span) implements Exit {}

  /** Puts an exception, or a legacy integer, in flight with its bit, and starts unwinding. */
  record Throw(Operand exception, int unwind, Span span) implements Exit {}

  /** Leaves the body with the exception in flight. */
  record Unwind() implements Exit {}

  /** Control never gets here, or the method ends without the result that it declares. */
  record Unreachable(Span span) implements Exit {}
}
