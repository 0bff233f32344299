package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a body. */
final class Activation {
  final Routine routine;
  final @Nullable Object[] locals;
  final @Nullable Object[] arguments;

  /** The arguments as the caller wrote them; empty where the language makes the call. */
  final List<Operand> operands;

  /** Null for the one that calls the entry point. */
  final @Nullable Event call;

  final int depth;
  @Nullable Object inFlight;
  boolean isOver;

  Activation(
      Routine routine,
      int size,
      @Nullable Object[] arguments,
      List<Operand> operands,
      @Nullable Event call) {
    this.routine = routine;
    this.locals = new Object[size];
    this.arguments = arguments;
    this.operands = operands;
    this.call = call;
    this.depth = call == null ? 0 : call.frame().depth + 1;
  }

  /** Whether an event happened here, or in a callee at any depth. */
  boolean encloses(Event event) {
    Event at = event;
    while (at != null && at.frame() != this) {
      at = at.inCaller();
    }
    return at != null;
  }

  /** The argument that passed an object in, unless that is the receiver. */
  @Nullable Operand operandFor(Cell object) {
    boolean hasReceiver = routine.isLambda() || !routine.method.isStatic();
    for (int i = hasReceiver ? 1 : 0; i < operands.size(); i++) {
      if (Pointer.targetOf(arguments[i]) == object) {
        return operands.get(i);
      }
    }
    return null;
  }
}
