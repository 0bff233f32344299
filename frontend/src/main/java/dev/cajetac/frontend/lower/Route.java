package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Cleanup code that several exits share. One that carries a value of its own notes its number on
 * the way in, and turns off again at the end.
 */
final class Route {
  private final Frame frame;
  private final Local chosen;
  private final IdentityHashMap<Object, Integer> blocks = new IdentityHashMap<>();
  private int exits;
  private boolean hasArrival;

  /** Where the first exit arrives, and any other that has no turn. */
  private final int straightOn;

  /** The block after the duties. */
  private final int fork;

  /** The block after the last turn. */
  private int lastFork;

  Route(Frame frame, Span span) {
    this.frame = frame;
    chosen = frame.ir.newTemporary(Type.Primitive.INT32, span);
    straightOn = frame.ir.newBlock();
    fork = frame.ir.newBlock();
    lastFork = fork;
  }

  /** Starts an exit. */
  void begin(Span at) {
    frame.emit.assign(chosen, number(at), at);
  }

  private Operand number(Span at) {
    return new Operand.Constant((long) exits, Type.Primitive.INT32, at);
  }

  /** Goes on to the code for a duty. True if that is new, so that the caller has to write it. */
  boolean extendBy(Object duty) {
    Integer known = blocks.get(duty);
    if (known != null) {
      frame.ir.jump(known);
      return false;
    }
    int block = frame.ir.newBlock();
    blocks.put(duty, block);
    frame.ir.fallInto(block);
    return true;
  }

  /** Ends an exit, after its duties. */
  void end(boolean needsTurn, Span at, Runnable arrive) {
    frame.ir.jump(fork);
    if (needsTurn || !hasArrival) {
      addTurn(at, arrive);
    }
    exits++;
  }

  private void addTurn(Span at, Runnable arrive) {
    int own = straightOn;
    frame.ir.enter(lastFork);
    if (hasArrival) {
      own = frame.ir.newBlock();
      lastFork = frame.ir.newBlock();
      List<Operand> compared = List.of(new Operand.Lend(chosen, at), number(at));
      frame.ir.branch(
          frame.emit.compute(Type.Primitive.BOOLEAN, Operator.EQUAL, compared, at), own, lastFork);
      frame.ir.enter(lastFork);
    }
    // A `finally` on the way may have let no exit through so far.
    hasArrival |= frame.ir.isReachable();
    frame.ir.jump(straightOn);
    frame.ir.enter(own);
    arrive.run();
  }
}
